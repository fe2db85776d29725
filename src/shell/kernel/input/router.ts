import { type Click, isSecondClick, isSoonAfter } from '../../../input/gestures';
import type { Input, PointerInput } from '../../../input/input';
import { isBrowserKey, type Key } from '../../../input/keys';
import type { PadInput } from '../../../input/pad';
import type { Commands } from '../commands/commands';
import type { Device } from '../device';
import type { Feedback } from '../feedback';
import { CLOSE_NODE, touchControlsOf } from '../layers/bars';
import { isPress, type Layer } from '../layers/layer';
import type { LayerStack } from '../layers/stack';
import type { Settings } from '../options/settings';
import type { PlayerStorage } from '../session/player-storage';
import type { SessionManager } from '../session/session-manager';
import { inputFromPad } from './pad';
import { Wait } from './wait';

/** A layer that has come up by itself ignores presses until there has been none for this long. */
export const GUARD_MS = 600;
/** Someone who keeps on pressing for this long means it. */
const LONGEST_GUARD_MS = 2500;

/** Signs that someone is there: any input, a press that a layer has had, or a key or button that gives no command, such as Shift. */
export type Activity = 'input' | 'press' | 'presence';

interface Needs {
  readonly device: Device;
  readonly settings: Settings;
  readonly feedback: Feedback;
  readonly storage: PlayerStorage;
  readonly session: SessionManager;
  readonly layers: LayerStack;
  readonly commands: Commands;
}

/** Hands input to the top layer, unless it was meant for another one. */
export class InputRouter {
  readonly wait: Wait;
  readonly #needs: Needs;
  readonly #listeners: ((activity: Activity) => void)[] = [];
  readonly #watchers: ((input: Input) => void)[] = [];
  /** The press in progress, and the layer that gets the rest of it. */
  #press: { readonly layer: Layer | undefined } | undefined;
  #lastClick: (Click & { readonly layer: Layer }) | undefined;
  /** The last press of a button outside the picture, by its place among them. */
  #lastButton: { readonly place: number; readonly time: number; readonly layer: Layer } | undefined;
  #lastKey: { readonly name: string; readonly layer: Layer | undefined } | undefined;
  #guard: { readonly layer: Layer; readonly since: number; until: number } | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.wait = new Wait(needs, { guard: () => this.guard(), route: (key) => this.route(key) });
  }

  subscribe(listener: (activity: Activity) => void): void {
    this.#listeners.push(listener);
  }

  /** The watcher sees all input before any layer does, also what no layer gets. */
  watch(watcher: (input: Input) => void): void {
    this.#watchers.push(watcher);
  }

  note(activity: Activity): void {
    for (const listener of this.#listeners) listener(activity);
  }

  /** Call it when the top layer has come up by itself, as the player may still be pressing for the last one. */
  guard(): void {
    const { time } = this.#needs.device;
    this.#guard = { layer: this.#needs.layers.top, since: time, until: time + GUARD_MS };
  }

  /** Gives the rest of the press in progress to the layer that it has just opened. */
  handOverPress(): void {
    this.#press &&= { layer: this.#needs.layers.top };
  }

  /** Returns whether the input was the game's, so that the browser may keep the rest. */
  route(input: Input): boolean {
    const { device } = this.#needs;
    if (device.pad && isPress(input)) device.pad = undefined;
    return this.#route(input);
  }

  /** A phone's Back. It is meant for whatever is open, so it is neither an echo nor guarded against. */
  goBack(): void {
    this.note('input');
    if (this.#needs.layers.top.closesOnBack) this.#send({ kind: 'activate', id: CLOSE_NODE, touch: true });
  }

  routePad({ button, repeat, layout }: PadInput): void {
    const { device, settings, layers } = this.#needs;
    device.pad = layout;
    // A touch button has no room for the name of a pad's button.
    device.touchLayout = false;
    if (button === 'other') {
      this.note('presence');
      return;
    }
    const input = inputFromPad(settings, layers.top, button, repeat);
    // A stick that is held in a text field may be jammed, and so is no sign of a visitor.
    if (repeat && input.kind === 'text') this.#send(input);
    else this.#route(input);
  }

  #route(input: Input): boolean {
    for (const watcher of this.#watchers) watcher(input);
    if (this.wait.holds(input)) return true;
    if (input.kind === 'key') return this.#routeKey(input);
    if (input.kind === 'pointer') {
      this.#routePointer(input);
      return true;
    }
    this.note('input');
    if (input.kind !== 'activate') return this.#send(input);
    return (input.touch === true && this.#isButtonEcho(input.id)) || this.#isGuarded() || this.#send(input);
  }

  #send(input: Input): boolean {
    const { device, feedback, layers, session } = this.#needs;
    if (!isPress(input)) return layers.top.handleInput(input);
    if (input.kind !== 'pointer') device.keyboard = !(input.kind === 'activate' && input.touch);
    session.startClock();
    if (input.kind !== 'key' || !input.repeat) this.note('press');
    return feedback.countAction(() => layers.top.handleInput(input));
  }

  /** Each press that is ignored keeps the guard up a little longer. */
  #isGuarded(): boolean {
    const guard = this.#guard;
    const { time } = this.#needs.device;
    if (guard?.layer !== this.#needs.layers.top || time >= guard.until) return false;
    guard.until = Math.min(time + GUARD_MS, guard.since + LONGEST_GUARD_MS);
    return true;
  }

  #routeKey(key: Key): boolean {
    const { commands, layers } = this.#needs;
    const command = commands.forKey(key);
    // A key that is jammed down repeats for ever, with nobody there.
    if (!key.repeat) this.note('input');
    if (command?.worksAnywhere) return commands.runShortcut(key);
    if (isBrowserKey(key)) return false;
    if (layers.top.pointerOverlay?.isDragging && key.name !== 'Escape') return true;
    const isHeldOver = key.repeat && (this.#lastKey?.name !== key.name || this.#lastKey.layer !== layers.top);
    // Esc and Undo mean the same on every layer.
    const isIgnored = isHeldOver || (key.name !== 'Escape' && command?.id !== 'undo' && this.#isGuarded());
    if (!key.repeat) this.#lastKey = { name: key.name, layer: isIgnored ? undefined : layers.top };
    return isIgnored ? key.name !== 'Tab' : this.#send(key);
  }

  /** Whether it is the second half of a double click whose first half went to another layer. */
  #isEcho(pointer: PointerInput): boolean {
    const click = this.#lastClick;
    return click?.layer !== this.#needs.layers.top && isSecondClick(click, pointer, this.#needs.device.time);
  }

  /** The same for a button outside the picture, where Menu takes the place of Close. */
  #isButtonEcho(id: string): boolean {
    const { device, layers } = this.#needs;
    const last = this.#lastButton;
    const place = touchControlsOf(this.#needs).buttons.findIndex((button) => button.id === id);
    if (last?.place === place && last.layer !== layers.top && isSoonAfter(last.time, device.time)) return true;
    this.#lastButton = { place, time: device.time, layer: layers.top };
    return false;
  }

  #routePointer(pointer: PointerInput): void {
    const { device, layers } = this.#needs;
    const { phase, x, y, touch } = pointer;
    // Browsers repeat a move when the page changes under a resting mouse.
    if (phase === 'move' && x === device.pointer?.x && y === device.pointer.y) return;
    device.pointer = touch || phase === 'leave' || phase === 'cancel' ? undefined : { x, y };
    if (phase !== 'leave') this.note('input');
    if (phase === 'down' || phase === 'move') device.keyboard = false;
    // Two presses of a button with another between them are no double click.
    if (phase === 'down') this.#lastButton = undefined;
    const layer = layers.top;
    if (phase === 'down') this.#press = { layer: this.#isEcho(pointer) || this.#isGuarded() ? undefined : layer };
    const isDelivered = this.#press ? this.#press.layer === layer : phase === 'move';
    if (phase === 'up' || phase === 'cancel') this.#press = undefined;
    device.isPressed = phase === 'down' || (device.isPressed && phase !== 'up' && phase !== 'cancel');
    if (isDelivered && (phase === 'down' || phase === 'up'))
      this.#lastClick = { point: { x, y }, time: device.time, layer };
    if (isDelivered) this.#send(pointer);
    // Only now, so that nothing changes its size under a press.
    if (phase === 'up') device.touchLayout = touch && !device.pad;
  }
}
