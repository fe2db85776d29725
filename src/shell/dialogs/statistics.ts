import { VARIANTS } from '../../games/variants';
import { countedResults, type GameResult, readResults, type Statistics, statisticsOf } from '../../saves/results';
import { RESULTS } from '../../saves/store/keys';
import { button, type TextPart, text } from '../../widgets/dialog';
import type { Words } from '../../words/en';
import type { App } from '../app';
import { formatSeconds, gameWords } from '../format';
import { showDialog } from '../layers/dialog';
import { whenLoaded } from '../session/loading';

const LABEL_COLUMNS = 25;
const FIGURE_COLUMNS = 15;

function figuresOf({ statistics: words }: Words, of: Statistics): [string, string][] {
  return [
    [words.played, `${of.played}`],
    [words.won, of.played === 0 ? '0' : `${of.won} (${Math.round((100 * of.won) / of.played)}%)`],
    [words.assisted, `${of.assisted}`],
    [words.finished, `${of.finished}`],
    [words.streak, `${of.streak} / ${of.longestStreak}`],
    [words.bestSeconds, of.bestSeconds === undefined ? '–' : formatSeconds(of.bestSeconds)],
    [words.fewestMoves, `${of.fewestMoves ?? '–'}`],
  ];
}

function tableOf(app: App, results: readonly GameResult[]): TextPart {
  const { words } = app;
  const columns = VARIANTS.map((variant) => ({
    heading: gameWords(app, variant).shortName,
    figures: figuresOf(words, statisticsOf(results, variant)),
  }));
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(LABEL_COLUMNS) + cells.map((cell) => cell.padStart(FIGURE_COLUMNS)).join('');
  const headings = line(
    '',
    columns.map(({ heading }) => heading),
  );
  const rows = (columns[0]?.figures ?? []).map(([label], row) =>
    line(
      label,
      columns.map(({ figures }) => figures[row]?.[1] ?? ''),
    ),
  );
  const spoken = columns.map(
    ({ heading, figures }) => `${heading}. ${figures.map(([label, value]) => `${label.trim()}: ${value}`).join(', ')}.`,
  );
  return { ...text([headings, ...rows].join('\n')), spoken: spoken.join(' ') };
}

export function showStatistics(app: App): void {
  const { statistics, buttons } = app.words;
  whenLoaded(app, [RESULTS], () =>
    showDialog(app, {
      title: statistics.title,
      columns: LABEL_COLUMNS + VARIANTS.length * FIGURE_COLUMNS,
      parts: [tableOf(app, countedResults(readResults(app.storage)))],
      buttons: [button(buttons.close)],
    }),
  );
}
