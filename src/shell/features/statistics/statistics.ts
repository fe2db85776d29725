import type { Variant } from '../../../core/public-types';
import { GRADES } from '../../../deals/grades';
import { givenMovesOf } from '../../../saves/origin';
import { countedResults, type GameResult, readResults, statisticsOf } from '../../../saves/results';
import { RESULTS } from '../../../saves/store/keys';
import { button } from '../../../widgets/dialog';
import type { Words } from '../../../words/languages';
import { gameChoice } from '../../common/game-choice';
import { withRecords } from '../../common/with-records';
import type { Feature } from '../../kernel/feature';
import { formatSeconds } from '../../kernel/format';
import type { Services } from '../../kernel/services';
import { CHART_GAMES, paintResultsChart } from './results-chart';

type Needs = Pick<Services, 'storage' | 'settings' | 'session' | 'dialogs' | 'input'>;

const NONE = '–';

const wonOf = (won: number, played: number): string => (played ? `${won} (${Math.round((100 * won) / played)}%)` : '0');

function figuresOf(results: readonly GameResult[], variant: Variant): string[] {
  const { played, won, bestSeconds, fewestMoves } = statisticsOf(results, variant);
  const time = bestSeconds === undefined ? NONE : formatSeconds(bestSeconds);
  return [`${played}`, wonOf(won, played), time, `${fewestMoves ?? NONE}`];
}

/** All that the dialog shows of one game. */
function pageFor({ statistics: words, cards }: Words, all: readonly GameResult[], variant: Variant) {
  const results = all.filter((result) => result.variant === variant);
  const short = results.filter((result) => givenMovesOf(result) > 0);
  const row = (name: keyof typeof words.rows, matches: (result: GameResult) => boolean): string[] => [
    words.rows[name],
    ...figuresOf(results.filter(matches), variant),
  ];
  const shortWins = short.filter(({ status }) => status === 'won').length;
  const rows = [
    row('all', () => true),
    ...GRADES.map((grade) => row(grade, ({ origin }) => origin?.grade === grade)),
    row('daily', ({ origin }) => origin?.day !== undefined),
    [words.rows.short, `${short.length}`, wonOf(shortWins, short.length), NONE, NONE],
  ];
  const speak = ([name = '', ...figures]: readonly string[]): string => {
    const named = figures.flatMap((figure, at) => (figure === NONE ? [] : `${words.spokenHeadings[at]} ${figure}`));
    return `${name.trim()}: ${named.join(', ')}.`;
  };
  const { streak, longestStreak, assisted, finished, unturned, bestScore } = statisticsOf(results, variant);
  const notes = [
    words.streak(streak, longestStreak),
    words.others(assisted, finished),
    ...(unturned > 0 ? [words.unturned(unturned)] : []),
    ...(bestScore > 0 ? [words.bestScore(cards(bestScore))] : []),
  ];
  return {
    rows: [['', ...words.headings], ...rows],
    spoken: rows.map(speak).join(' '),
    notes: notes.join('\n'),
    recent: results.filter((result) => givenMovesOf(result) === 0).slice(-CHART_GAMES),
  };
}

function showStatistics({ storage, settings, session, dialogs }: Needs): void {
  const results = countedResults(readResults(storage));
  const words = settings.words.statistics;
  const game = gameChoice(settings, session.game.rules.variant, () => {
    page = pageFor(settings.words, results, game.variant);
  });
  let page = pageFor(settings.words, results, game.variant);
  dialogs.show({
    title: words.title,
    columns: 56,
    parts: [
      game.part,
      {
        kind: 'table',
        get rows() {
          return page.rows;
        },
        get spoken() {
          return page.spoken;
        },
      },
      {
        kind: 'text',
        get text() {
          return page.notes;
        },
      },
      {
        kind: 'picture',
        get label() {
          return words.chartLabel(page.recent.length, page.recent.filter(({ status }) => status === 'won').length);
        },
        height: 84,
        leastHeight: 56,
        paint: (surface, area, font) => paintResultsChart(surface, area, page.recent, words.chart, font),
      },
    ],
    buttons: [button(settings.words.buttons.close)],
  });
}

export const statistics = (needs: Needs): Feature => ({
  commands: [{ id: 'statistics', run: () => withRecords(needs, [RESULTS], () => showStatistics(needs)) }],
});
