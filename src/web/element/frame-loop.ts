import type { Input } from '../../input/input';
import type { Shell, ShellEvent } from '../../shell/index';
import type { Audio } from '../audio/audio';
import type { DomView } from './dom-view';
import { FrameScheduler } from './frame-scheduler';

/** After an error in drawing, the next try waits this long, so that a lasting fault does not spin. */
const RETRY_MS = 1000;

export interface FrameLoopParts {
  readonly element: HTMLElement;
  readonly shell: () => Shell;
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
  /** What the ARIA tree was last built from. */
  #described: { readonly shell: Shell; readonly dom: DomView | undefined; readonly revision: number } | undefined;
  /** Errors found at start-up wait, so that a script further down the page still hears them. */
  #holdsErrors = true;
  #hasHadFrame = false;

  constructor(parts: FrameLoopParts) {
    this.#parts = parts;
  }

  readonly emit = (event: ShellEvent): void => void this.#events.push(event);

  readonly announce = (text: string): void => void this.#speech.push(text);

  readonly requestFrame = (): void => {
    if (this.#inSight) this.#scheduler.wakeIn(0);
  };

  #catchUp(shell: Shell): void {
    const now = performance.now();
    const elapsed = now - this.#lastTime;
    this.#lastTime = now;
    shell.advance(elapsed);
  }

  #attempt<Value>(action: (shell: Shell) => Value): Value | undefined {
    const shell = this.#parts.shell();
    try {
      this.#catchUp(shell);
      return action(shell);
    } catch (error) {
      console.error(error);
      shell.recover(error instanceof Error ? error.message : String(error));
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
  readonly run = <Value>(action: (shell: Shell) => Value): Value | undefined => {
    const value = this.#attempt((shell) => shell.change(() => action(shell)));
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
    const isUsed = this.#attempt((shell) => {
      const used = shell.handleInput(input);
      // At once, as a phone brings up its keyboard only for a focus given within the gesture.
      if (!isMotion) this.#describe(shell);
      return used;
    });
    this.requestFrame();
    this.#deliver();
    return isUsed ?? true;
  };

  #describe(shell: Shell): void {
    const dom = this.#parts.dom();
    const { revision } = shell;
    const last = this.#described;
    if (last?.shell === shell && last.dom === dom && last.revision === revision) return;
    this.#described = { shell, dom, revision };
    dom?.describe();
  }

  #frame(): void {
    const dom = this.#parts.dom();
    // The first picture does not wait for the ARIA tree, which follows in the next frame.
    const isFirst = !this.#hasHadFrame;
    this.#hasHadFrame = true;
    const isDrawn = this.#attempt((shell) => {
      dom?.draw();
      if (isFirst) this.requestFrame();
      else this.#describe(shell);
      return true;
    });
    if (!isDrawn) dom?.renewDisplay();
    this.#scheduler.wakeIn(isDrawn ? this.#parts.shell().wakeIn() : RETRY_MS);
    this.#deliver();
  }

  /** The first picture is up. */
  releaseErrors(): void {
    this.#holdsErrors = false;
    this.#attempt((shell) => this.#describe(shell));
    this.#deliver();
  }

  setActivity(activity: { readonly inSight?: boolean; readonly pausedByHost?: boolean } = {}): void {
    this.#inSight = activity.inSight ?? this.#inSight;
    this.#pausedByHost = activity.pausedByHost ?? this.#pausedByHost;
    if (!this.#inSight) this.#scheduler.stop();
    this.run((shell) => shell.setPaused(this.#pausedByHost || !this.#inSight));
  }
}
