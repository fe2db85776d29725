import { type Rect, rect, SCREEN } from '../gfx/geometry';
import type { Palette } from '../gfx/palettes';
import type { Surface } from '../gfx/surface';

const WORDS_IN_ROW = SCREEN.width / 4;

/** The framebuffer seen through a palette. It expands only what differs from the frame before. */
export class TrueColour {
  readonly image = new ImageData(SCREEN.width, SCREEN.height);
  readonly #colours = new Int32Array(this.image.data.buffer);
  /** The frame before, four pixels to a word. */
  readonly #shown = new Int32Array(WORDS_IN_ROW * SCREEN.height).fill(-1);
  readonly #table = new Int32Array(16);
  #palette: Palette | undefined;

  /** Makes the next update a whole one. */
  forget(): void {
    this.#shown.fill(-1);
  }

  #usePalette(palette: Palette): void {
    if (palette === this.#palette) return;
    this.#palette = palette;
    const table = new Int32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255])).buffer);
    if (table.every((colour, index) => colour === this.#table[index])) return;
    this.#table.set(table);
    this.forget();
  }

  /** The area that has changed, if any has. */
  update(framebuffer: Surface, palette: Palette): Rect | undefined {
    this.#usePalette(palette);
    const words = new Int32Array(framebuffer.pixels.buffer);
    const shown = this.#shown;
    const colours = this.#colours;
    const table = this.#table;
    let [left, right, top, bottom] = [WORDS_IN_ROW, -1, -1, -1];
    for (let row = 0, index = 0; row < SCREEN.height; row++) {
      for (let column = 0; column < WORDS_IN_ROW; column++, index++) {
        const word = words[index] as number;
        if (word === shown[index]) continue;
        shown[index] = word;
        if (column < left) left = column;
        if (column > right) right = column;
        if (top < 0) top = row;
        bottom = row;
        // The first pixel is the word's low byte: every machine with a browser is little-endian.
        const pixel = index << 2;
        colours[pixel] = table[word & 15] as number;
        colours[pixel + 1] = table[(word >> 8) & 15] as number;
        colours[pixel + 2] = table[(word >> 16) & 15] as number;
        colours[pixel + 3] = table[(word >> 24) & 15] as number;
      }
    }
    return top < 0 ? undefined : rect(4 * left, top, 4 * (right + 1 - left), bottom + 1 - top);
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
