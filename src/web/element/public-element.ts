// The declarations of `kosynka/element` are made from this file.
import type { Result, Variant, View } from '../../core/public-types';
import type { Language } from '../../words/languages';

export interface KosynkaEventMap {
  'kosynka-change': CustomEvent<{ cause: 'deal' | 'move' | 'undo' | 'redo' | 'repeat' | 'load'; view: View }>;
  /** The player's move brought the last card home. */
  'kosynka-end': CustomEvent<{ view: View }>;
  /** A kiosk was reset for the next visitor. */
  'kosynka-idle': CustomEvent<null>;
  'kosynka-visit': CustomEvent<{ seconds: number; moves: number; games: number; wins: number; lang: Language }>;
  'kosynka-error': CustomEvent<{ code: string; message: string }>;
}

export interface KosynkaGameElement extends HTMLElement {
  /** Settles once the first picture is up. */
  readonly ready: Promise<void>;
  view(): View;
  newGame(variant?: Variant, deal?: string): Result<View>;
  play(move: string): Result<View>;
  undo(): Result<View>;
  redo(): Result<View>;
  repeat(): Result<View>;
  /** The same text as a save file. */
  save(): string;
  load(file: string | Uint8Array): Result<View>;
  /**
   * In client coordinates, the uncovered part of a card at rest. `index` counts from the bottom of the pile, from 0.
   * Without it: the top card, or the empty frame. Throws a `RangeError` if there is no such pile or card.
   */
  locate(pile: string, index?: number): DOMRect;
  /** Stops the playing time, sound and animation. */
  pause(): void;
  resume(): void;
  /** The framebuffer as a 640x480 PNG. */
  screenshot(): Promise<Blob>;
}

declare global {
  interface HTMLElementTagNameMap {
    'kosynka-game': KosynkaGameElement;
  }
  interface GlobalEventHandlersEventMap extends KosynkaEventMap {}
}
