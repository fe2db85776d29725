import type { View } from '../../core/public-types';
import type { Size } from '../../gfx/geometry';
import type { Bookmark, Wish } from '../../saves/choose-game';
import type { Later, Store } from '../../saves/store/store';
import type { Answers, Question } from '../../solver/questions';
import type { SoundName } from '../../sound/tunes';
import type { Language } from '../../words/languages';

export type ChangeCause = 'deal' | 'move' | 'undo' | 'redo' | 'repeat' | 'load';

/** What one visitor to a kiosk did. */
export interface VisitSummary {
  readonly seconds: number;
  readonly moves: number;
  readonly games: number;
  readonly wins: number;
  readonly lang: Language;
}

/** The element's events, without their prefix. */
export type ShellEvent =
  | { readonly name: 'change'; readonly detail: { readonly cause: ChangeCause; readonly view: View } }
  | { readonly name: 'end'; readonly detail: { readonly view: View } }
  | { readonly name: 'idle'; readonly detail?: undefined }
  | { readonly name: 'visit'; readonly detail: VisitSummary }
  | { readonly name: 'error'; readonly detail: { readonly code: string; readonly message: string } };

/** What the host knows of the element's place on its page. */
export interface PlaceMemory {
  /** Tells the element from the page's others, from one visit to the next. */
  readonly seat: string;
  /** The game that the tab had here, if the player has come back by a reload or by Back. */
  readonly returnTo: Bookmark | undefined;
  /** The page's other elements in the same store, and the game that each has now. */
  readonly others: () => NonNullable<Wish['others']>;
  /** Notes the game in hand, for a return. */
  readonly remember: (game: Bookmark) => void;
  /** What `rememberLesson` was last told here, if the player has come back. */
  readonly returnToLesson: string | undefined;
  readonly rememberLesson: (place: string | undefined) => void;
}

/** All that the shell needs from the world. The browser supplies one, and the tests another. */
export interface Host {
  /** Undefined where nothing is to be stored. */
  readonly store: Store | undefined;
  readonly memory: PlaceMemory;
  /** Set where the browser is known to clear the store: when it closes, or after a week without a visit. */
  readonly storageLife?: 'session' | 'week' | undefined;
  readonly later: Later;
  readonly language: () => Language;
  readonly prefersReducedMotion: () => boolean;
  /** Whether the picture can be shown on a CRT. */
  readonly canShowTube: () => boolean;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** From 0 up to 1. */
  readonly random: () => number;
  readonly emit: (event: ShellEvent) => void;
  /** Replies later, never during the call. Returns a function that cancels. */
  readonly ask: <Kind extends keyof Answers>(
    question: Question<Kind>,
    reply: (answer: Answers[Kind]) => void,
    /** Gets what a long search has found so far. */
    progress?: (partial: Answers[Kind]) => void,
  ) => () => void;
  /** Replies later, with four bytes (RGBA) for each pixel of a PNG that is scaled to `size`, or with none if it is damaged. */
  readonly decodePng: (
    png: Uint8Array<ArrayBuffer>,
    size: Size,
    reply: (rgba: Uint8ClampedArray | undefined) => void,
  ) => void;
  readonly playSound: (name: SoundName, volume: number) => void;
  readonly stopSounds: () => void;
  readonly announce: (text: string) => void;
  readonly download: (name: string, text: string) => void;
  /** A download may be dropped without a word. */
  readonly mayBlockDownloads?: boolean;
  /** The chosen file comes back through `Shell.inbox`. */
  readonly pickFile: () => void;
  readonly linkTo: (code: string) => string;
  /** Hands the text to the system's share sheet. Calls `unavailable` if there is none, and not if the player cancels. */
  readonly share: (text: string, unavailable: () => void) => void;
  readonly copy: (text: string, done: (copied: boolean) => void) => void;
  readonly toggleFullScreen: (refused: () => void) => void;
}
