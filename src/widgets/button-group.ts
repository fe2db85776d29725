import type { Rect } from '../gfx/geometry';
import type { AccessibleNode } from '../input/accessible';
import { staysOn, targetAt } from '../input/gestures';
import type { Input, PointerInput } from '../input/input';
import { isPlain, type Key } from '../input/keys';
import type { ButtonLook } from './chrome';
import { isHotKey, plainLabel } from './text';

export interface PlacedButton {
  readonly id: string;
  readonly label: string;
  readonly area: Rect;
  readonly run: () => void;
  /** For a screen reader. */
  readonly aria?: AccessibleNode['aria'];
}

const middleOf = ({ x, width }: Rect): number => x + width / 2;

/** The nearest button of the row above or below, going round. */
function inNextRow(buttons: readonly PlacedButton[], { area: from }: PlacedButton, step: number) {
  const rows = [...new Set(buttons.map(({ area }) => area.y))];
  const y = rows.at((rows.indexOf(from.y) + step) % rows.length);
  const offset = ({ area }: PlacedButton): number => Math.abs(middleOf(area) - middleOf(from));
  return buttons.filter(({ area }) => area.y === y).sort((a, b) => offset(a) - offset(b))[0];
}

/** Owns the focus and the press for a screen that lays out its own buttons, in reading order. */
export class ButtonGroup {
  readonly #buttons: () => readonly PlacedButton[];
  #focus: string;
  #grip: { readonly id: string; readonly inside: boolean } | undefined;

  constructor(buttons: () => readonly PlacedButton[], focus: string) {
    this.#buttons = buttons;
    this.#focus = focus;
  }

  get focus(): string {
    return this.#focus;
  }

  lookOf({ id }: PlacedButton): ButtonLook {
    return { focused: id === this.#focus, pressed: id === this.#grip?.id && this.#grip.inside };
  }

  /** Returns whether the input was meant for a button. */
  handleInput(input: Input): boolean {
    if (input.kind === 'key') return this.#pressKey(input);
    if (input.kind === 'pointer') return this.#point(input);
    return input.kind === 'activate' && this.#run(input.id);
  }

  #run(id: string | undefined): boolean {
    const button = this.#buttons().find((each) => each.id === id);
    if (!button) return false;
    this.#focus = button.id;
    button.run();
    return true;
  }

  #pressKey(key: Key): boolean {
    const buttons = this.#buttons();
    const index = buttons.findIndex(({ id }) => id === this.#focus);
    const focused = buttons[index];
    if (!focused || !isPlain(key)) return false;
    const along = (step: number) => buttons.at((index + step) % buttons.length);
    const neighbours = {
      ArrowLeft: along(-1),
      ArrowRight: along(1),
      Tab: along(key.shift ? -1 : 1),
      ArrowUp: inNextRow(buttons, focused, -1),
      ArrowDown: inNextRow(buttons, focused, 1),
    };
    const next = new Map(Object.entries(neighbours)).get(key.name);
    const chosen = ['Enter', ' '].includes(key.name) ? focused : buttons.find(({ label }) => isHotKey(label, key));
    if (next) this.#focus = next.id;
    else if (!key.repeat) this.#run(chosen?.id);
    return (next ?? chosen) !== undefined;
  }

  #point(pointer: PointerInput): boolean {
    const { phase, secondary } = pointer;
    const grip = this.#grip;
    if (phase === 'down') {
      const button = secondary ? undefined : targetAt(this.#buttons(), pointer);
      this.#grip = button && { id: button.id, inside: true };
      return button !== undefined;
    }
    if (!grip) return false;
    const inside = this.#buttons().some(({ id, area }) => id === grip.id && staysOn(area, pointer));
    this.#grip = phase === 'move' ? { ...grip, inside } : undefined;
    if (phase === 'up' && inside) this.#run(grip.id);
    return true;
  }

  describe(): AccessibleNode[] {
    return this.#buttons().map(({ id, label, area, aria }) => ({
      id,
      role: 'button',
      label: plainLabel(label),
      area,
      aria,
    }));
  }
}
