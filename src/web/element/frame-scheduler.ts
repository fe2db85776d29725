/** Time for the browser to get a frame onto the screen, before other work competes with it. */
const HEAD_START_MS = 100;

export function afterFirstPicture(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work, HEAD_START_MS));
}

/** Asks the browser for a frame when one is due, and for nothing at all when none is. */
export class FrameScheduler {
  readonly #onFrame: () => void;
  #frame: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onFrame: () => void) {
    this.#onFrame = onFrame;
  }

  /** In `ms` milliseconds: 0 for the next frame, undefined for never. A frame already asked for stands. */
  wakeIn(ms: number | undefined): void {
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    this.#timer = undefined;
    if (ms === undefined || this.#frame !== undefined) return;
    if (ms > 0) {
      this.#timer = setTimeout(() => this.wakeIn(0), ms);
      return;
    }
    this.#frame = requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#onFrame();
    });
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.wakeIn(undefined);
  }
}
