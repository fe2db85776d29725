export type ActionButton = 'play' | 'undo' | 'draw' | 'hint' | 'menu';

export type PadButton = 'up' | 'down' | 'left' | 'right' | ActionButton;

/** `standard`: the buttons have letters and fixed places. Those of an arcade board have only numbers. */
export type PadLayout = 'standard' | 'arcade';

export const BUTTON_NAMES: Readonly<Record<PadLayout, Readonly<Record<ActionButton, string>>>> = {
  standard: { play: 'A', undo: 'B', draw: 'X', hint: 'Y', menu: 'Start' },
  arcade: { play: '1', undo: '2', draw: '3', hint: '4', menu: '5' },
};

export interface PadInput {
  readonly kind: 'pad';
  /** `other`: a button that does nothing in the game, but shows that someone is there. */
  readonly button: PadButton | 'other';
  /** The stick is still held the same way. */
  readonly repeat: boolean;
  readonly layout: PadLayout;
}

/** The part of the browser's `Gamepad` that is read. */
export interface PadState {
  readonly id: string;
  readonly mapping: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

type Buttons = Readonly<Record<number, PadButton>>;

const FACE_BUTTONS: Buttons = { 0: 'play', 1: 'undo', 2: 'draw', 3: 'hint', 9: 'menu' };
const STANDARD_CROSS: Buttons = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
/** A cabinet seldom has ten buttons. */
const ARCADE_MENU: Buttons = { 4: 'menu' };
/**
 * The common DragonRise arcade board, as Chromium names it. Chromium calls its mapping standard, but only turns its hat
 * into a cross, and leaves its twelve buttons in the board's own order.
 */
const DRAGONRISE = /Vendor: 0079 Product: 0006/;
/** Where a pad that the browser does not know has its cross or its stick, as one value. */
const HAT_AXIS = 9;

const DIRECTIONS: readonly PadButton[] = ['up', 'down', 'left', 'right'];
/** A stick lets go nearer to its centre than it engages, so that it does not chatter at the edge. */
const TILT = { engages: 0.6, releases: 0.35 };
const REPEAT_MS = { first: 380, next: 130 };

/** A hat goes clockwise from -1 (up) to 1 in sevenths of that span. At rest it is above 1, and before its first report 0. */
function tiltOfHat(value = 0): number[] | undefined {
  const step = (value + 1) * 3.5;
  if (value > 1.1 || Math.abs(step - Math.round(step)) > 0.2) return undefined;
  const angle = (Math.round(step) * Math.PI) / 4;
  return [Math.sin(angle), -Math.cos(angle)];
}

/** One direction at a time: the one already held, else the greater tilt. */
function tiltOf([x = 0, y = 0]: readonly number[], held: (button: PadButton) => boolean): PadButton | undefined {
  const tilts = [-y, y, -x, x];
  const kept = DIRECTIONS.find((direction, index) => held(direction) && (tilts[index] as number) > TILT.releases);
  const greatest = Math.max(...tilts);
  return kept ?? (greatest > TILT.engages ? DIRECTIONS[tilts.indexOf(greatest)] : undefined);
}

/** Returns a function that turns one pad's successive states into presses. Only directions repeat. */
export function padReader(): (state: PadState, now: number) => PadInput[] {
  /** What is held: a button by its meaning, or by its number if it has none. */
  let repeatsAt = new Map<PadButton | number, number>();
  return ({ id, mapping, buttons, axes }, now) => {
    const isMapped = mapping === 'standard';
    const layout = isMapped && !DRAGONRISE.test(id) ? 'standard' : 'arcade';
    const meanings = { ...FACE_BUTTONS, ...(isMapped && STANDARD_CROSS), ...(layout === 'arcade' && ARCADE_MENU) };
    const before = repeatsAt;
    const tilt = tiltOf((!isMapped && tiltOfHat(axes[HAT_AXIS])) || axes, (direction) => before.has(direction));
    const pressed = buttons.flatMap(({ pressed }, index) => (pressed ? (meanings[index] ?? index) : []));
    const inputs: PadInput[] = [];
    repeatsAt = new Map();
    for (const held of new Set([...(tilt ? [tilt] : []), ...pressed])) {
      const button = typeof held === 'number' ? 'other' : held;
      const due = before.get(held);
      const repeat = due !== undefined;
      const fires = !repeat || (now >= due && DIRECTIONS.some((direction) => direction === button));
      if (fires) inputs.push({ kind: 'pad', button, repeat, layout });
      repeatsAt.set(held, fires ? now + (repeat ? REPEAT_MS.next : REPEAT_MS.first) : due);
    }
    return inputs;
  };
}
