/** Counts the tasks that may yet change which game is on the table, such as a lookup in the database. */
export class Pending {
  #count = 0;
  #waiting: (() => void)[] = [];

  get isDone(): boolean {
    return this.#count === 0;
  }

  add(task: (finish: () => void) => void): void {
    this.#count++;
    task(() => {
      if (--this.#count === 0) for (const done of this.#waiting.splice(0)) done();
    });
  }

  whenDone(done: () => void): void {
    if (this.#count === 0) done();
    else this.#waiting.push(done);
  }
}
