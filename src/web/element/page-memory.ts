import { OWN_PAGE } from '../page/own-script';
import { attempt, tabBookmark } from '../storage/local-storage';
import { navigationType } from './links';
import { gamesBeside, keyOf } from './page-games';

type Field = 'named' | 'game' | 'link' | 'steps' | `at ${string}`;

const memories = new WeakMap<Element, PageMemory>();
/** Only the first element to start in a place comes back to it. A later one is the host's new choice. */
const placesStarted = new Set<string>();

/**
 * The page was reloaded, or reached by Back or Forward. A frame is not told that the page around it was reloaded, and
 * goes by the tab's history, which a new visit makes longer than `steps`.
 */
function isReturnToPage(steps: string | undefined): boolean {
  if (window !== window.top && steps === String(history.length)) return true;
  return navigationType() === 'reload' || navigationType() === 'back_forward';
}

/** The game's own page is one place under many addresses, and Back returns to the game that each had. */
const addressField = (): Field | undefined =>
  OWN_PAGE && window === window.top ? `at ${location.search}${location.hash.slice(0, 100)}` : undefined;

/**
 * What one element remembers of its place on a page: which game the host named, which game the player had, and the last
 * link that it opened. That lasts as long as the tab. Elements that share a storage name also keep their games for the
 * next visit, as the latest game in the storage may be the other's.
 */
export class PageMemory {
  /** The player has come back to the page, and the host names the same game as before. */
  readonly isReturn: boolean;
  readonly #element: Element;
  readonly #storage: string | undefined;
  readonly #place: string;
  readonly #tab: ReturnType<typeof tabBookmark> | undefined;
  #game: string | undefined;
  #link: string | undefined;

  /** Without `storage` nothing is stored. `named` stands for the attributes that name a game. */
  constructor(element: Element, storage: string | undefined, named: string) {
    const key = keyOf(element);
    // The game's own page changes its parameters as the player goes on.
    const page = location.pathname + (OWN_PAGE && window === window.top ? '' : location.search);
    this.#element = element;
    this.#storage = storage;
    this.#place = `kosynka-page:${[storage ?? '', key, page].map(encodeURIComponent).join(':')}`;
    memories.set(element, this);
    this.#tab = storage === undefined ? undefined : tabBookmark(storage, key);
    const isBack = storage !== undefined && isReturnToPage(this.#read('steps')) && !placesStarted.has(this.#place);
    if (storage !== undefined) placesStarted.add(this.#place);
    this.isReturn = isBack && this.#read('named') === named && this.#read('game') !== undefined;
    const lasting = storage === undefined ? undefined : attempt(() => localStorage.getItem(this.#place));
    const field = isBack && navigationType() === 'back_forward' ? addressField() : undefined;
    this.#game =
      (field && this.#read(field)) ?? (this.isReturn ? this.#read('game') : this.#tab?.get()) ?? lasting ?? undefined;
    this.setLink(isBack ? this.#read('link') : undefined);
    this.setNamed(named);
    this.noteHistory();
    for (const sharer of this.#sharers()) sharer.#keepForNextVisit();
  }

  #read(field: Field): string | undefined {
    return attempt(() => sessionStorage.getItem(`${this.#place}:${field}`)) ?? undefined;
  }

  #write(field: Field, value: string | undefined): void {
    if (this.#storage === undefined) return;
    const key = `${this.#place}:${field}`;
    attempt(() => (value === undefined ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, value)));
  }

  #sharers(): PageMemory[] {
    if (this.#storage === undefined) return [];
    const all = gamesBeside(this.#element).flatMap((game) => memories.get(game) ?? []);
    return all.filter((other) => other !== this && other.#storage === this.#storage);
  }

  #keepForNextVisit(): void {
    attempt(() => this.#game && localStorage.setItem(this.#place, this.#game));
  }

  readonly bookmark = {
    get: (): string | undefined => this.#game,
    set: (game: string): void => {
      const field = addressField();
      if (field) this.#write(field, game);
      if (this.#storage === undefined || (game === this.#game && this.#read('game') === game)) return;
      const isAnotherGame = game !== this.#game;
      this.#game = game;
      this.#tab?.set(game);
      this.#write('game', game);
      if (isAnotherGame && this.#sharers().length > 0) this.#keepForNextVisit();
    },
  };

  /** The bookmarks of the page's other games in the same storage. */
  readonly otherBookmarks = (): string[] => this.#sharers().flatMap((other) => other.#game ?? []);

  /** Call it again as the page is left. */
  noteHistory(): void {
    this.#write('steps', String(history.length));
  }

  setNamed(named: string): void {
    this.#write('named', named);
  }

  get link(): string | undefined {
    return this.#link;
  }

  setLink(code: string | undefined): void {
    this.#link = code;
    this.#write('link', code);
  }
}
