import type { Bookmark } from '../../saves/choose-game';
import type { PlaceMemory } from '../../shell/index';
import { OWN_PAGE } from '../page/own-script';
import { attempt } from '../storage/local-storage';
import { readAttributes } from './attributes';
import { navigationType } from './links';
import { gamesBeside, keyOf } from './page-games';

type Field = 'named' | 'game' | 'link' | 'lesson' | 'steps' | `at ${string}`;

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
 * What one element remembers of its place on a page, for as long as the tab lasts: which game the host named, which game
 * the player had, how far a lesson had come, and the last link that it opened.
 */
export class PageMemory implements PlaceMemory {
  readonly seat: string;
  readonly returnTo: Bookmark | undefined;
  readonly returnToLesson: string | undefined;
  /** The id of the game in hand. */
  game: string | undefined;
  readonly #element: Element;
  readonly #storage: string | undefined;
  readonly #place: string;
  #link: string | undefined;

  /** Without `storage` nothing is stored. `named` stands for the attributes that name a game. */
  constructor(element: Element, storage: string | undefined, named: string) {
    // The game's own page changes its parameters as the player goes on.
    const page = location.pathname + (OWN_PAGE && window === window.top ? '' : location.search);
    this.seat = keyOf(element);
    this.#element = element;
    this.#storage = storage;
    this.#place = `kosynka-page:${[storage ?? '', this.seat, page].map(encodeURIComponent).join(':')}`;
    memories.set(element, this);
    const isBack = storage !== undefined && isReturnToPage(this.#read('steps')) && !placesStarted.has(this.#place);
    if (storage !== undefined) placesStarted.add(this.#place);
    const field = isBack && navigationType() === 'back_forward' ? addressField() : undefined;
    const isSameName = isBack && this.#read('named') === named;
    const [id, tag] = ((field && this.#read(field)) ?? (isSameName ? this.#read('game') : undefined))?.split(' ') ?? [];
    this.returnTo = id ? { id, tag } : undefined;
    this.game = id;
    this.returnToLesson = isBack ? this.#read('lesson') : undefined;
    this.rememberLesson(this.returnToLesson);
    this.setLink(isBack ? this.#read('link') : undefined);
    this.setNamed(named);
    this.noteHistory();
  }

  #read(field: Field): string | undefined {
    return attempt(() => sessionStorage.getItem(`${this.#place}:${field}`)) ?? undefined;
  }

  #write(field: Field, value: string | undefined): void {
    if (this.#storage === undefined) return;
    const key = `${this.#place}:${field}`;
    attempt(() => (value === undefined ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, value)));
  }

  /** Those that show their title picture too, which have no game yet. */
  readonly others: PlaceMemory['others'] = () =>
    gamesBeside(this.#element)
      .filter((other) => other !== this.#element && this.#storage && readAttributes(other).storage === this.#storage)
      .map((other) => ({ seat: keyOf(other), id: memories.get(other)?.game }));

  readonly remember = ({ id, tag }: Bookmark): void => {
    const field = addressField();
    this.game = id;
    for (const each of field ? [field, 'game' as const] : ['game' as const]) this.#write(each, `${id} ${tag}`);
  };

  readonly rememberLesson = (place: string | undefined): void => this.#write('lesson', place);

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
