import { enclose, type Rect, rect, SCREEN } from '../../gfx/geometry';
import type { Palette } from '../../gfx/palettes';
import { areaOf, type Surface } from '../../gfx/surface';

/** Changes this many rows apart are drawn apart, so that a card and a counter do not take all between them along. */
const GAP_ROWS = 32;

export interface Picture {
  /** Wide or upright. Both have the same number of pixels. */
  readonly screen: Rect;
  /** One palette index to a byte. */
  readonly pixels: Uint8Array;
  /** The sixteen colours, as the bytes of RGBA. */
  readonly colours: Uint8Array;
  /** Grows whenever the pixels change, and not when only the colours do. */
  readonly revision: number;
}

export const colourBytes = (palette: Palette): Uint8Array => Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255]));

/** A copy of the last frame, against which the next one is compared. */
export class ShownPicture implements Picture {
  screen = SCREEN;
  readonly pixels = new Uint8Array(SCREEN.width * SCREEN.height);
  colours: Uint8Array = new Uint8Array(0);
  revision = 0;
  readonly #words = new Int32Array(this.pixels.buffer);
  #palette: Palette | undefined;

  /** Looks for changes `within` that area. Returns the parts of the screen that hold them. */
  update(framebuffer: Surface, palette: Palette, within: Rect): readonly Rect[] {
    const isNew = this.revision === 0 || framebuffer.width !== this.screen.width;
    if (isNew) this.screen = areaOf(framebuffer);
    const { screen } = this;
    const changed = isNew ? [screen] : this.#compare(new Int32Array(framebuffer.pixels.buffer), within);
    for (const { y, height } of changed) {
      this.pixels.set(framebuffer.pixels.subarray(y * screen.width, (y + height) * screen.width), y * screen.width);
    }
    if (changed.length > 0) this.revision++;
    return this.#takePalette(palette) ? [screen] : changed;
  }

  /** Returns whether any colour has changed. */
  #takePalette(palette: Palette): boolean {
    if (palette === this.#palette) return false;
    const before = this.colours;
    this.#palette = palette;
    this.colours = colourBytes(palette);
    return this.colours.some((byte, index) => byte !== before[index]);
  }

  /** Compares four pixels at a time, from each end of a row inwards. */
  #compare(words: Int32Array, { x, y, width, height }: Rect): Rect[] {
    const shown = this.#words;
    const areas: Rect[] = [];
    for (let row = y; row < y + height; row++) {
      const start = (row * this.screen.width) >> 2;
      let first = start + (x >> 2);
      let end = start + ((x + width + 3) >> 2);
      while (first < end && words[first] === shown[first]) first++;
      if (first === end) continue;
      while (words[end - 1] === shown[end - 1]) end--;
      const line = rect(4 * (first - start), row, 4 * (end - first), 1);
      const last = areas.at(-1);
      if (last && row - (last.y + last.height) < GAP_ROWS) areas[areas.length - 1] = enclose([last, line]);
      else areas.push(line);
    }
    return areas;
  }
}
