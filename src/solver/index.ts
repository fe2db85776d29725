export { carryOver, type Findings, knownWinFrom, NO_FINDINGS, verdictAt } from './findings';
export { type Hint, hintJob } from './hint';
export { type Budget, finish, type Job } from './job';
export type { Purpose } from './purpose';
export type { HintReason } from './reasons';
export type { Review } from './review';
export { solveJob } from './solve';
export { stuckJob } from './stuck';
