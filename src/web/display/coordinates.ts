import { type Point, type Rect, SCREEN } from '../../gfx/geometry';

const PLACE_TRUSTED_MS = 120;

/** Converts between the game's pixels and the viewport. */
export class Coordinates {
  readonly #frame: HTMLElement;
  #seen: (Pick<DOMRect, 'left' | 'top' | 'width' | 'height'> & { readonly time: number }) | undefined;

  /** The picture fills `frame`. */
  constructor(frame: HTMLElement) {
    this.#frame = frame;
  }

  /** The picture has moved, or changed its size. */
  invalidate(): void {
    this.#seen = undefined;
  }

  toGame({ clientX, clientY, type, timeStamp }: PointerEvent): Point {
    // Asking where the picture is costs a tenth of a frame's work, so a stream of movements asks only now and then.
    if (type !== 'pointermove' || !this.#seen || timeStamp - this.#seen.time > PLACE_TRUSTED_MS) {
      const { left, top, width, height } = this.#frame.getBoundingClientRect();
      this.#seen = { left, top, width, height, time: timeStamp };
    }
    const { left, top, width, height } = this.#seen;
    return {
      x: Math.floor(((clientX - left) * SCREEN.width) / (width || 1)),
      y: Math.floor(((clientY - top) * SCREEN.height) / (height || 1)),
    };
  }

  toClient(area: Rect): DOMRect {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const [across, down] = [width / SCREEN.width, height / SCREEN.height];
    return new DOMRect(left + area.x * across, top + area.y * down, area.width * across, area.height * down);
  }
}
