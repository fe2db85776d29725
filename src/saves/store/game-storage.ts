import type { Change } from '../records/changes';
import { Draft, type Records } from './draft';
import { applyEntry, type Entry, forgetOldWriters, JOURNAL, Journal } from './journal';
import {
  ASKED_TO_PERSIST,
  COUNTER,
  COUNTS,
  DATABASE_ID,
  LATEST_OF_ALL,
  MIGRATED,
  MOVES,
  OPTIONS,
  rangeOf,
  SLOTS,
  WRITERS,
} from './keys';
import { LoadedRecords } from './loaded-records';
import { restoreChanges } from './restore';
import { StartCache } from './start-cache';
import { type Later, type LocalStore, memoryStore, type Selector, type Store, type Texts } from './store';

/** Where a change that is made now ends up. */
export type StorageKind = 'indexeddb' | 'localstorage' | 'memory';

export interface StorageHost {
  /** Undefined where nothing is to outlast the page. */
  readonly store: Store | undefined;
  readonly later: Later;
  readonly now: () => number;
  readonly newId: () => string;
}

const READ_AT_START = [COUNTER, MIGRATED, LATEST_OF_ALL, OPTIONS, SLOTS, COUNTS, WRITERS];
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
  #loaded: LoadedRecords;
  readonly #journal: Journal;
  #draft: Draft;
  /** Called when their entry has been committed, or has failed to be. */
  readonly #waiting = new Map<Entry, (kind: StorageKind) => void>();
  readonly #listeners = new Set<() => void>();
  #waitingToOpen: (() => void)[] | undefined = [];
  #state: 'closed' | 'idle' | 'busy' = 'closed';
  #hasFailed = false;

  constructor(host: StorageHost, records?: Map<string, string>) {
    this.host = host;
    this.#store = host.store ?? memoryStore(host.later, records);
    this.#cache = new StartCache(this.#store.local);
    this.#loaded = new LoadedRecords(this.#cache);
    if (!host.store && records) this.#loaded.noteWrites(records);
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
    // With the records that the journal changes, as the database may have taken its entries already.
    this.#read([...READ_AT_START, ...this.#draft.reads.keys()], (isRead) => {
      this.#state = 'idle';
      const finish = (): void => {
        const waiting = this.#waitingToOpen ?? [];
        this.#waitingToOpen = undefined;
        for (const done of waiting) done();
      };
      prepare?.();
      // A database that has just kept the tab waiting is not asked again until there is something new.
      if (!isRead || this.#journal.entries.length === 0) finish();
      else this.writeRepeatable([], finish);
      const old = isRead ? forgetOldWriters(this, this.#journal.entries) : [];
      if (old.length > 0) this.writeRepeatable(old);
    });
  }

  protected whenOpen(done: () => void): void {
    if (this.#waitingToOpen) this.#waitingToOpen.push(done);
    else done();
  }

  /** Follows the other tabs. Returns a function that stops. */
  listen(onLocalWrite: (key: string) => void): () => void {
    return this.#store.listen({
      onCommit: (keys) => {
        // A writer's note may be newer than these records, and would then hide journal entries that they lack.
        const known = keys?.filter((key) => this.#loaded.has(key) && !key.startsWith(WRITERS));
        if (!known) this.refresh();
        else if (known.length > 0) this.#read(known);
      },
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

  /** Whether these records have been read. They are then kept up to date. */
  has(selector: Selector): boolean {
    return this.#loaded.has(selector);
  }

  /** Replies later. With `isKnown`, `get` and `keys` have all of these records; without, they must not be believed. */
  load(selectors: readonly Selector[], done: (isKnown: boolean) => void): void {
    const missing = (): Selector[] => selectors.filter((selector) => !this.#loaded.has(selector));
    // Where no database has ever taken a change, the journal has them all.
    const isKnown = (): boolean => missing().length === 0 || this.#loaded.get(COUNTER) === undefined;
    const attempt = (): void =>
      // The read may find that the database has been cleared, which forgets what was loaded before.
      this.#read(missing(), (isRead) => (isRead && missing().length > 0 ? attempt() : done(isKnown())));
    this.whenOpen(attempt);
  }

  /** As `load`, for one who can make do with the start cache. It does not wait for a database that has failed. */
  tryToLoad(selectors: readonly Selector[], done: () => void): void {
    this.whenOpen(() => (this.#hasFailed ? this.host.later(done) : this.load(selectors, done)));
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

  /** Tries again whatever has been refused. */
  retry(): void {
    this.#journal.writeRefused();
    this.#commit();
  }

  /** Asks the browser to keep the records. Firefox puts the question to the player, so it is asked only once. */
  persist(): void {
    this.tryToLoad([ASKED_TO_PERSIST], () => {
      if (this.get(ASKED_TO_PERSIST)) return;
      this.#store.persist();
      this.writeRepeatable([{ kind: 'set', key: ASKED_TO_PERSIST, text: 'true' }]);
    });
  }

  #submit(entry: Entry, changes: readonly Change[], done: ((kind: StorageKind) => void) | undefined): void {
    applyEntry(this.#draft, { ...entry, changes });
    if (done) this.#waiting.set(entry, done);
    this.#commit();
  }

  #commit(): void {
    const entries = [...this.#journal.entries];
    if (this.#state !== 'idle' || entries.length === 0) return;
    // Every commit depends on the database's id, and so finds out if the database has been cleared.
    this.#draft.set(DATABASE_ID, this.#draft.get(DATABASE_ID) ?? this.host.newId());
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
    this.#read(selectors, (isRead) => {
      if (!isRead) return this.#noteFailure();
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

  #read(selectors: readonly Selector[], done?: (isRead: boolean) => void): void {
    const all = [...selectors, DATABASE_ID, COUNTER];
    this.#store.database.read(all, (found) => {
      const isCleared = found !== undefined && this.#isCleared(found);
      if (isCleared) this.#restore();
      if (found) this.#cache.update(this.#loaded.noteRead(all, found), this.#loaded);
      // Only a commit shows that a database which has refused one works again.
      this.#hasFailed = !found || (this.#hasFailed && this.#journal.entries.length > 0);
      if (found) this.#rebuild();
      if (isCleared) this.#read(READ_AT_START, () => this.#commit());
      this.#notify();
      done?.(found !== undefined);
    });
  }

  /** The player may clear the site's data while a tab is open, and a browser throws away a corrupt database. */
  #isCleared(found: ReadonlyMap<string, string>): boolean {
    const id = this.#loaded.get(DATABASE_ID);
    return id === undefined
      ? this.#loaded.get(COUNTER) !== undefined && !found.has(COUNTER)
      : id !== found.get(DATABASE_ID);
  }

  #restore(): void {
    this.#journal.addRepeatable(restoreChanges(this.#loaded), true);
    this.#loaded = new LoadedRecords(this.#cache);
  }

  #rebuild(): void {
    this.#draft = new Draft(this.#loaded);
    for (const entry of this.#journal.entries) applyEntry(this.#draft, entry);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
