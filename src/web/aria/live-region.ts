/** A browser tells the screen reader of changes in batches, and what is replaced before its batch is never heard. */
const BATCH_MS = 1000;
const MOST_KEPT = 3;

/** What the game says aloud. */
export class LiveRegion {
  readonly #element = document.createElement('div');
  /** When the last thing was said, unless the player has acted since and so has no more use for it. */
  #lastTime: number | undefined;

  constructor(root: HTMLElement, frame: HTMLElement, signal: AbortSignal) {
    this.#element.className = 'speech';
    this.#element.setAttribute('aria-live', 'polite');
    frame.append(this.#element);
    const noteInput = (): void => {
      this.#lastTime = undefined;
    };
    for (const type of ['keydown', 'pointerdown']) root.addEventListener(type, noteInput, { signal, capture: true });
  }

  /** A new element each time, so that the same words are read twice. */
  announce(text: string): void {
    const now = performance.now();
    const kept = this.#lastTime !== undefined && now - this.#lastTime < BATCH_MS ? MOST_KEPT - 1 : 0;
    while (this.#element.childElementCount > kept) this.#element.firstElementChild?.remove();
    this.#element.append(Object.assign(document.createElement('div'), { textContent: text }));
    this.#lastTime = now;
  }
}
