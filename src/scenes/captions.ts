import { Colour } from '../gfx/colours';
import { drawText, GLYPH_HEIGHT, textWidth } from '../gfx/font';
import { grow, type Rect, rect, SCREEN } from '../gfx/geometry';
import { doubled, gilded } from '../gfx/sprite-effects';
import { createSurface, fill, outline, type Surface } from '../gfx/surface';

/** A scene shows one headline at a time, so remembering the last is enough. */
let last: { readonly key: string; readonly sprite: Surface } | undefined;

/** The font in raised gold, two or four times its size. */
export function headlineSprite(text: string, scale: 2 | 4): Surface {
  const key = `${scale}${text}`;
  if (last?.key !== key) {
    const shape = createSurface(textWidth(text), GLYPH_HEIGHT);
    drawText(shape, text, 0, 0, Colour.gold);
    last = { key, sprite: gilded(scale === 4 ? doubled(doubled(shape)) : doubled(shape), scale - 1) };
  }
  return last.sprite;
}

export function paintPanel(surface: Surface, area: Rect, ground: number): void {
  fill(surface, grow(area, 5), Colour.black);
  outline(surface, grow(area, 4), Colour.gold);
  outline(surface, grow(area, 2), Colour.ochre);
  fill(surface, area, ground);
}

/** Centred lines on a black plaque, which keeps them legible whatever flies behind. */
export function paintPlaque(surface: Surface, lines: readonly string[], top: number, ink: number, drift = 0): void {
  const width = Math.max(0, ...lines.map(textWidth));
  if (width === 0) return;
  const middle = SCREEN.width / 2 + drift;
  paintPanel(surface, rect(middle - width / 2 - 10, top, width + 20, lines.length * GLYPH_HEIGHT + 4), Colour.black);
  lines.forEach((line, row) => {
    drawText(surface, line, middle - textWidth(line) / 2, top + 3 + row * GLYPH_HEIGHT, ink);
  });
}
