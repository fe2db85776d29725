import type { Records } from './draft';
import { COUNTER, GAMES, LATEST, LATEST_OF_ALL, MIGRATED, MOVES, movesPrefix, OPTIONS } from './keys';
import type { LocalStore, Texts } from './store';

export const START_CACHE = 'start:';
const RECENT = `${START_CACHE}recent`;
const RECENT_GAMES = 20;

/** The id of the game that a record belongs to, or points at. */
function gameOf(key: string, text: string | undefined): string | undefined {
  if (key.startsWith(LATEST)) return text;
  return key.startsWith(GAMES) || key.startsWith(MOVES) ? key.split(':')[1] : undefined;
}

/**
 * A copy, in the local store, of the options and the latest games, so that the first picture does not wait for the
 * database. After a crash it may be out of date. Nothing is committed on its word alone.
 */
export class StartCache implements Records {
  readonly #local: LocalStore;

  constructor(local: LocalStore) {
    this.#local = local;
  }

  get(key: string): string | undefined {
    return this.#local.get(START_CACHE + key);
  }

  keys(prefix: string): string[] {
    const keys = this.#local.keys().filter((key) => key.startsWith(START_CACHE + prefix) && key !== RECENT);
    return keys.map((key) => key.slice(START_CACHE.length));
  }

  /** Takes what it needs of records that the database has just confirmed. `all` has them and any others. */
  update(texts: Texts, all: Records): void {
    const recent = this.#local.get(RECENT)?.split(' ') ?? [];
    const latest = texts.get(LATEST_OF_ALL);
    if (latest !== undefined && latest !== recent[0]) this.#addRecent(latest, recent, all);
    for (const [key, text] of texts) {
      const game = gameOf(key, text);
      const isGeneral = key === COUNTER || key === MIGRATED || key.startsWith(OPTIONS);
      if (isGeneral || (game !== undefined && (game === latest || recent.includes(game)))) this.#set(key, text);
      else if (key.startsWith(LATEST)) this.#set(key, undefined);
    }
  }

  #addRecent(id: string, recent: readonly string[], all: Records): void {
    const kept = [id, ...recent.filter((other) => other !== id)].slice(0, RECENT_GAMES);
    if (!this.#local.set(RECENT, kept.join(' '))) return;
    for (const key of this.keys('')) {
      const game = gameOf(key, key.startsWith(LATEST) ? this.get(key) : undefined);
      if (game !== undefined && !kept.includes(game)) this.#set(key, undefined);
    }
    for (const key of [GAMES + id, ...all.keys(movesPrefix(id))]) this.#set(key, all.get(key));
  }

  #set(key: string, text: string | undefined): void {
    if (this.get(key) === text) return;
    if (text === undefined || !this.#local.set(START_CACHE + key, text)) this.#local.remove(START_CACHE + key);
  }
}
