import smallText from '../../assets/font.txt?raw';
import largeText from '../../assets/font-large.txt?raw';
import { enlargeGlyph } from './enlarge-glyph';
import { type Cell, type Glyph, LARGE_CELL, readFontFile, SMALL_CELL } from './font-file';
import { once } from './sprite-effects';
import type { Surface } from './surface';

/** A fixed-width font: the size of its cell, and its glyphs. */
export interface Font extends Cell {
  readonly glyph: (character: string) => Glyph | undefined;
}

const STAND_IN = '\ufffd';
const SPACES = [' ', '\u00a0'];

/** `derive` supplies the glyphs that the file lacks. */
function loadFont(fileName: string, text: string, cell: Cell, derive?: Font['glyph']): Font {
  const readers = once(() => readFontFile(fileName, text, cell));
  const glyphs = new Map<string, Glyph>(SPACES.map((space) => [space, new Uint16Array(cell.height)]));
  const glyph = (character: string): Glyph | undefined => {
    let found = glyphs.get(character);
    if (!found) {
      found = readers().get(character)?.() ?? derive?.(character);
      if (found) glyphs.set(character, found);
    }
    return found;
  };
  return { ...cell, glyph };
}

export const SMALL_FONT = loadFont('assets/font.txt', smallText, SMALL_CELL);

/** Has the same characters as the small font. */
export const LARGE_FONT = loadFont('assets/font-large.txt', largeText, LARGE_CELL, (character) => {
  const small = SMALL_FONT.glyph(character);
  return small && enlargeGlyph(small);
});

export const GLYPH_WIDTH = SMALL_FONT.width;
export const GLYPH_HEIGHT = SMALL_FONT.height;

export const hasGlyph = (character: string): boolean => SMALL_FONT.glyph(character) !== undefined;

/** Every code point takes one cell, whether the font has it or not. */
export const textWidth = (text: string, font: Font = SMALL_FONT): number => [...text].length * font.width;

function drawGlyph(surface: Surface, glyph: Glyph, cellWidth: number, x: number, y: number, colour: number): void {
  const { width, height, pixels } = surface;
  if (x <= -cellWidth || x >= width) return;
  const whole = (1 << cellWidth) - 1;
  const visible = (whole >> Math.max(0, -x)) & (whole << Math.max(0, x + cellWidth - width));
  const lastRow = Math.min(glyph.length, height - y);
  for (let row = Math.max(0, -y); row < lastRow; row++) {
    let at = (y + row) * width + x + cellWidth - 1;
    for (let bits = (glyph[row] as number) & visible; bits !== 0; bits >>= 1, at--) {
      if (bits & 1) pixels[at] = colour;
    }
  }
}

/** Draws the ink alone, with the first cell's top left corner at whole coordinates. */
export function drawText(
  surface: Surface,
  text: string,
  x: number,
  y: number,
  colour: number,
  font: Font = SMALL_FONT,
): void {
  let left = x;
  for (const character of text) {
    const glyph = font.glyph(character) ?? font.glyph(STAND_IN);
    if (glyph) drawGlyph(surface, glyph, font.width, left, y, colour);
    left += font.width;
  }
}
