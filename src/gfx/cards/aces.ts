import { CLEAR, Colour } from '../colours';
import { drawPixels, pixelAt } from '../sprite-effects';
import type { Surface } from '../surface';
import { recoloured } from './card-stock';
import { type CardStyle, inkOf, isHollow } from './style';

const PLAIN: CardStyle = { russianIndices: false, fourColours: false };

/** An ace's emblem as the style prints it. */
export function styledEmblem(emblem: Surface, suit: number, style: CardStyle): Surface {
  if (!isHollow(suit, style)) return recoloured(emblem, inkOf(suit, PLAIN), inkOf(suit, style));
  // The pip has a white rim, one pixel wide.
  const isEdge = (x: number, y: number): boolean =>
    [-3, -2, 2, 3].some((step) => pixelAt(emblem, x + step, y) === CLEAR || pixelAt(emblem, x, y + step) === CLEAR);
  return drawPixels(emblem.width, emblem.height, (x, y) => {
    const colour = pixelAt(emblem, x, y);
    if (colour !== Colour.red && colour !== Colour.wine) return colour;
    return isEdge(x, y) ? Colour.black : Colour.white;
  });
}
