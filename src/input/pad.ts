export type ActionButton = 'play' | 'undo' | 'draw' | 'hint' | 'menu';

export type PadButton = 'up' | 'down' | 'left' | 'right' | ActionButton;

/** `standard`: the browser knows where the buttons are. An arcade board's it only numbers. */
export type PadLayout = 'standard' | 'arcade';

export const BUTTON_NAMES: Readonly<Record<PadLayout, Readonly<Record<ActionButton, string>>>> = {
  standard: { play: 'A', undo: 'B', draw: 'X', hint: 'Y', menu: 'Start' },
  arcade: { play: '1', undo: '2', draw: '3', hint: '4', menu: '5' },
};

export interface PadInput {
  readonly kind: 'pad';
  readonly button: PadButton;
  /** The stick is still held the same way. */
  readonly repeat: boolean;
  readonly layout: PadLayout;
}

/** The part of the browser's `Gamepad` that is read. */
export interface PadState {
  readonly mapping: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

const FACE_BUTTONS: Readonly<Record<number, PadButton>> = { 0: 'play', 1: 'undo', 2: 'draw', 3: 'hint', 9: 'menu' };
const STANDARD_BUTTONS = { ...FACE_BUTTONS, 12: 'up', 13: 'down', 14: 'left', 15: 'right' } as const;
/** A cabinet seldom has ten buttons. */
const ARCADE_BUTTONS = { ...FACE_BUTTONS, 4: 'menu' } as const;

const DIRECTIONS: readonly PadButton[] = ['up', 'down', 'left', 'right'];
/** A stick lets go nearer to its centre than it engages, so that it does not chatter at the edge. */
const TILT = { engages: 0.6, releases: 0.35 };
const REPEAT_MS = { first: 380, next: 130 };

/** One direction at a time: the one already held, else the greater tilt. */
function tiltOf([x = 0, y = 0]: readonly number[], held: (button: PadButton) => boolean): PadButton | undefined {
  const tilts = [-y, y, -x, x];
  const kept = DIRECTIONS.find((direction, index) => held(direction) && (tilts[index] as number) > TILT.releases);
  const greatest = Math.max(...tilts);
  return kept ?? (greatest > TILT.engages ? DIRECTIONS[tilts.indexOf(greatest)] : undefined);
}

/** Returns a function that turns one pad's successive states into presses. Only directions repeat. */
export function padReader(): (state: PadState, now: number) => PadInput[] {
  let repeatsAt = new Map<PadButton, number>();
  return (state, now) => {
    const layout = state.mapping === 'standard' ? 'standard' : 'arcade';
    const buttons: Readonly<Record<number, PadButton>> = layout === 'standard' ? STANDARD_BUTTONS : ARCADE_BUTTONS;
    const before = repeatsAt;
    const held = state.buttons.map(({ pressed }, index) => (pressed ? buttons[index] : undefined));
    const inputs: PadInput[] = [];
    repeatsAt = new Map();
    for (const button of new Set([tiltOf(state.axes, (direction) => before.has(direction)), ...held])) {
      if (!button) continue;
      const due = before.get(button);
      const repeat = due !== undefined;
      const fires = !repeat || (now >= due && DIRECTIONS.includes(button));
      if (fires) inputs.push({ kind: 'pad', button, repeat, layout });
      repeatsAt.set(button, fires ? now + (repeat ? REPEAT_MS.next : REPEAT_MS.first) : due);
    }
    return inputs;
  };
}
