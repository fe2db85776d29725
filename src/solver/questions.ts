import type { Game } from '../core/game';
import type { Solution } from '../core/public-types';
import { type Budget, type Hint, hintJob, type Job, type LastWin, lastWinJob, solveJob, stuckJob } from './index';

/** What each kind of question is answered with. All are plain data, which can come back from a worker. */
export interface Answers {
  readonly hint: Hint | undefined;
  readonly stuck: boolean;
  readonly solve: Solution;
  readonly lastWin: LastWin;
}

export interface Question<Kind extends keyof Answers = keyof Answers> {
  readonly kind: Kind;
  readonly game: Game;
  readonly ms?: number | undefined;
  readonly nodes?: number | undefined;
}

const JOBS: { readonly [Kind in keyof Answers]: (game: Game, budget: Budget) => Job<Answers[Kind]> } = {
  hint: hintJob,
  stuck: stuckJob,
  *solve(game, budget) {
    return (yield* solveJob(game, budget)).solution;
  },
  lastWin: lastWinJob,
};

export function jobFor<Kind extends keyof Answers>(question: Question<Kind>, clock: () => number): Job<Answers[Kind]> {
  const { kind, game, ms = Number.POSITIVE_INFINITY, nodes = Number.POSITIVE_INFINITY } = question;
  const deadline = clock() + ms;
  return JOBS[kind](game, { nodes, expired: () => clock() >= deadline });
}
