import type { Game } from '../core/game';
import type { Budget, Job } from './job';
import { reviewJob } from './review';

export type LastWin =
  { found: true; movesMade: number; moves: string[]; provedLostAfter: boolean } | { found: false; dealIsLost: boolean };

/** The last position of the game from which a win is known. */
export function* lastWinJob(game: Game, budget: Budget): Job<LastWin> {
  const job = reviewJob(game, budget);
  let step = job.next();
  for (; !step.done; step = job.next()) yield;
  const { winnableThrough, line, lostFrom } = step.value;
  if (winnableThrough < 0) return { found: false, dealIsLost: lostFrom === 0 };
  return {
    found: true,
    movesMade: winnableThrough,
    moves: [...line],
    provedLostAfter: lostFrom === winnableThrough + 1,
  };
}
