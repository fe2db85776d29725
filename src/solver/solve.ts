import { type Game, MOVE_LIMIT } from '../core/game';
import { formatMove, type Move } from '../core/moves';
import type { Solution } from '../core/public-types';
import type { Rules } from '../core/rules';
import type { Budget, Job } from './job';
import { movesOf, parseLine } from './line';
import { Search } from './search';
import { strategyFor } from './strategy';
import { tidy } from './tidy';
import { tuningOf } from './tuning-of';

export interface Answer {
  readonly solution: Solution;
  /** The positions searched. */
  readonly nodes: number;
}

/** Solves one position after another, on one budget and in the same memory. */
export class Solver {
  /** The positions searched so far. */
  nodes = 0;
  private readonly search: Search;

  constructor(
    rules: Rules,
    private readonly budget: Budget,
  ) {
    this.search = new Search(rules);
  }

  get isSpent(): boolean {
    return this.nodes >= this.budget.nodes || (this.budget.expired?.() ?? false);
  }

  /** Returns a tidy winning line or a verdict, within so many positions. Another `firstRun` takes other paths. */
  *solve({ rules, position, movesMade }: Game, nodes = Infinity, firstRun = 0): Job<Move[] | 'lost' | 'unknown'> {
    if (position.pass > rules.passes) return 'lost';
    const { search, budget } = this;
    const end = Math.min(this.nodes + nodes, budget.nodes);
    let run = firstRun;
    // Once the plain moves have run out, a proof is near: from then on each run tries every move, for as long as it can.
    let seeksProof = false;
    do {
      const strategy = strategyFor(tuningOf(rules), run++);
      const isThorough = seeksProof || strategy.isThorough;
      const allowed = Math.min(seeksProof ? Infinity : strategy.nodes, end - this.nodes);
      const result = yield* search.run(position, { ...strategy, isThorough }, { ...budget, nodes: allowed });
      this.nodes += search.nodes;
      if (result === 'exhausted' && isThorough) return 'lost';
      if (result === 'exhausted') seeksProof = true;
      yield;
      if (typeof result === 'string') continue;
      const moves = yield* tidy(rules, position, movesOf(position, result));
      return movesMade + moves.length > MOVE_LIMIT ? 'unknown' : moves;
    } while (this.nodes < end && !this.isSpent);
    return 'unknown';
  }
}

/** Looks for a win, seeing every card. Without `expired` the answer is always the same. */
export function* solveJob(game: Game, budget: Budget): Job<Answer> {
  const solver = new Solver(game.rules, budget);
  const result = yield* solver.solve(game);
  const solution: Solution =
    typeof result === 'string' ? { verdict: result } : { verdict: 'winnable', moves: result.map(formatMove) };
  return { solution, nodes: solver.nodes };
}

const FRESH_TRIES = 6;
const FRESH_NODES = 30_000;

/** The shortest of a known win from the game's position, once tidied, and of a few that it seeks afresh. */
export function* shortestWinJob(game: Game, budget: Budget, line: readonly string[]): Job<string[]> {
  const solver = new Solver(game.rules, budget);
  let shortest = yield* tidy(game.rules, game.position, parseLine(line));
  for (let run = 0; run < FRESH_TRIES && !solver.isSpent; run++) {
    const result = yield* solver.solve(game, FRESH_NODES, run);
    if (typeof result !== 'string' && result.length < shortest.length) shortest = result;
  }
  return shortest.map(formatMove);
}
