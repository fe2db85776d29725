import { CLEAR, Colour } from '../gfx/colours';
import { drawText, GLYPH_HEIGHT, GLYPH_WIDTH, SMALL_FONT, textWidth } from '../gfx/font';
import { clamp, grow, type Rect, rect } from '../gfx/geometry';
import { doubled, drawPixels, gilded, pixelAt } from '../gfx/sprite-effects';
import { createSurface, fill, outline, type Surface } from '../gfx/surface';

const WORD_SPACE = 4;

/** Closes the letters up, since at a large size the gaps of equal cells show. */
function closeSet(text: string): Surface {
  const cells = createSurface(textWidth(text), GLYPH_HEIGHT);
  drawText(cells, text, 0, 0, Colour.gold);
  const inked = new Set<number>();
  cells.pixels.forEach((colour, at) => {
    if (colour !== CLEAR) inked.add(at % cells.width);
  });
  const characters = [...text];
  const isSpace = (x: number): boolean =>
    characters[Math.floor(x / GLYPH_WIDTH)] === ' ' && x % GLYPH_WIDTH < WORD_SPACE;
  const kept = Array.from({ length: cells.width }, (_, x) => x).filter(
    (x) => inked.has(x) || inked.has(x - 1) || isSpace(x),
  );
  return drawPixels(kept.length, GLYPH_HEIGHT, (x, y) => pixelAt(cells, kept[x] as number, y));
}

/** A scene shows one headline at a time, so remembering the last is enough. */
let last: { readonly key: string; readonly sprite: Surface } | undefined;

/** The font in raised gold, two or four times its size. */
export function headlineSprite(text: string, scale: 2 | 4): Surface {
  const key = `${scale}${text}`;
  if (last?.key !== key) {
    const shape = doubled(closeSet(text));
    last = { key, sprite: gilded(scale === 4 ? doubled(shape) : shape, scale - 1) };
  }
  return last.sprite;
}

const HALO = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [-1, 1],
  [1, 1],
] as const;

/** Centred lines with a black edge, which keeps them legible whatever flies behind. */
export function paintSkyWriting(
  surface: Surface,
  lines: readonly string[],
  top: number,
  font = SMALL_FONT,
  ink: number = Colour.white,
): void {
  lines.forEach((line, row) => {
    const x = (surface.width - textWidth(line, font)) / 2;
    const y = top + row * font.height;
    for (const [across, down] of HALO) drawText(surface, line, x + across, y + down, Colour.black, font);
    drawText(surface, line, x, y, ink, font);
  });
}

export function paintGoldFrame(surface: Surface, area: Rect, ground: number): void {
  fill(surface, grow(area, 5), Colour.black);
  outline(surface, grow(area, 4), Colour.gold);
  outline(surface, grow(area, 2), Colour.ochre);
  fill(surface, area, ground);
}

/** One line on a black plaque, `shift` pixels right of the middle if there is room for that. */
export function paintPlaque(surface: Surface, text: string, top: number, ink: number, shift: number): void {
  if (text === '') return;
  const room = (surface.width - textWidth(text)) / 2;
  const reach = Math.max(0, room - 16);
  const left = room + clamp(shift, -reach, reach);
  paintGoldFrame(surface, rect(left - 10, top, textWidth(text) + 20, GLYPH_HEIGHT + 4), Colour.black);
  drawText(surface, text, left, top + 3, ink);
}
