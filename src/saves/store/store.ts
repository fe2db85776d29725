// What the stored records need from a browser. Every record is a text under a key.

/** Keys and their texts. Undefined stands for a record that is absent. */
export type Texts = ReadonlyMap<string, string | undefined>;

/** A key, or a prefix that ends in a colon and stands for every key under it. */
export type Selector = string;

export const isRange = (selector: Selector): boolean => selector.endsWith(':');

/** The durable records, which all tabs share. It always replies, and never during the call. */
export interface Database {
  /** Replies with those that exist, or with undefined if it has failed. */
  read(selectors: readonly Selector[], reply: (records: ReadonlyMap<string, string> | undefined) => void): void;
  /** Commits all of `writes`, or nothing. It is a conflict if any record is not as `expected`. */
  write(expected: Texts, writes: Texts, reply: (outcome: 'committed' | 'conflict' | 'failed') => void): void;
}

/** Records that are read and written before the call returns, but may reach the disk much later. It never throws. */
export interface LocalStore {
  get(key: string): string | undefined;
  /** Returns whether it took the text. */
  set(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

export interface StoreListener {
  /** Another tab has committed these keys. Undefined where anything may have changed. */
  onCommit(keys: readonly string[] | undefined): void;
  /** Another tab has written this key of the local store. */
  onLocalWrite(key: string): void;
}

export interface Store {
  readonly database: Database;
  readonly local: LocalStore;
  /** Tells the other tabs of a commit. */
  announce(keys: readonly string[] | undefined): void;
  /** Returns a function that stops listening. */
  listen(listener: StoreListener): () => void;
  /** Asks the browser not to clear the records when it runs short of room. */
  persist(): void;
}

/** Runs the task once the present call has returned. */
export type Later = (task: () => void) => void;

export function memoryDatabase(later: Later, records = new Map<string, string>()): Database {
  const now: Database = {
    read(selectors, reply) {
      const ranges = selectors.filter(isRange);
      const inRanges = ranges.flatMap((range) => [...records.keys()].filter((key) => key.startsWith(range)));
      const keys = [...selectors.filter((key) => records.has(key)), ...inRanges];
      reply(new Map(keys.map((key) => [key, records.get(key) as string])));
    },
    write(expected, writes, reply) {
      for (const [key, text] of expected) if (records.get(key) !== text) return reply('conflict');
      for (const [key, text] of writes) {
        if (text === undefined) records.delete(key);
        else records.set(key, text);
      }
      return reply('committed');
    },
  };
  return {
    read: (...request) => later(() => now.read(...request)),
    write: (...request) => later(() => now.write(...request)),
  };
}

/** A store that lasts as long as the page. */
export const memoryStore = (later: Later, records?: Map<string, string>): Store => ({
  database: memoryDatabase(later, records),
  local: { get: () => undefined, set: () => false, remove: () => {}, keys: () => [] },
  announce: () => {},
  listen: () => () => {},
  persist: () => {},
});
