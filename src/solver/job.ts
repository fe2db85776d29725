/**
 * Work in steps of a millisecond or two. The caller keeps the time, and cancels by dropping the generator.
 * A step yields a value when it has progress to report, and otherwise nothing.
 */
export type Job<T, Progress = never> = Generator<Progress | undefined, T, void>;

export interface Budget {
  /** How many positions may be searched. May be `Infinity`. */
  readonly nodes: number;
  /** The caller's clock, asked between steps. */
  readonly expired?: () => boolean;
}

/** Runs a job to its end, for callers that may block. */
export function finish<T>(job: Job<T, unknown>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
