export interface Records {
  get(key: string): string | undefined;
  /** Of the records that have been loaded. */
  keys(prefix: string): string[];
}

/**
 * Changes laid over the stored records. It notes what each change has read, so that the commit can check that no
 * other tab has written there since (optimistic concurrency control).
 */
export class Draft implements Records {
  readonly reads = new Map<string, string | undefined>();
  readonly writes = new Map<string, string | undefined>();
  readonly #base: Records;

  constructor(base: Records) {
    this.#base = base;
  }

  /** Reads without making the commit depend on it. */
  peek(key: string): string | undefined {
    return this.writes.has(key) ? this.writes.get(key) : this.#base.get(key);
  }

  get(key: string): string | undefined {
    if (this.writes.has(key)) return this.writes.get(key);
    if (!this.reads.has(key)) this.reads.set(key, this.#base.get(key));
    return this.reads.get(key);
  }

  /** Undefined deletes the record. */
  set(key: string, text: string | undefined): void {
    if (this.get(key) !== text) this.writes.set(key, text);
  }

  keys(prefix: string): string[] {
    const written = [...this.writes.keys()].filter((key) => key.startsWith(prefix));
    return [...new Set([...this.#base.keys(prefix), ...written])].filter((key) => this.peek(key) !== undefined);
  }
}
