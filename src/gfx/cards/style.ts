import { CLEAR, Colour } from '../colours';
import { drawPixels, pixelAt } from '../sprite-effects';
import type { Surface } from '../surface';
import { recoloured } from './card-stock';

export interface CardStyle {
  /** Т К Д В for A K Q J. */
  readonly russianIndices: boolean;
  /** Green clubs and blue diamonds. */
  readonly fourColours: boolean;
  /** An index twice as high, above one pip or a court's head. */
  readonly largePrint?: boolean;
  /** The pack of the upright screen. It has one print, a large one. */
  readonly narrow?: boolean;
  /** Hearts and diamonds in outline, for palettes that have no red. */
  readonly hollowPips?: boolean;
}

const SUIT_NAMES = ['clubs', 'spades', 'hearts', 'diamonds'];
const FIRST_RED_SUIT = 2;
const LATIN_RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const RUSSIAN_RANKS = 'Т 2 3 4 5 6 7 8 9 10 В Д К'.split(' ');
const TWO_INKS = [Colour.black, Colour.black, Colour.red, Colour.red];
/** Columns are built in alternate colours, so on a monochrome screen diamonds must be pale, like hearts. */
const FOUR_INKS = [Colour.felt, Colour.black, Colour.red, Colour.sky];

function entry<T>(list: readonly T[], index: number, what: string): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`No such ${what}`);
  return found;
}

export const suitName = (suit: number): string => entry(SUIT_NAMES, suit, 'suit');

export const rankName = (rank: number, style: CardStyle): string =>
  entry(style.russianIndices ? RUSSIAN_RANKS : LATIN_RANKS, rank - 1, 'rank');

export const inkOf = (suit: number, style: CardStyle): number =>
  entry(style.fourColours ? FOUR_INKS : TWO_INKS, suit, 'suit');

export const isHollow = (suit: number, style: CardStyle): boolean =>
  style.hollowPips === true && suit >= FIRST_RED_SUIT;

/** Clears all of a shape but a line along its edge, which is thicker on a larger shape. */
function hollowed(shape: Surface): Surface {
  const thickness = Math.max(1, Math.round(Math.sqrt(shape.height) / 2 - 0.35));
  return drawPixels(shape.width, shape.height, (x, y) => {
    for (let down = -thickness; down <= thickness; down++) {
      const reach = thickness - Math.abs(down);
      for (let across = -reach; across <= reach; across++) {
        if (pixelAt(shape, x + across, y + down) === CLEAR) return pixelAt(shape, x, y);
      }
    }
    return CLEAR;
  });
}

/** A pip as the style prints it, from its shape in black. An outline stays black, since a thin pale line is lost. */
export const styledPip = (shape: Surface, suit: number, style: CardStyle): Surface =>
  isHollow(suit, style) ? hollowed(shape) : recoloured(shape, Colour.black, inkOf(suit, style));
