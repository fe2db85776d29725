import type { Change } from '../records/changes';
import { Draft, type Records } from './draft';
import { applyEntry, type Entry, JOURNAL, Journal } from './journal';
import { COUNTER, COUNTS, LATEST_OF_ALL, MIGRATED, MOVES, OPTIONS, rangeOf, SLOTS } from './keys';
import { LoadedRecords } from './loaded-records';
import { StartCache } from './start-cache';
import { type LocalStore, memoryStore, type Selector, type Store, type Texts } from './store';

/** Where a change that is made now ends up. */
export type StorageKind = 'indexeddb' | 'localstorage' | 'memory';

export interface StorageHost {
  /** Undefined where nothing is to outlast the page. */
  readonly store: Store | undefined;
  readonly now: () => number;
  readonly newId: () => string;
}

const READ_AT_START = [COUNTER, MIGRATED, LATEST_OF_ALL, OPTIONS, SLOTS, COUNTS];
/** Beyond this many keys, the other tabs are told to read everything again. */
const MOST_KEYS_ANNOUNCED = 1000;

/**
 * One tab's view of the stored records. Reads and writes return at once: a write goes into the journal, and `get`
 * shows the journal laid over what has been loaded. The journal is committed behind, one transaction at a time. If
 * another tab got there first, its records are read and the same changes are applied to those.
 */
export class GameStorage implements Records {
  readonly host: StorageHost;
  readonly #store: Store;
  readonly #cache: StartCache;
  readonly #loaded: LoadedRecords;
  readonly #journal: Journal;
  #draft: Draft;
  /** Called when their entry has been committed, or has failed to be. */
  readonly #waiting = new Map<Entry, (kind: StorageKind) => void>();
  readonly #listeners = new Set<() => void>();
  #waitingToOpen: (() => void)[] | undefined = [];
  #state: 'closed' | 'idle' | 'busy' = 'closed';
  #hasFailed = false;
  #hasAskedToPersist = false;

  constructor(host: StorageHost, records?: Map<string, string>) {
    this.host = host;
    this.#store = host.store ?? memoryStore(records);
    this.#cache = new StartCache(this.#store.local);
    this.#loaded = new LoadedRecords(this.#cache);
    this.#journal = new Journal(this.#store.local, host.newId());
    this.#draft = new Draft(this.#loaded);
  }

  get kind(): StorageKind {
    if (!this.host.store) return 'memory';
    if (!this.#hasFailed) return 'indexeddb';
    return this.#journal.isWritten ? 'localstorage' : 'memory';
  }

  get local(): LocalStore {
    return this.#store.local;
  }

  get(key: string): string | undefined {
    return this.#draft.peek(key);
  }

  keys(prefix: string): string[] {
    return this.#draft.keys(prefix);
  }

  /** `listener` is called when the records or `kind` may have changed other than by this tab's `write`. */
  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  /**
   * Until the database replies, `get` shows the start cache and the journal, and nothing is committed. `prepare` then
   * writes whatever must be in place before a game is looked for.
   */
  open(prepare?: () => void): void {
    if (this.#journal.adopt()) this.#rebuild();
    this.#store.database.read(READ_AT_START, (found) => {
      if (found && !found.has(COUNTER)) this.#restoreFromCache();
      this.#state = 'idle';
      this.#noteRead(READ_AT_START, found);
      prepare?.();
      this.#whenCommitted(() => {
        const waiting = this.#waitingToOpen ?? [];
        this.#waitingToOpen = undefined;
        for (const done of waiting) done();
      });
    });
  }

  whenOpen(done: () => void): void {
    if (this.#waitingToOpen) this.#waitingToOpen.push(done);
    else done();
  }

  /** Follows the other tabs. Returns a function that stops. */
  listen(onLocalWrite: (key: string) => void): () => void {
    return this.#store.listen({
      onCommit: (keys) => (keys ? this.#read(keys.filter((key) => this.#loaded.has(key))) : this.refresh()),
      onLocalWrite: (key) => (this.#hasFailed && key.startsWith(JOURNAL) ? this.refresh() : onLocalWrite(key)),
    });
  }

  /** Catches up with whatever other tabs did unannounced, as one does that is closed straight after a move. */
  refresh(): void {
    if (this.#state === 'closed') return;
    this.#journal.adopt();
    this.#rebuild();
    this.#read([...new Set([...READ_AT_START, ...this.#loaded.selectors])], () => this.#commit());
  }

  /** Calls `done` once `get` knows these records, which may be at once, or once the database has failed. */
  load(selectors: readonly Selector[], done: () => void): void {
    const isMissing = (selector: Selector): boolean => !this.#loaded.has(selector);
    this.whenOpen(() => this.#read(selectors.filter(isMissing), done));
  }

  /** Loads the records for the subscribers. It does not ask a database that has failed, as they may ask again. */
  request(selectors: readonly Selector[]): void {
    if (!this.#hasFailed) this.load(selectors, () => {});
  }

  /** `done` is told where the changes have ended up. */
  write(changes: readonly Change[], done?: (kind: StorageKind) => void): void {
    const amended = this.#hasFailed && this.#state === 'idle' ? this.#journal.amend(changes) : undefined;
    const entry = amended ?? this.#journal.add(changes, Math.max(this.host.now(), Number(this.get(COUNTER)) || 0));
    this.#submit(entry, changes, done);
  }

  /** Leaves nothing behind, not even in memory, unless it outlasts the page. */
  writeOrWithdraw(changes: readonly Change[], done: (isKept: boolean) => void): void {
    const entry = this.#journal.add(changes, this.host.now());
    this.#submit(entry, changes, (kind) => {
      const isKept = kind !== 'memory' || !this.host.store;
      if (!isKept) {
        this.#journal.remove([entry]);
        this.#rebuild();
      }
      done(isKept);
    });
  }

  /** For changes that are safe to make twice and will be made again if they are lost, and so need no journal. */
  writeRepeatable(changes: readonly Change[], done?: (kind: StorageKind) => void): void {
    this.#submit(this.#journal.addRepeatable(changes), changes, done);
  }

  /** Calls `done` once all that has been written is committed, or has failed to be. */
  #whenCommitted(done: () => void): void {
    if (this.#journal.entries.length === 0) done();
    else this.writeRepeatable([], done);
  }

  /** Tries again whatever has been refused. */
  retry(): void {
    this.#journal.writeRefused();
    this.#commit();
  }

  /** The player now has something to lose. */
  persist(): void {
    if (!this.#hasAskedToPersist) this.#store.persist();
    this.#hasAskedToPersist = true;
  }

  #submit(entry: Entry, changes: readonly Change[], done: ((kind: StorageKind) => void) | undefined): void {
    applyEntry(this.#draft, { ...entry, changes });
    if (done) this.#waiting.set(entry, done);
    this.#commit();
  }

  #commit(): void {
    const entries = [...this.#journal.entries];
    if (this.#state !== 'idle' || entries.length === 0) return;
    const [reads, writes] = [new Map(this.#draft.reads), new Map(this.#draft.writes)];
    this.#state = 'busy';
    this.#store.database.write(reads, writes, (outcome) => {
      if (outcome === 'committed') this.#noteCommit(entries, writes);
      else if (outcome === 'failed') this.#noteFailure();
      else this.#resolveConflict([...reads.keys()]);
    });
  }

  #noteCommit(entries: readonly Entry[], writes: Texts): void {
    this.#hasFailed = false;
    this.#loaded.noteWrites(writes);
    this.#cache.update(writes, this.#loaded);
    this.#journal.remove(entries);
    this.#rebuild();
    if (writes.size > 0) this.#store.announce(writes.size > MOST_KEYS_ANNOUNCED ? undefined : [...writes.keys()]);
    this.#state = 'idle';
    this.#commit();
    this.#reply(entries);
  }

  #noteFailure(): void {
    this.#hasFailed = true;
    this.#state = 'idle';
    this.#reply([...this.#waiting.keys()]);
  }

  #resolveConflict(keys: readonly string[]): void {
    // Each chunk of moves names the one before it, so reading them one by one would take a round for each.
    const selectors = [...new Set(keys.map((key) => (key.startsWith(MOVES) ? rangeOf(key) : key)))];
    this.#store.database.read(selectors, (found) => {
      if (!found) return this.#noteFailure();
      this.#take(selectors, found);
      this.#state = 'idle';
      return this.#commit();
    });
  }

  #reply(entries: readonly Entry[]): void {
    const { kind } = this;
    for (const entry of entries) {
      const done = this.#waiting.get(entry);
      this.#waiting.delete(entry);
      done?.(kind);
    }
    this.#notify();
  }

  #read(selectors: readonly Selector[], done?: () => void): void {
    if (selectors.length === 0) done?.();
    else {
      this.#store.database.read(selectors, (found) => {
        this.#noteRead(selectors, found);
        done?.();
      });
    }
  }

  #noteRead(selectors: readonly Selector[], found: ReadonlyMap<string, string> | undefined): void {
    if (found) this.#take(selectors, found);
    else this.#hasFailed = true;
    this.#notify();
  }

  #take(selectors: readonly Selector[], found: ReadonlyMap<string, string>): void {
    this.#cache.update(this.#loaded.noteRead(selectors, found), this.#loaded);
    this.#rebuild();
  }

  /** A browser throws away a database that it finds corrupt. The options and the latest games are still in the cache. */
  #restoreFromCache(): void {
    const keys = this.#cache.keys('').filter((key) => key !== MIGRATED);
    const changes = keys.map((key): Change => ({ kind: 'add', key, text: this.#cache.get(key) ?? '' }));
    if (changes.length === 0) return;
    this.#journal.addRepeatable(changes);
    // Sorts it before the changes that build on it.
    this.#journal.adopt();
  }

  #rebuild(): void {
    this.#draft = new Draft(this.#loaded);
    for (const entry of this.#journal.entries) applyEntry(this.#draft, entry);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
