import type { Rect } from '../gfx/geometry';

/** What every layout is given: the screen, and how it is held. */
export interface ScreenStyle {
  /** 640x480, or 480x640 in a box that is taller than wide. It may change between any two calls. */
  readonly screen: Rect;
  /** For fingers: large text, rows and buttons. */
  readonly touchLayout: boolean;
  /** The status line's buttons stand outside the picture. */
  readonly hasTouchButtons: boolean;
}
