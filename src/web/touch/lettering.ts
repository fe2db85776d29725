import { LARGE_FONT, textWidth } from '../../gfx/font';

const SVG = 'http://www.w3.org/2000/svg';

/** One rectangle for each run of ink in each row of the glyphs. */
function outlineOf(text: string): string {
  const { width, glyph } = LARGE_FONT;
  return [...text]
    .flatMap((character, column) =>
      [...(glyph(character) ?? [])].flatMap((bits, y) =>
        [...bits.toString(2).padStart(width, '0').matchAll(/1+/g)].map(
          ({ index, 0: run }) => `M${column * width + index} ${y}h${run.length}v1h-${run.length}z`,
        ),
      ),
    )
    .join('');
}

/**
 * Text in the game's own font, as a drawing that takes the colour and the size that CSS gives it. It is centred in room
 * for `letters`, so that labels which must shrink all shrink alike.
 */
export function lettering(text: string, letters = text.length): SVGElement {
  const width = letters * LARGE_FONT.width;
  const left = (textWidth(text, LARGE_FONT) - width) / 2;
  const drawing = document.createElementNS(SVG, 'svg');
  const path = document.createElementNS(SVG, 'path');
  drawing.setAttribute('viewBox', `${left} 0 ${width} ${LARGE_FONT.height}`);
  drawing.setAttribute('aria-hidden', 'true');
  path.setAttribute('d', outlineOf(text));
  drawing.append(path);
  return drawing;
}
