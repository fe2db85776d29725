import { VARIANTS } from '../../games/variants';
import { countedResults, type GameResult, readResults, type Statistics, statisticsOf } from '../../saves/results';
import { button, type ListRow, list, type TextPart, text } from '../../widgets/dialog';
import type { Words } from '../../words/en';
import type { App } from '../app';
import { formatDate, formatSeconds, gameWords } from '../format';
import { showDialog } from '../layers/dialog';
import { dealGame } from '../session/games';

const RECENT_DEALS = 50;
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
  const { words, session } = app;
  const columns = VARIANTS.map((variant) => ({
    heading: gameWords(app, variant).shortName,
    figures: figuresOf(words, statisticsOf(results, variant, session.current.id)),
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

function rowsFor(app: App, results: readonly GameResult[]): ListRow[] {
  const { statistics, deal } = app.words;
  const gameOf = (result: GameResult): string => `${gameWords(app, result.variant).shortName} ${deal(result.deal)}`;
  const width = Math.max(...results.map((result) => gameOf(result).length));
  return results.map((result) => {
    const helped = result.assisted && result.status === 'won' ? `, ${statistics.helped}` : '';
    const date = formatDate(result.date).slice(0, 10);
    return { text: `${date}  ${gameOf(result).padEnd(width)}  ${statistics.statuses[result.status]}${helped}` };
  });
}

export function showStatistics(app: App): void {
  const { words } = app;
  const { statistics, buttons } = words;
  const results = countedResults(readResults(app.storage));
  const recent = results.slice(-RECENT_DEALS).reverse();
  const deals = list({
    label: statistics.recent,
    rows: rowsFor(app, recent),
    mostRows: 7,
    selected: 0,
  });
  const playAgain = (): void => {
    const result = recent[deals.selected];
    if (result) dealGame(app, result.variant, result.deal);
  };
  const hasPlayed = recent.length > 0;
  showDialog(app, {
    title: statistics.title,
    columns: LABEL_COLUMNS + VARIANTS.length * FIGURE_COLUMNS,
    parts: [tableOf(app, results), ...(hasPlayed ? [text(`${statistics.recent}:`), deals] : [])],
    buttons: [...(hasPlayed ? [button(buttons.play, playAgain)] : []), button(buttons.close)],
  });
}
