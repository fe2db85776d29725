import type { Game } from '../core/game';
import type { Solution } from '../core/public-types';
import { type Advice, adviceJob } from './advice';
import { type Blame, blameJob } from './blame';
import { type Findings, knownSolution, knownWinFrom, NO_FINDINGS } from './findings';
import type { Budget, Job } from './job';
import { type Review, reviewJob } from './review';
import { shortestWinJob } from './shortest-win';
import { solveJob } from './solve';
import { stuckJob } from './stuck';

/** What each kind of question is answered with. All are plain data, which can come back from a worker. */
export interface Answers {
  readonly hint: Advice;
  readonly stuck: boolean;
  /** As `stuck`, but without the extra turns of the pack. For a position in which the pack is spent. */
  readonly deadEnd: boolean;
  readonly solve: Solution;
  readonly review: Review;
  readonly blame: Blame;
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
  /** For a hint: whether the game is marked as assisted, so that `known` may guide it while cards are hidden. */
  readonly isAssisted?: boolean | undefined;
  /** For a review: how many moves were made for the player. */
  readonly given?: number | undefined;
  /** For blame: the better moves that could have been made instead of the game's last. */
  readonly instead?: readonly string[] | undefined;
}

/** Its progress, if it reports any, is an answer so far. */
type JobFor<Kind extends keyof Answers> = Job<Answers[Kind], Answers[Kind]>;

type Asked = Question & { readonly known: Findings };

const JOBS: { readonly [Kind in keyof Answers]: (question: Asked, budget: Budget) => JobFor<Kind> } = {
  hint: ({ game, known, isAssisted = false }) => adviceJob(game, known, isAssisted),
  stuck: ({ game }) => stuckJob(game),
  deadEnd: ({ game }) => stuckJob(game, false),
  *solve({ game, known }, budget) {
    const solution = knownSolution(game, known);
    if (solution.verdict !== 'unknown') return solution;
    return (yield* solveJob(game, budget)).solution;
  },
  review: ({ game, known, given }, budget) => reviewJob(game, budget, known, given),
  blame: ({ game, instead = [] }) => blameJob(game, instead),
  *shortestWin({ game, known }, budget) {
    const line = knownWinFrom(game, known, game.movesMade);
    return line && (yield* shortestWinJob(game, budget, line));
  },
};

export function jobFor<Kind extends keyof Answers>(question: Question<Kind>, clock: () => number): JobFor<Kind> {
  const { kind, ms = Number.POSITIVE_INFINITY, nodes = Number.POSITIVE_INFINITY, known = NO_FINDINGS } = question;
  const deadline = clock() + ms;
  return JOBS[kind]({ ...question, known }, { nodes, expired: () => clock() >= deadline });
}
