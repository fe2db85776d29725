import type { Game } from '../core/game';
import type { Solution } from '../core/public-types';
import { type Findings, knownSolution, knownWinFrom, NO_FINDINGS } from './findings';
import { type Hint, hintJob } from './hint';
import type { Budget, Job } from './job';
import { type Review, reviewJob } from './review';
import { shortestWinJob, solveJob } from './solve';
import { stuckJob } from './stuck';

/** What each kind of question is answered with. All are plain data, which can come back from a worker. */
export interface Answers {
  readonly hint: Hint | undefined;
  readonly stuck: boolean;
  readonly solve: Solution;
  readonly review: Review;
  /** Undefined unless `known` has the position as winnable. */
  readonly shortestWin: string[] | undefined;
}

export interface Question<Kind extends keyof Answers = keyof Answers> {
  readonly kind: Kind;
  readonly game: Game;
  readonly ms?: number | undefined;
  readonly nodes?: number | undefined;
  /** Earlier findings about this game's moves made. `carryOver` fits them to it after a move or an undo. */
  readonly known?: Findings | undefined;
}

/** Its progress, if it reports any, is an answer so far. */
type JobFor<Kind extends keyof Answers> = Job<Answers[Kind], Answers[Kind]>;

const JOBS: { readonly [Kind in keyof Answers]: (game: Game, budget: Budget, known: Findings) => JobFor<Kind> } = {
  hint: hintJob,
  stuck: stuckJob,
  *solve(game, budget, known) {
    const solution = knownSolution(game, known);
    if (solution.verdict !== 'unknown') return solution;
    return (yield* solveJob(game, budget)).solution;
  },
  review: reviewJob,
  *shortestWin(game, budget, known) {
    const line = knownWinFrom(game, known, game.movesMade);
    return line && (yield* shortestWinJob(game, budget, line));
  },
};

export function jobFor<Kind extends keyof Answers>(question: Question<Kind>, clock: () => number): JobFor<Kind> {
  const { kind, game, ms = Number.POSITIVE_INFINITY, nodes = Number.POSITIVE_INFINITY, known = NO_FINDINGS } = question;
  const deadline = clock() + ms;
  return JOBS[kind](game, { nodes, expired: () => clock() >= deadline }, known);
}
