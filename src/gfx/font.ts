import fontText from '../../assets/font.txt?raw';
import { GLYPH_HEIGHT, GLYPH_WIDTH, type Glyph, readFontFile } from './font-file';
import { rect } from './geometry';
import { fill, type Surface } from './surface';

export { GLYPH_HEIGHT, GLYPH_WIDTH };

const STAND_IN = '\ufffd';
const BLANK: Glyph = new Uint8Array(GLYPH_HEIGHT);

const glyphs = new Map<string, Glyph>([
  [' ', BLANK],
  ['\u00a0', BLANK],
]);
let readers: ReadonlyMap<string, () => Glyph> | undefined;

function findGlyph(character: string): Glyph | undefined {
  let glyph = glyphs.get(character);
  if (!glyph) {
    readers ??= readFontFile('assets/font.txt', fontText);
    glyph = readers.get(character)?.();
    if (glyph) glyphs.set(character, glyph);
  }
  return glyph;
}

export const hasGlyph = (character: string): boolean => findGlyph(character) !== undefined;

/** Every code point takes one cell, whether the font has it or not. */
export const textWidth = (text: string): number => [...text].length * GLYPH_WIDTH;

function drawGlyph({ width, height, pixels }: Surface, glyph: Glyph, x: number, y: number, colour: number): void {
  if (x <= -GLYPH_WIDTH || x >= width) return;
  const visible = (0xff >> Math.max(0, -x)) & (0xff << Math.max(0, x + GLYPH_WIDTH - width));
  const lastRow = Math.min(GLYPH_HEIGHT, height - y);
  for (let row = Math.max(0, -y); row < lastRow; row++) {
    let at = (y + row) * width + x + GLYPH_WIDTH - 1;
    for (let bits = (glyph[row] as number) & visible; bits !== 0; bits >>= 1, at--) {
      if (bits & 1) pixels[at] = colour;
    }
  }
}

function drawLargeGlyph(surface: Surface, glyph: Glyph, x: number, y: number, colour: number, scale: number): void {
  glyph.forEach((bits, row) => {
    for (let column = 0; column < GLYPH_WIDTH; column++) {
      if (bits & (0x80 >> column)) fill(surface, rect(x + column * scale, y + row * scale, scale, scale), colour);
    }
  });
}

/** Draws the ink alone, with the first cell's top left corner at whole coordinates. */
export function drawText(surface: Surface, text: string, x: number, y: number, colour: number, scale = 1): void {
  let left = x;
  for (const character of text) {
    const glyph = findGlyph(character) ?? findGlyph(STAND_IN) ?? BLANK;
    if (scale === 1) drawGlyph(surface, glyph, left, y, colour);
    else drawLargeGlyph(surface, glyph, left, y, colour, scale);
    left += GLYPH_WIDTH * scale;
  }
}
