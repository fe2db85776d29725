import type { Records } from './draft';
import { rangeOf } from './keys';
import { isRange, type Selector, type Texts } from './store';

/** The part of the database that this tab has read or written. For the rest it asks `guess`. */
export class LoadedRecords implements Records {
  readonly #texts = new Map<string, string | undefined>();
  readonly #ranges = new Set<Selector>();
  readonly #guess: Records;

  constructor(guess: Records) {
    this.#guess = guess;
  }

  has(selector: Selector): boolean {
    return this.#texts.has(selector) || isIn(this.#ranges, selector);
  }

  get(key: string): string | undefined {
    return this.has(key) ? this.#texts.get(key) : this.#guess.get(key);
  }

  keys(prefix: string): string[] {
    const keys = this.has(prefix) ? [] : this.#guess.keys(prefix);
    for (const key of this.#texts.keys()) if (key.startsWith(prefix)) keys.push(key);
    return keys.filter((key) => this.get(key) !== undefined);
  }

  /** All that would have to be read again. */
  get selectors(): Selector[] {
    return [...this.#ranges, ...[...this.#texts.keys()].filter((key) => !isIn(this.#ranges, key))];
  }

  noteWrites(writes: Texts): void {
    for (const [key, text] of writes) this.#texts.set(key, text);
  }

  /** Returns the text of every key that the read has told about. */
  noteRead(selectors: readonly Selector[], found: ReadonlyMap<string, string>): Texts {
    const ranges = new Set(selectors.filter(isRange));
    const known = ranges.size > 0 ? [...this.#texts.keys()].filter((key) => isIn(ranges, key)) : [];
    const asked = [...known, ...selectors.filter((selector) => !isRange(selector))];
    const texts = new Map<string, string | undefined>(found);
    for (const key of asked) if (!found.has(key)) texts.set(key, undefined);
    for (const range of ranges) this.#ranges.add(range);
    this.noteWrites(texts);
    return texts;
  }
}

/** A range has one colon or two. */
const isIn = (ranges: ReadonlySet<Selector>, key: string): boolean =>
  ranges.has(key.slice(0, key.indexOf(':') + 1)) || ranges.has(rangeOf(key));
