import type { Key } from './keys';

export interface PointerInput {
  readonly kind: 'pointer';
  /** `cancel`: the browser took the gesture away. `leave`: the mouse left the picture. */
  readonly phase: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  /** In game pixels. During a drag it may lie outside the screen. */
  readonly x: number;
  readonly y: number;
  readonly touch: boolean;
  /** The right mouse button. */
  readonly secondary?: boolean;
}

export type Input =
  | PointerInput
  | Key
  | { readonly kind: 'wheel'; readonly rows: number }
  /** The whole content of the text field. The browser does the editing, so every input method works. */
  | { readonly kind: 'text'; readonly value: string; readonly start: number; readonly end: number }
  /**
   * A screen reader has pressed a node of the accessible tree, or, with `touch`, a finger a button outside the picture.
   * `byKey`: with a key that reached the page as a key.
   */
  | { readonly kind: 'activate'; readonly id: string; readonly touch?: boolean; readonly byKey?: boolean };
