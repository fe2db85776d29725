import type { Input } from '../../input/input';
import type { ShellEvent } from '../../shell/host';
import { secondsLeft } from '../../shell/kiosk';
import { type App, advance, handleInput, recover, setPaused, wakeIn } from '../../shell/shell';
import type { Audio } from '../audio/audio';
import type { DomView } from './dom-view';
import { FrameScheduler } from './frame-scheduler';

/** After an error in drawing, the next try waits this long, so that a lasting fault does not spin. */
const RETRY_MS = 1000;

export interface FrameLoopParts {
  readonly element: HTMLElement;
  readonly app: () => App;
  readonly dom: () => DomView | undefined;
  readonly audio: () => Audio | undefined;
}

/** Drives the shell: keeps its time, catches its errors, and afterwards draws, speaks and sends its events. */
export class FrameLoop {
  readonly #parts: FrameLoopParts;
  readonly #scheduler = new FrameScheduler(() => this.#frame());
  readonly #events: ShellEvent[] = [];
  #speech: string[] = [];
  #lastTime = performance.now();
  #inSight = false;
  #pausedByHost = false;
  /** What the ARIA tree was last built from. Empty once anything else may have changed it. */
  #described: readonly unknown[] = [];
  /** Errors found at start-up wait, so that a script further down the page still hears them. */
  #holdsErrors = true;

  constructor(parts: FrameLoopParts) {
    this.#parts = parts;
  }

  readonly emit = (event: ShellEvent): void => void this.#events.push(event);

  readonly announce = (text: string): void => void this.#speech.push(text);

  readonly requestFrame = (): void => {
    if (this.#inSight) this.#scheduler.wakeIn(0);
  };

  #catchUp(app: App): void {
    const now = performance.now();
    const elapsed = now - this.#lastTime;
    this.#lastTime = now;
    advance(app, elapsed);
  }

  #invalidate(): void {
    this.#described = [];
    this.#parts.dom()?.invalidate();
  }

  #attempt<Value>(action: (app: App) => Value): Value | undefined {
    const app = this.#parts.app();
    try {
      this.#catchUp(app);
      return action(app);
    } catch (error) {
      console.error(error);
      this.#invalidate();
      recover(app, error instanceof Error ? error.message : String(error));
      return undefined;
    }
  }

  /** Events go out only once the shell has finished, so that a listener may call straight back in. */
  #deliver(): void {
    const { element, dom } = this.#parts;
    if (this.#speech.length > 0) dom()?.announce(this.#speech.join(' '));
    this.#speech = [];
    for (;;) {
      const index = this.#events.findIndex(({ name }) => name !== 'error' || !this.#holdsErrors);
      const [event] = index < 0 ? [] : this.#events.splice(index, 1);
      if (!event) return;
      element.dispatchEvent(
        new CustomEvent(`kosynka-${event.name}`, { detail: event.detail, bubbles: true, composed: true }),
      );
    }
  }

  /** Undefined if the action threw. */
  readonly run = <Value>(action: (app: App) => Value): Value | undefined => {
    const value = this.#attempt(action);
    this.#invalidate();
    this.requestFrame();
    this.#deliver();
    return value;
  };

  readonly fail = (error: unknown): void =>
    this.run(() => {
      throw error;
    });

  readonly send = (input: Input): boolean => {
    const isMotion = input.kind === 'pointer' && (input.phase === 'move' || input.phase === 'leave');
    if (!isMotion && input.kind !== 'wheel') this.#parts.audio()?.noteInput();
    if (!isMotion) this.#invalidate();
    const isUsed = this.#attempt((app) => {
      const used = handleInput(app, input);
      // At once, as a phone brings up its keyboard only for a focus given within the gesture.
      if (!isMotion) this.#describe(app);
      return used;
    });
    this.requestFrame();
    this.#deliver();
    return isUsed ?? true;
  };

  #describe(app: App): void {
    const sources = [
      app.session.game,
      app.show,
      app.dialogsOpened,
      app.menu?.menu,
      app.menu?.item,
      app.upright,
      secondsLeft(app),
    ];
    // The first source is never undefined, so an empty list matches nothing.
    if (sources.every((source, index) => source === this.#described[index])) return;
    this.#described = sources;
    this.#parts.dom()?.describe();
  }

  #frame(): void {
    const dom = this.#parts.dom();
    const isDrawn = this.#attempt((app) => {
      dom?.draw();
      this.#describe(app);
      return true;
    });
    if (!isDrawn) dom?.renewDisplay();
    this.#scheduler.wakeIn(isDrawn ? wakeIn(this.#parts.app()) : RETRY_MS);
    this.#deliver();
  }

  /** The first picture is up. */
  releaseErrors(): void {
    this.#holdsErrors = false;
    this.#attempt((app) => this.#describe(app));
    this.#deliver();
  }

  setActivity(activity: { readonly inSight?: boolean; readonly pausedByHost?: boolean } = {}): void {
    this.#inSight = activity.inSight ?? this.#inSight;
    this.#pausedByHost = activity.pausedByHost ?? this.#pausedByHost;
    if (!this.#inSight) this.#scheduler.stop();
    this.run((app) => setPaused(app, this.#pausedByHost || !this.#inSight));
  }
}
