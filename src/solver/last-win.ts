import { type Game, undoMove } from '../core/game';
import type { Budget, Job } from './job';
import { solveJob } from './solve';

export type LastWin =
  { found: true; movesMade: number; moves: string[]; provedLostAfter: boolean } | { found: false; dealIsLost: boolean };

export function* lastWinJob(game: Game, budget: Budget): Job<LastWin> {
  let left = budget.nodes;
  let provedLostAfter = false;
  for (let at = game; ; at = undoMove(at)) {
    const { solution, nodes } = yield* solveJob(at, { ...budget, nodes: left });
    if (solution.verdict === 'winnable')
      return { found: true, movesMade: at.movesMade, moves: solution.moves, provedLostAfter };
    left -= nodes;
    provedLostAfter = solution.verdict === 'lost';
    if (!at.past) return { found: false, dealIsLost: provedLostAfter };
  }
}
