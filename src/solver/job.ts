/** Work in steps of a millisecond or two. The caller keeps the time, and cancels by dropping the generator. */
export type Job<T> = Generator<void, T, void>;

export interface Budget {
  /** How many positions may be searched. May be `Infinity`. */
  readonly nodes: number;
  /** The caller's clock, asked between steps. */
  readonly expired?: () => boolean;
}

/** Runs a job to its end, for callers that may block. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
