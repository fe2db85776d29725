import { type Point, type Rect, SCREEN } from '../../gfx/geometry';
import type { PadLayout } from '../../input/pad';

/** What is known of the machine and of how it is held. The input router and `Shell` write it; the rest only read. */
export interface Device {
  /** Milliseconds since the start. */
  time: number;
  paused: boolean;
  /** Where the mouse is, while it is over the picture. */
  pointer: Point | undefined;
  /** A finger or a mouse button is down. */
  isPressed: boolean;
  /** The keyboard cursor is shown, in place of the pointer. */
  keyboard: boolean;
  /** Set while the last input was a gamepad's, so that prompts name its buttons. */
  pad: PadLayout | undefined;
  /** The whole picture: wide or upright. It may change at any time, so no layout is kept. */
  screen: Rect;
  /** The picture's box is taller than wide, so the screen is upright unless the player keeps it wide. */
  hasTallBox: boolean;
  /** Controls are sized for fingers. */
  touchLayout: boolean;
  /** The status line's buttons stand outside the picture. */
  hasTouchButtons: boolean;
  /** The picture is shown at well under its own size. */
  isSmall: boolean;
}

export const createDevice = (touchLayout: boolean): Device => ({
  time: 0,
  paused: false,
  pointer: undefined,
  isPressed: false,
  keyboard: false,
  pad: undefined,
  screen: SCREEN,
  hasTallBox: false,
  touchLayout,
  hasTouchButtons: false,
  isSmall: touchLayout,
});
