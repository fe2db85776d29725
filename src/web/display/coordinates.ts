import type { Point, Rect, Size } from '../../gfx/geometry';

const PLACE_TRUSTED_MS = 120;

/** The picture's top left, top right and bottom left corners. Three points fix any 2D transform. */
const CORNERS = ['left:0;top:0', 'left:100%;top:0', 'left:0;top:100%'];

/** Converts between the game's pixels and the viewport, however the host's page has turned, skewed or zoomed the game. */
export class Coordinates {
  readonly #corners: readonly HTMLElement[];
  readonly #screen: () => Size;
  #seen: { readonly matrix: DOMMatrix; readonly time: number } | undefined;

  /** The picture fills `frame`. */
  constructor(frame: HTMLElement, screen: () => Size) {
    this.#screen = screen;
    this.#corners = CORNERS.map((place) => {
      const corner = document.createElement('span');
      corner.style.cssText = `position:absolute;${place}`;
      return frame.appendChild(corner);
    });
  }

  /** From the game's pixels to the viewport. */
  #measure(): DOMMatrix {
    const [origin, right, bottom] = this.#corners.map((corner) => corner.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const step = (end: DOMRect, pixels: number): number[] => [(end.x - origin.x) / pixels, (end.y - origin.y) / pixels];
    const { width, height } = this.#screen();
    return new DOMMatrix([...step(right, width), ...step(bottom, height), origin.x, origin.y]);
  }

  /** The picture has moved, or changed its size. */
  invalidate(): void {
    this.#seen = undefined;
  }

  toGame({ clientX, clientY, type, timeStamp }: PointerEvent): Point {
    // Asking where the picture is costs a tenth of a frame's work, so a stream of movements asks only now and then.
    if (type !== 'pointermove' || !this.#seen || timeStamp - this.#seen.time > PLACE_TRUSTED_MS) {
      this.#seen = { matrix: this.#measure(), time: timeStamp };
    }
    const { a, b, c, d, e, f } = this.#seen.matrix;
    const [x, y] = [clientX - e, clientY - f];
    const determinant = a * d - b * c;
    // A picture of no size has no inverse.
    if (determinant === 0) return { x: -1, y: -1 };
    return { x: Math.floor((d * x - c * y) / determinant), y: Math.floor((a * y - b * x) / determinant) };
  }

  /** The upright box around the area. */
  toClient({ x, y, width, height }: Rect): DOMRect {
    const matrix = this.#measure();
    const corner = (across: number, down: number): DOMPoint => matrix.transformPoint({ x: x + across, y: y + down });
    return new DOMQuad(corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)).getBounds();
  }
}
