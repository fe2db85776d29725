import { applyChange, type Change, combined } from '../records/changes';
import { Draft, type Records } from './draft';
import { WRITERS } from './keys';
import type { LocalStore } from './store';

export const JOURNAL = 'journal:';
const VERSION = 1;

/** Changes that are committed together. */
export interface Entry {
  /** In the local store. Absent for changes that can be made again from their source. */
  readonly key?: string;
  readonly writer: string;
  /** Counts the writer's entries. The database notes the last that it took, so any tab may offer an entry again. */
  readonly number: number;
  /** Puts the entries of several writers in order. */
  readonly order: number;
  readonly changes: readonly Change[];
}

export function applyEntry(draft: Draft, { key, writer, number, changes }: Entry): void {
  if (key !== undefined) {
    if (Number(draft.get(WRITERS + writer)) >= number) return;
    draft.set(WRITERS + writer, String(number));
  }
  for (const change of changes) applyChange(draft, change);
}

/** An entry may be offered again soon after its commit, by a slow tab or after a crash, but not this many tabs later. */
const WRITERS_KEPT = 20;

/** Drops the notes of the tabs that were opened longest ago. A writer's name starts with the time of its start. */
export function forgetOldWriters(records: Records, entries: readonly Entry[]): Change[] {
  const needed = new Set(entries.map(({ writer }) => WRITERS + writer));
  const old = records.keys(WRITERS).sort().slice(0, -WRITERS_KEPT);
  return old.filter((key) => !needed.has(key)).map((key) => ({ kind: 'set', key }));
}

const NO_RECORDS: Records = { get: () => undefined, keys: () => [] };

/** Returns undefined for an entry that is damaged or newer, which is left where it is. */
function readEntry(key: string, text: string): Entry | undefined {
  try {
    const { version, writer, number, order, changes } = JSON.parse(text);
    const entry = { key, writer: String(writer), number: Number(number), order: Number(order), changes };
    applyEntry(new Draft(NO_RECORDS), entry);
    return version === VERSION && entry.number > 0 && entry.order >= 0 ? entry : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The changes that the database has not committed yet. Each is in the local store meanwhile, where the next tab finds
 * it if this one is closed first. Without a database they stay there, and are the stored data.
 */
export class Journal {
  readonly #local: LocalStore;
  readonly #writer: string;
  #entries: Entry[] = [];
  /** Those that the local store has not taken. */
  readonly #refused = new Set<Entry>();
  #count = 0;
  #order = 0;

  constructor(local: LocalStore, writer: string) {
    this.#local = local;
    this.#writer = writer;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** Whether the local store holds every entry. */
  get isWritten(): boolean {
    return this.#refused.size === 0;
  }

  add(changes: readonly Change[], time: number): Entry {
    const number = ++this.#count;
    this.#order = Math.max(this.#order + 1, time);
    const entry = {
      key: `${JOURNAL}${this.#writer}:${number}`,
      writer: this.#writer,
      number,
      order: this.#order,
      changes,
    };
    this.#entries.push(entry);
    this.#refused.add(entry);
    this.writeRefused();
    return entry;
  }

  /** With `isFirst`, the other entries build on it. */
  addRepeatable(changes: readonly Change[], isFirst = false): Entry {
    const entry = { writer: this.#writer, number: 0, order: 0, changes };
    this.#entries.splice(isFirst ? 0 : this.#entries.length, 0, entry);
    return entry;
  }

  /** Folds the changes into the last entry where it can, so that a journal with no database grows slowly. */
  amend(changes: readonly Change[]): Entry | undefined {
    const last = this.#entries.at(-1);
    const both = last?.writer === this.#writer && last.key ? combined(last.changes, changes) : undefined;
    if (!last || !both) return undefined;
    const entry = { ...last, number: ++this.#count, changes: both };
    this.#entries.splice(-1, 1, entry);
    this.#refused.delete(last);
    this.#refused.add(entry);
    this.writeRefused();
    return entry;
  }

  /** In order, and no further than the first refusal: a tab that commits an entry passes over all before it. */
  writeRefused(): void {
    for (const entry of this.#refused) {
      const { key = '', ...fields } = entry;
      if (!this.#local.set(key, JSON.stringify({ version: VERSION, ...fields }))) return;
      this.#refused.delete(entry);
    }
  }

  remove(entries: readonly Entry[]): void {
    const gone = new Set(entries);
    this.#entries = this.#entries.filter((entry) => !gone.has(entry));
    for (const entry of entries) {
      this.#refused.delete(entry);
      if (entry.key) this.#local.remove(entry.key);
    }
  }

  /** Takes in the entries of other tabs, open or closed. Returns whether there are any. */
  adopt(): boolean {
    const keys = this.#local.keys().filter((key) => key.startsWith(JOURNAL));
    const found = keys.flatMap((key) => readEntry(key, this.#local.get(key) ?? '') ?? []);
    const theirs = new Map(found.filter(({ writer }) => writer !== this.#writer).map((entry) => [entry.key, entry]));
    const others = this.#entries.filter(({ key }) => !theirs.has(key));
    this.#entries = [...others, ...theirs.values()].sort((a, b) => a.order - b.order);
    this.#order = Math.max(this.#order, this.#entries.at(-1)?.order ?? 0);
    return theirs.size > 0;
  }
}
