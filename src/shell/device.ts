import type { Point } from '../gfx/geometry';

/** What is known of the machine and of how it is held. The input router and `Shell` write it; the rest only read. */
export interface Device {
  /** Milliseconds since the start. */
  time: number;
  paused: boolean;
  /** Where the mouse is, while it is over the picture. */
  pointer: Point | undefined;
  /** The keyboard cursor is shown, in place of the pointer. */
  keyboard: boolean;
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
  keyboard: false,
  touchLayout,
  hasTouchButtons: false,
  isSmall: touchLayout,
});
