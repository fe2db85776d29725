import type { Rect } from '../gfx/geometry';

/** What a screen reader meets in place of a part of the picture. Pressing it sends an `activate` input with its id. */
export interface AccessibleNode {
  readonly id: string;
  /** An ARIA role. `paragraph` holds its label as text; `textbox` becomes a real input. */
  readonly role: string;
  readonly label: string;
  readonly area: Rect;
  /** ARIA attributes, without their prefix. */
  readonly aria?: Readonly<Record<string, string | boolean | undefined>>;
  readonly field?: { readonly value: string; readonly maxLength: number; readonly numeric: boolean };
  readonly children?: readonly AccessibleNode[];
}

export interface AccessibleTree {
  readonly nodes: readonly AccessibleNode[];
  /** The node that has the focus. Without one it rests on the game as a whole. */
  readonly focus: string | undefined;
}
