import { type Game, playMove, statusOf } from '../core/game';
import { formatMove, type Move } from '../core/moves';
import { hasHiddenCards } from '../core/position';
import { adaptLine } from './adapt';
import { type Findings, NO_FINDINGS } from './findings';
import { hintJob } from './hint';
import { seek } from './history';
import type { Budget, Job } from './job';
import { parseLine } from './line';
import { Solver } from './solve';
import { tidy } from './tidy';

export interface Review extends Findings {
  /** From 0 to 1. It never falls, and is 1 in the final answer. */
  readonly done: number;
  /** What to play instead of the losing move. Only in the final answer, and only if that move is proved to lose. */
  readonly better: BetterMove | undefined;
}

export interface BetterMove {
  readonly move: string;
  /** A win that starts with the move. */
  readonly line: readonly string[];
  /** False if Hint, which sees no hidden card, makes this move too, or if no card was hidden. */
  readonly usedHiddenCards: boolean;
}

const FIRST_PROBE_NODES = 3000;
const DEAL_PROBE_NODES = 50_000;
const PROBE_GROWTH = 1.7;
/** Where in the undecided moves it probes. After each probe that decides nothing it takes the next place. */
const PROBE_PLACES = [1 / 2, 5 / 6, 1 / 6, 2 / 3, 1 / 3];
/** How much larger the probe is that may end the search. */
const PROOF_SHARE = 20;
const HINT_PROBE_NODES = 200_000;

/** Closes in on the losing move from both ends of the game, by bisection, with ever larger probes. */
class Reviewer {
  private readonly solver: Solver;
  /** One more than the moves of the game. */
  private readonly positions: number;
  private won: number;
  private line: readonly Move[];
  private lost: number;
  /** The first position that seems lost. A proof costs far more, so it is put off until the win before it is known. */
  private suspect = Infinity;

  constructor(
    private cursor: Game,
    start: Game,
    known: Findings,
    budget: Budget,
  ) {
    const isWon = statusOf(cursor) === 'won';
    this.solver = new Solver(start, budget);
    this.positions = cursor.movesMade + 1;
    this.won = isWon ? cursor.movesMade : known.winnableThrough;
    this.line = isWon ? [] : parseLine(known.line);
    this.lost = known.lostFrom ?? this.positions;
  }

  *run(): Job<Review, Review> {
    yield* this.extendWin();
    yield this.report();
    // Most often the player asks about a game that can still be won.
    if (this.isOpen && this.lost === this.positions) yield* this.probe(this.lost - 1, FIRST_PROBE_NODES);
    // A loss at the deal settles all, and a win there may carry far.
    if (this.isOpen && this.won < 0) yield* this.probe(0, DEAL_PROBE_NODES);
    for (let misses = 0; this.isOpen; ) {
      const nodes = Math.ceil(FIRST_PROBE_NODES * PROBE_GROWTH ** misses);
      if (this.suspect === this.won + 1 && (yield* this.probe(this.suspect, PROOF_SHARE * nodes))) continue;
      if (!(yield* this.probe(this.nextProbe(misses), nodes))) misses++;
    }
    if (this.won >= 0) {
      const { rules, position } = yield* this.at(this.won);
      this.line = yield* tidy(rules, position, this.line);
    }
    const hasLosingMove = this.won >= 0 && this.lost === this.won + 1 && this.lost < this.positions;
    return { ...this.report(), done: 1, better: hasLosingMove ? yield* this.betterMove() : undefined };
  }

  private get isOpen(): boolean {
    return this.won + 1 < this.lost && !this.solver.isSpent;
  }

  /** An undecided probe says nothing of either side, so the wins before it and the losses after it are both sought. */
  private nextProbe(misses: number): number {
    const place = PROBE_PLACES[misses % PROBE_PLACES.length] as number;
    const end = this.suspect > this.won + 1 ? Math.min(this.suspect, this.lost) : this.lost;
    return this.won < 0 && place < 1 / 2 ? 0 : this.won + 1 + Math.floor(place * (end - this.won - 1));
  }

  /** Returns whether it learnt anything. */
  private *probe(movesMade: number, nodes: number): Job<boolean, Review> {
    const result = yield* this.solver.solve(yield* this.at(movesMade), nodes);
    if (result === 'unknown') {
      if (!this.solver.seemsLost || (this.suspect > this.won && this.suspect <= movesMade)) return false;
      this.suspect = movesMade;
      return true;
    }
    if (result === 'lost') this.lost = movesMade;
    else {
      [this.won, this.line] = [movesMade, result];
      yield* this.extendWin();
    }
    yield this.report();
    return true;
  }

  /** Carries the known win past each further move that does not disturb it. */
  private *extendWin(): Job<void> {
    while (this.won >= 0 && this.won + 1 < this.lost) {
      const game = yield* this.at(this.won);
      const line = adaptLine(game.rules, game.position, this.line, game.future?.step.move as Move);
      if (!line) return;
      [this.won, this.line] = [this.won + 1, line];
      yield;
      if (this.solver.isSpent) return;
    }
  }

  private *betterMove(): Job<BetterMove> {
    const game = yield* this.at(this.won);
    const fairLine = yield* this.winAfterHint(game);
    const line = (fairLine ?? this.line).map(formatMove);
    return { move: line[0] as string, line, usedHiddenCards: !fairLine && hasHiddenCards(game.position) };
  }

  private *winAfterHint(game: Game): Job<Move[] | undefined> {
    const { rules, position, future } = game;
    const hint = yield* hintJob(game);
    const next = hint && playMove(game, hint.move);
    if (!hint || !next?.ok || formatMove(hint.move) === future?.step.text) return undefined;
    const rest =
      adaptLine(rules, position, this.line, hint.move) ?? (yield* this.solver.solve(next.value, HINT_PROBE_NODES));
    return typeof rest === 'string' ? undefined : [hint.move, ...(yield* tidy(rules, next.value.position, rest))];
  }

  private *at(movesMade: number): Job<Game> {
    this.cursor = yield* seek(this.cursor, movesMade);
    return this.cursor;
  }

  private report(): Review {
    const { won, lost, positions } = this;
    return {
      winnableThrough: won,
      line: this.line.map(formatMove),
      lostFrom: lost < positions ? lost : undefined,
      // The share of the bisection that is done.
      done: 1 - Math.log(lost - won) / Math.log(positions + 1),
      better: undefined,
    };
  }
}

/** Finds which of the game's positions can be won, and reports each advance. `known` must be about this game. */
export function* reviewJob(game: Game, budget: Budget, known: Findings = NO_FINDINGS): Job<Review, Review> {
  return yield* new Reviewer(game, yield* seek(game, 0), known, budget).run();
}
