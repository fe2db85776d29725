import { CLEAR } from './colours';
import { intersect, type Rect, rect, SCREEN, type Size } from './geometry';

/** One palette index to a byte, row by row. The framebuffer is a surface, and so is every sprite. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

export function createSurface(width: number, height: number, colour: number = CLEAR): Surface {
  return { width, height, pixels: new Uint8Array(width * height).fill(colour) };
}

export const createFramebuffer = ({ width, height }: Size = SCREEN): Surface => createSurface(width, height, 0);

export const areaOf = ({ width, height }: Size): Rect => rect(0, 0, width, height);

const clipped = (surface: Surface, area: Rect): Rect => intersect(area, areaOf(surface));

export function fill(surface: Surface, area: Rect, colour: number): void {
  const { x, y, width, height } = clipped(surface, area);
  for (let row = y; row < y + height; row++) {
    const start = row * surface.width + x;
    surface.pixels.fill(colour, start, start + width);
  }
}

/** Colours every other pixel, in a chequer that is fixed to the surface, so that a moving shadow does not crawl. */
export function dither(surface: Surface, area: Rect, colour: number): void {
  const { x, y, width, height } = clipped(surface, area);
  for (let row = y; row < y + height; row++) {
    for (let column = x + ((x + row) & 1); column < x + width; column += 2) {
      surface.pixels[row * surface.width + column] = colour;
    }
  }
}

/** Copies the whole rows that an area touches, between two surfaces of one size. One long copy beats many short. */
export function copyRows(surface: Surface, source: Surface, area: Rect): void {
  const { y, height } = clipped(surface, area);
  const start = y * surface.width;
  surface.pixels.set(source.pixels.subarray(start, start + height * surface.width), start);
}

/** A line one pixel thick just inside the area. */
export function outline(surface: Surface, { x, y, width, height }: Rect, colour: number): void {
  fill(surface, rect(x, y, width, 1), colour);
  fill(surface, rect(x, y + height - 1, width, 1), colour);
  fill(surface, rect(x, y, 1, height), colour);
  fill(surface, rect(x + width - 1, y, 1, height), colour);
}

/** Of four pixels read as one word, only a clear one has its high bit set. */
const ANY_CLEAR = 0x80808080 | 0;

/** Draws a sprite, or only its first `rows`, with its top left corner at whole coordinates. */
export function blit(surface: Surface, sprite: Surface, left: number, top: number, rows = sprite.height): void {
  const { x, y, width, height } = clipped(surface, rect(left, top, sprite.width, Math.min(rows, sprite.height)));
  const source = new DataView(sprite.pixels.buffer, sprite.pixels.byteOffset);
  const target = new DataView(surface.pixels.buffer, surface.pixels.byteOffset);
  for (let row = y; row < y + height; row++) {
    let from = (row - top) * sprite.width + x - left;
    let to = row * surface.width + x;
    const end = to + width;
    while (to < end) {
      const four = to + 4 <= end ? source.getInt32(from, true) : ANY_CLEAR;
      if ((four & ANY_CLEAR) === 0) {
        target.setInt32(to, four, true);
        from += 4;
        to += 4;
      } else {
        const colour = source.getUint8(from++);
        if (colour !== CLEAR) target.setUint8(to, colour);
        to++;
      }
    }
  }
}
