import type { Point } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import type { AccessibleNode } from '../../input/accessible';
import type { Input } from '../../input/input';
import type { StatusLine } from '../../widgets/status-line';
import type { Command } from './commands/commands';
import type { Timed } from './layers/layer';

/** Something that a feature puts on the player's table, over the cards. It gets input before they do. */
export interface TableOverlay {
  /** Returns whether the input was used. */
  handleInput(input: Input): boolean;
  paint?(surface: Surface): void;
  describe?(): AccessibleNode[];
  wantsTouch?(point: Point): boolean;
}

/** What a feature adds to the kernel. */
export interface Feature extends Timed {
  readonly commands?: readonly Command[];
  readonly overlay?: TableOverlay;
  /** Returns the table's status line with what the feature has to say in it. */
  status?(line: StatusLine): StatusLine;
  /** The table is up. */
  start?(): void;
  /** Follows each input, timer and reply of the host's. */
  afterChange?(): void;
  /** Ends whatever is under way. The feature may be used again afterwards. */
  stop?(): void;
}
