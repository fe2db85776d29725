import { type Rect, rect, SCREEN } from '../../gfx/geometry';
import type { Palette } from '../../gfx/palettes';
import type { Surface } from '../../gfx/surface';

const WORDS_IN_ROW = SCREEN.width / 4;

/** The framebuffer seen through a palette. It expands only what differs from the frame before. */
export class TrueColour {
  readonly image = new ImageData(SCREEN.width, SCREEN.height);
  readonly #colours = new Int32Array(this.image.data.buffer);
  /** The frame before, four pixels to a word. */
  readonly #shown = new Int32Array(WORDS_IN_ROW * SCREEN.height);
  readonly #table = new Int32Array(16);
  #palette: Palette | undefined;
  #isStale = true;

  /** Makes the next update a whole one. */
  forget(): void {
    this.#isStale = true;
  }

  #usePalette(palette: Palette): void {
    if (palette === this.#palette) return;
    this.#palette = palette;
    const table = new Int32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255])).buffer);
    if (table.every((colour, index) => colour === this.#table[index])) return;
    this.#table.set(table);
    this.forget();
  }

  /** Whether any of the words differed. A small function, so that the engine optimises it within the first frame. */
  #expand(words: Int32Array, start: number, end: number, always: boolean): boolean {
    const shown = this.#shown;
    const colours = this.#colours;
    const table = this.#table;
    let differs = false;
    for (let index = start; index < end; index++) {
      const word = words[index] as number;
      if (word === shown[index] && !always) continue;
      shown[index] = word;
      differs = true;
      // The first pixel is the word's low byte: every machine with a browser is little-endian.
      const pixel = index << 2;
      colours[pixel] = table[word & 15] as number;
      colours[pixel + 1] = table[(word >> 8) & 15] as number;
      colours[pixel + 2] = table[(word >> 16) & 15] as number;
      colours[pixel + 3] = table[(word >> 24) & 15] as number;
    }
    return differs;
  }

  /** Looks for changes `within` that area. Answers the part of it that holds them, if there are any. */
  update(framebuffer: Surface, palette: Palette, within: Rect = SCREEN): Rect | undefined {
    this.#usePalette(palette);
    const isStale = this.#isStale;
    this.#isStale = false;
    const { x, y, width, height } = isStale ? SCREEN : within;
    const words = new Int32Array(framebuffer.pixels.buffer);
    let top = -1;
    let bottom = -1;
    for (let row = y; row < y + height; row++) {
      const start = row * WORDS_IN_ROW;
      if (!this.#expand(words, start + (x >> 2), start + ((x + width + 3) >> 2), isStale)) continue;
      if (top < 0) top = row;
      bottom = row;
    }
    return top < 0 ? undefined : rect(x, top, width, bottom + 1 - top);
  }
}

export function createCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: SCREEN.width, height: SCREEN.height });
}

export function encodePng(framebuffer: Surface, palette: Palette): Promise<Blob> {
  const picture = new TrueColour();
  picture.update(framebuffer, palette);
  const canvas = createCanvas();
  canvas.getContext('2d')?.putImageData(picture.image, 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The browser could not encode the picture.'))));
  });
}
