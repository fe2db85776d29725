import { contains, grow } from '../../../gfx/geometry';
import type { Input, PointerInput } from '../../../input/input';
import { isPlain, type Key } from '../../../input/keys';
import type { ScreenStyle } from '../../../widgets/screen-style';
import { isHotKey } from '../../../widgets/text';
import { type Control, layoutPanel, type Panel } from './panel';
import { positionAt } from './timeline';

const PAGE_MOVES = 10;

/** Turns input into a press of one of the panel's controls, or into a seek. It owns the focus and the grip. */
export class PanelInput {
  readonly #seek: (movesMade: number) => void;
  /** The action that the player has moved the focus to. */
  #chosen: string | undefined;
  /** The id of the control under the press in progress, or `timeline`. */
  #grip: string | undefined;

  constructor(seek: (movesMade: number) => void) {
    this.#seek = seek;
  }

  get pressed(): string | undefined {
    return this.#grip;
  }

  /** What Enter presses: the player's choice while it can be used, else `preferred`. */
  focus({ actions, preferred }: Panel): Control | undefined {
    const usable = actions.filter(({ run }) => run);
    return usable.find(({ id }) => id === this.#chosen) ?? usable.find(({ id }) => id === preferred) ?? usable.at(-1);
  }

  /** Returns whether the input was used. */
  handle(panel: Panel, input: Input, style: ScreenStyle): boolean {
    if (input.kind === 'key') return this.#pressKey(panel, input);
    if (input.kind === 'pointer') this.#point(panel, input, style);
    else if (input.kind === 'wheel') this.#seek(panel.timeline.at + input.rows);
    else if (input.kind === 'activate') this.#run(panel, input.id);
    return true;
  }

  #run({ transport, actions }: Panel, id: string | undefined): void {
    this.#chosen = undefined;
    [...transport, ...actions].find((control) => control.id === id)?.run?.();
  }

  #pressKey(panel: Panel, key: Key): boolean {
    if (!isPlain(key)) return false;
    const { first, last, at } = panel.timeline;
    const seeks = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      PageUp: at - PAGE_MOVES,
      PageDown: at + PAGE_MOVES,
      Home: first,
      End: last,
    };
    const presses = { ' ': 'play', Escape: 'close', Backspace: 'close', Enter: this.focus(panel)?.id };
    const target = new Map(Object.entries(seeks)).get(key.name);
    const id =
      new Map(Object.entries(presses)).get(key.name) ?? panel.actions.find(({ label }) => isHotKey(label, key))?.id;
    if (target !== undefined) this.#seek(target);
    else if (key.name === 'ArrowUp' || key.name === 'ArrowDown')
      this.#moveFocus(panel, key.name === 'ArrowUp' ? -1 : 1);
    else if (id === undefined) return false;
    else if (!key.repeat) this.#run(panel, id);
    return true;
  }

  #moveFocus(panel: Panel, step: number): void {
    const usable = panel.actions.filter(({ run }) => run);
    const index = usable.findIndex(({ id }) => id === this.focus(panel)?.id);
    this.#chosen = usable.at((index + step) % usable.length)?.id;
  }

  #point(panel: Panel, pointer: PointerInput, style: ScreenStyle): void {
    const { controls, timeline } = layoutPanel(panel, style);
    const over = controls.find(({ area }) => contains(grow(area, 2), pointer))?.control;
    if (pointer.phase === 'down' && !pointer.secondary) {
      // A finger gets more than the bar's own height.
      const isOnTimeline = !over && contains(grow(timeline, pointer.touch ? 24 : 6), pointer);
      this.#grip = isOnTimeline ? 'timeline' : over?.run && over.id;
    }
    const grip = this.#grip;
    if (pointer.phase === 'up' || pointer.phase === 'cancel') this.#grip = undefined;
    if (pointer.phase === 'cancel') return;
    if (grip === 'timeline') this.#seek(positionAt(panel.timeline, timeline, pointer.x));
    else if (pointer.phase === 'up' && over && over.id === grip) this.#run(panel, grip);
  }
}
