interface Task {
  readonly job: Generator<unknown, unknown, void>;
  /** Gets the last value that the job has yielded in a slice, if any. */
  readonly progress: (partial: unknown) => void;
  readonly done: (answer: unknown) => void;
  readonly failed: (error: unknown) => void;
}

/** Runs jobs in turn, a few milliseconds at a time, and does nothing while it has none. */
export class TimeSlicer {
  readonly #tasks = new Map<number, Task>();
  readonly #sliceMs: number;
  readonly #later: (slice: () => void) => void;
  #isScheduled = false;

  constructor(sliceMs: number, later: (slice: () => void) => void) {
    this.#sliceMs = sliceMs;
    this.#later = later;
  }

  add(id: number, task: Task): void {
    this.#tasks.set(id, task);
    this.#schedule();
  }

  cancel(id: number): void {
    this.#tasks.delete(id);
  }

  #schedule(): void {
    if (this.#isScheduled || this.#tasks.size === 0) return;
    this.#isScheduled = true;
    this.#later(() => {
      this.#isScheduled = false;
      this.#runSlice();
      this.#schedule();
    });
  }

  #runSlice(): void {
    const [id, task] = this.#tasks.entries().next().value ?? [];
    if (id === undefined || !task) return;
    this.#tasks.delete(id);
    const end = performance.now() + this.#sliceMs;
    try {
      let step = task.job.next();
      let partial = step.value;
      while (!step.done && performance.now() < end) {
        step = task.job.next();
        partial = step.value ?? partial;
      }
      if (step.done) task.done(step.value);
      else {
        this.#tasks.set(id, task);
        if (partial !== undefined) task.progress(partial);
      }
    } catch (error) {
      task.failed(error);
    }
  }
}
