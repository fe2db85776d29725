import { type Game, MOVE_LIMIT } from '../core/game';
import { formatMove } from '../core/moves';
import type { Solution } from '../core/public-types';
import type { Budget, Job } from './job';
import { movesOf } from './line';
import { Search } from './search';
import { strategyFor } from './strategy';
import { tidy } from './tidy';
import { tuningOf } from './tuning-of';

export interface Answer {
  readonly solution: Solution;
  /** The positions searched. */
  readonly nodes: number;
}

/** Solves with a search of the caller's, whose memory then serves one position after another. */
export function* solveWith(search: Search, { rules, position, movesMade }: Game, budget: Budget): Job<Answer> {
  if (position.pass > rules.passes) return { solution: { verdict: 'lost' }, nodes: 0 };
  let attempts = 0;
  let nodes = 0;
  // Once the plain moves have run out, a proof is near: from then on each run tries every move, for as long as it can.
  let seeksProof = false;
  do {
    const strategy = strategyFor(tuningOf(rules), attempts++);
    const isThorough = seeksProof || strategy.isThorough;
    const allowed = Math.min(seeksProof ? Infinity : strategy.nodes, budget.nodes - nodes);
    const result = yield* search.run(position, { ...strategy, isThorough }, { ...budget, nodes: allowed });
    nodes += search.nodes;
    if (result === 'exhausted' && isThorough) return { solution: { verdict: 'lost' }, nodes };
    if (result === 'exhausted') seeksProof = true;
    yield;
    if (typeof result === 'string') continue;
    const moves = yield* tidy(rules, position, movesOf(position, result));
    if (movesMade + moves.length > MOVE_LIMIT) break;
    return { solution: { verdict: 'winnable', moves: moves.map(formatMove) }, nodes };
  } while (nodes < budget.nodes && !budget.expired?.());
  return { solution: { verdict: 'unknown' }, nodes };
}

/** Looks for a win, seeing every card. Without `expired` the answer is always the same. */
export function* solveJob(game: Game, budget: Budget): Job<Answer> {
  return yield* solveWith(new Search(game.rules), game, budget);
}
