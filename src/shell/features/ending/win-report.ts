import { rewind, stepsMade } from '../../../core/game';
import { dayStreak, localDay } from '../../../deals/days';
import { parOf } from '../../../deals/par';
import { givenMovesOf } from '../../../saves/origin';
import { countedResults, daysWon, type GameResult, readResults, statisticsOf } from '../../../saves/results';
import type { Session } from '../../../saves/save-file';
import { cameWon, isWonUnturned } from '../../../saves/standing';
import { RESULTS } from '../../../saves/store/keys';
import type { Words } from '../../../words/languages';
import { formatSeconds, gameTitle } from '../../kernel/format';
import type { Services } from '../../kernel/services';

export type ReportNeeds = Pick<Services, 'host' | 'storage' | 'settings' | 'session'>;

const SHORTENING_MS = 3000;

/** What there is to say of the game just won. The records and the shortest win join it as they arrive. */
export class WinReport {
  readonly session: Session;
  readonly #needs: ReportNeeds;
  readonly #cancelSearch: () => void;
  /** The player's own. */
  readonly #moves: number;
  #results: readonly GameResult[] = [];
  #shortest: number | undefined;

  constructor(needs: ReportNeeds) {
    const { host, storage } = needs;
    const session = needs.session.current;
    const given = givenMovesOf(session);
    const line = stepsMade(session.game)
      .map((step) => step.text)
      .slice(given);
    this.session = session;
    this.#needs = needs;
    this.#moves = line.length;
    const known = { winnableThrough: given, line, lostFrom: undefined };
    const question = { kind: 'shortestWin', game: rewind(session.game, given), known, ms: SHORTENING_MS } as const;
    this.#cancelSearch = host.ask(question, (shortest) => {
      this.#shortest = (shortest ?? line).length;
    });
    storage.whenRead([RESULTS], (isKnown) => {
      if (isKnown) this.#results = countedResults(readResults(storage));
    });
  }

  cancel(): void {
    this.#cancelSearch();
  }

  get #words(): Words['ending'] {
    return this.#needs.settings.words.ending;
  }

  get #isShort(): boolean {
    return givenMovesOf(this.session) > 0;
  }

  /** The stored result, if it is this very win. A game that is won a second time keeps its first. */
  get #result(): GameResult | undefined {
    const { id, seconds = 0 } = this.session;
    const isThisWin = (each: GameResult): boolean =>
      each.id === id && each.moves === this.#moves && Math.abs((each.seconds ?? 0) - seconds) < 1;
    return this.#results.find(isThisWin);
  }

  /** The moves and the time, in one line. */
  get figures(): string[] {
    const { seconds } = this.session;
    return [this.#needs.settings.words.moves(this.#moves), ...(seconds === undefined ? [] : [formatSeconds(seconds)])];
  }

  get title(): string {
    return gameTitle(this.#needs.settings.words, this.session);
  }

  get dare(): string {
    const words = this.#words;
    return words.dareText(this.title, [...this.figures, ...(this.session.assisted ? [words.withHelp] : [])].join(', '));
  }

  /** The time and the moves, each beside the player's best. */
  get #recordLines(): string[] {
    const words = this.#words;
    const { seconds, game } = this.session;
    const result = this.#result;
    const counts = result !== undefined && !result.assisted && seconds !== undefined && !this.#isShort;
    const others = this.#isShort ? [] : this.#results.filter((each) => each !== result);
    const { bestSeconds, fewestMoves } = statisticsOf(others, game.rules.variant);
    const line = (figure: string, own: number, best: number | undefined, format: (best: number) => string): string => {
      if (best === undefined) return counts ? words.first(figure) : `${figure}.`;
      return (counts && Math.floor(own) < Math.floor(best) ? words.record : words.best)(figure, format(best));
    };
    return [
      seconds === undefined
        ? words.noTime
        : line(words.time(formatSeconds(seconds)), seconds, bestSeconds, formatSeconds),
      line(this.#needs.settings.words.moves(this.#moves), this.#moves, fewestMoves, String),
    ];
  }

  get #shortestLine(): string {
    const shortest = this.#shortest;
    if (shortest === undefined) return this.#words.seeking;
    return shortest < this.#moves
      ? this.#words.shortest(this.#needs.settings.words.moves(shortest))
      : this.#words.noShorter;
  }

  get #isAssisted(): boolean {
    return this.#result?.assisted ?? this.session.assisted;
  }

  /** Only a deal of the day has a par. */
  get #parNotes(): string[] {
    const { game, origin, id } = this.session;
    if (!origin?.day) return [];
    const par = parOf(game.rules, game.deal);
    const isUnder = this.#moves < par && !this.#isAssisted && !cameWon(id);
    return [(isUnder ? this.#words.underPar : this.#words.par)(par)];
  }

  get #streakLine(): string {
    const words = this.#words;
    if (cameWon(this.session.id)) return words.cameWon;
    if (this.#isShort) return words.short;
    const { game, origin } = this.session;
    const { variant } = game.rules;
    const today = localDay(this.#needs.host.now());
    const days = origin?.day ? dayStreak(daysWon(this.#results, variant, today), today).current : 0;
    const { streak } = statisticsOf(this.#results, variant);
    const notes = [
      ...(isWonUnturned(game) ? [words.unturned] : []),
      ...(this.#isAssisted ? [words.assisted] : []),
      ...(days > 0 ? [words.days(days)] : []),
      ...(streak > 0 ? [words.wins(streak)] : []),
    ];
    return notes.slice(0, 2).join(' ');
  }

  /** Always four, so that nothing moves when one changes. */
  get lines(): string[] {
    return [...this.#recordLines, [...this.#parNotes, this.#shortestLine].join(' '), this.#streakLine];
  }
}
