import type { Point, Rect } from '../../../gfx/geometry';
import type { Palette } from '../../../gfx/palette-file';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import type { PadButton } from '../../../input/pad';
import type { StatusLine } from '../../../widgets/status-line';

/** Something that changes as time passes. */
export interface Timed {
  advance?(ms: number): void;
  /** Milliseconds until its next change, which then causes a redraw. Undefined while it only waits. */
  wakeIn?(): number | undefined;
}

/** The key that each button of a gamepad presses, and what that does. */
export type PadKeys = Partial<Record<PadButton, { readonly shortcut: string; readonly label: string }>>;

/** One thing on the screen, with its own state: the table, a menu, a dialog, a show. */
export interface Layer extends Timed {
  /** Only the top layer gets input. Returns whether it was used, so that the browser may keep the rest. */
  handleInput(input: Input): boolean;
  /** Paints over the layers beneath. */
  paint(surface: Surface): void;
  /** The top layer's description is all that a screen reader meets. */
  describe(): AccessibleTree;

  /** It fills the screen, so the layers beneath are not painted and get no time. */
  readonly isOpaque?: boolean;
  /** A finger may close it by a button outside the picture. */
  readonly isDialog?: boolean;
  /** A phone's Back closes it, where it would otherwise leave the page. */
  readonly closesOnBack?: boolean;
  /** It is animated, and needs every frame. */
  readonly isMoving?: boolean;
  /** The player is in the middle of something, and a dialog that came up now would take input that is meant for it. */
  readonly isBusy?: boolean;
  /** What the status line shows, unless a higher layer says otherwise. */
  status?(): StatusLine;
  /** Only for a layer whose keys follow neither from its status line nor from those of a dialog. */
  padKeys?(): PadKeys;
  palette?(base: Palette): Palette;
  /** Whether a finger there is playing. If not, the page may scroll under it. */
  wantsTouch?(point: Point): boolean;
  /** For a layer on which cards are dragged. */
  readonly pointerOverlay?: PointerOverlay | undefined;
  readonly hidesPointer?: boolean;
  /** Another layer has come up over it. */
  onCover?(): void;
  /** It has left the stack, by its own doing or not. */
  onClose?(): void;
}

/** What moves with the pointer. */
export interface PointerOverlay {
  /** Returns where it has painted. */
  readonly paint: (surface: Surface) => readonly (Rect | undefined)[];
  /** While this and the shell's revision stay the same, so does the picture beneath. Undefined if that is moving. */
  readonly backgroundKey: string | undefined;
  /** The pointer has hold of something, which a stray key must not make it drop. */
  readonly isDragging: boolean;
}

/** A key, a press or a screen reader's click, as against a movement, a release or the wheel. */
export const isPress = (input: Input): boolean =>
  input.kind === 'key' || input.kind === 'activate' || (input.kind === 'pointer' && input.phase === 'down');

/** A press that stops a show. Tab is left to the browser, so that the focus can always leave the game. */
export const endsShow = (input: Input): boolean => isPress(input) && !(input.kind === 'key' && input.name === 'Tab');

export const isEscape = (input: Input): boolean =>
  input.kind === 'key' && (input.name === 'Escape' || input.name === 'Backspace');

/** The description of a layer that any press ends. */
export const wholeScreenButton = (label: string, screen: Rect): AccessibleTree => ({
  nodes: [{ id: 'start', role: 'button', label, area: screen }],
  focus: undefined,
});
