import { type Game, playMove, statusOf } from '../core/game';
import { formatMove, type Move } from '../core/moves';
import { adaptLine } from './adapt';
import { type BetterMove, betterMoveIn, matters } from './better-move';
import { afterGiven, type Findings, NO_FINDINGS } from './findings';
import { hintJob } from './hint';
import { seek } from './history';
import type { Budget, Job } from './job';
import { parseLine } from './line';
import { shorten } from './shortest-win';
import { Solver } from './solve';
import { tidy } from './tidy';

export interface Review extends Findings {
  /** From 0 to 1. It never falls, and is 1 in the final answer. */
  readonly done: number;
  /** What to play instead of the losing move. Only in the final answer, and only if that move is proved to lose. */
  readonly better: BetterMove | undefined;
}

const FIRST_PROBE_NODES = 3000;
const DEAL_PROBE_NODES = 50_000;
const PROBE_GROWTH = 1.7;
/** Where in the undecided moves it probes. After each probe that decides nothing it takes the next place. */
const PROBE_PLACES = [1 / 2, 5 / 6, 1 / 6, 2 / 3, 1 / 3];
/** How much larger the probe is that may end the search. */
const PROOF_SHARE = 20;
const HINT_PROBE_NODES = 200_000;
const MOST_HINTS = 8;
const SHORTENING_NODES = 30_000;

/** Closes in on the losing move from both ends of the game, by bisection, with ever larger probes. */
class Reviewer {
  private readonly solver: Solver;
  /** One more than the moves of the game. */
  private readonly positions: number;
  /** The first position that the player could choose in. */
  private readonly first: number;
  /** The last position known to be winnable, or the one before `first`. */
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
    this.first = start.movesMade;
    this.positions = cursor.movesMade + 1;
    this.won = isWon ? cursor.movesMade : Math.max(this.first - 1, known.winnableThrough);
    this.line = isWon ? [] : parseLine(known.line);
    this.lost = known.lostFrom ?? this.positions;
  }

  *run(): Job<Review, Review> {
    yield* this.extendWin();
    yield this.report();
    // Most often the player asks about a game that can still be won.
    if (this.isOpen && this.lost === this.positions) yield* this.probe(this.lost - 1, FIRST_PROBE_NODES);
    // A loss at the start settles all, and a win there may carry far.
    if (this.isOpen && !this.hasWin) yield* this.probe(this.first, DEAL_PROBE_NODES);
    for (let misses = 0; this.isOpen; ) {
      const nodes = Math.ceil(FIRST_PROBE_NODES * PROBE_GROWTH ** misses);
      if (this.suspect === this.won + 1 && (yield* this.probe(this.suspect, PROOF_SHARE * nodes))) continue;
      if (!(yield* this.probe(this.nextProbe(misses), nodes))) misses++;
    }
    if (this.hasWin) {
      const { rules, position } = yield* this.at(this.won);
      this.line = yield* tidy(rules, position, this.line);
    }
    const hasLosingMove = this.hasWin && this.lost === this.won + 1 && this.lost < this.positions;
    const better = hasLosingMove ? yield* this.betterMove() : undefined;
    // Hint follows the review's line, so that must be the one with the better move.
    return { ...this.report(), ...(better && { line: better.line }), done: 1, better };
  }

  private get hasWin(): boolean {
    return this.won >= this.first;
  }

  private get isOpen(): boolean {
    return this.won + 1 < this.lost && !this.solver.isSpent;
  }

  /** An undecided probe says nothing of either side, so the wins before it and the losses after it are both sought. */
  private nextProbe(misses: number): number {
    const place = PROBE_PLACES[misses % PROBE_PLACES.length] as number;
    const end = this.suspect > this.won + 1 ? Math.min(this.suspect, this.lost) : this.lost;
    return !this.hasWin && place < 1 / 2 ? this.first : this.won + 1 + Math.floor(place * (end - this.won - 1));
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
    while (this.hasWin && this.won + 1 < this.lost) {
      const game = yield* this.at(this.won);
      const line = adaptLine(game.rules, game.position, this.line, game.future?.step.move as Move);
      if (!line) return;
      [this.won, this.line] = [this.won + 1, line];
      yield;
      if (this.solver.isSpent) return;
    }
  }

  /** Hint's way is taken if it wins, as the player could have found that one. */
  private *betterMove(): Job<BetterMove> {
    const game = yield* this.at(this.won);
    const line = (yield* this.winByHint(game)) ?? (yield* shorten(game, this.line, { nodes: SHORTENING_NODES }));
    return yield* betterMoveIn(game.rules, game.position, line, game.future?.step.move as Move);
  }

  /** A win that starts with Hint's moves, up to the first that matters. */
  private *winByHint(start: Game): Job<Move[] | undefined> {
    const moves: Move[] = [];
    for (let game = start; moves.length < MOST_HINTS; ) {
      const hint = yield* hintJob(game);
      const next = hint && playMove(game, hint.move);
      if (!hint || !next?.ok || formatMove(hint.move) === start.future?.step.text) break;
      moves.push(hint.move);
      if (matters(game.rules, game.position, hint.move)) {
        const rest = yield* this.solver.solve(next.value, HINT_PROBE_NODES);
        if (typeof rest === 'string') break;
        return [...moves, ...(yield* shorten(next.value, rest, { nodes: SHORTENING_NODES }))];
      }
      game = next.value;
    }
    return undefined;
  }

  private *at(movesMade: number): Job<Game> {
    this.cursor = yield* seek(this.cursor, movesMade);
    return this.cursor;
  }

  private report(): Review {
    const { won, lost, positions } = this;
    return {
      winnableThrough: this.hasWin ? won : -1,
      line: this.line.map(formatMove),
      lostFrom: lost < positions ? lost : undefined,
      // The share of the bisection that is done.
      done: 1 - Math.log(lost - won) / Math.log(positions - this.first + 1),
      better: undefined,
    };
  }
}

/**
 * Finds which of the game's positions can be won, and reports each advance. `known` must be about this game. The first
 * `given` moves were made for the player and cannot be undone, so it looks for no win among them.
 */
export function* reviewJob(game: Game, budget: Budget, known: Findings = NO_FINDINGS, given = 0): Job<Review, Review> {
  return yield* new Reviewer(game, yield* seek(game, given), afterGiven(known, given), budget).run();
}
