import indicesText from '../../../assets/cards/indices.txt?raw';
import { Colour } from '../colours';
import { rect } from '../geometry';
import { readPictureFile } from '../picture-file';
import { blit, createSurface, fill, type Surface } from '../surface';
import { blankCard, recoloured } from './card-stock';

/** Rank and suit lie wholly within this many of a card's top rows. */
export const INDEX_HEIGHT = 14;
export const CORNER_WIDTH = 10;
export const CORNER_HEIGHT = 26;

export interface CardStyle {
  /** Т К Д В for A K Q J. */
  readonly russianIndices: boolean;
  /** Green clubs and blue diamonds. */
  readonly fourColours: boolean;
}

const MARGIN = 3;
const SUIT_NAMES = ['clubs', 'spades', 'hearts', 'diamonds'];
const LATIN_RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const RUSSIAN_RANKS = 'Т 2 3 4 5 6 7 8 9 10 В Д К'.split(' ');
const TWO_INKS = [Colour.black, Colour.black, Colour.red, Colour.red];
/** Columns are built in alternate colours, so on a monochrome screen diamonds must be pale, like hearts. */
const FOUR_INKS = [Colour.felt, Colour.black, Colour.red, Colour.sky];

const glyphs = readPictureFile('indices.txt', indicesText);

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

const inked = (name: string, ink: number): Surface => recoloured(glyphs.picture(name), Colour.black, ink);

/** Prints rank and suit side by side in the top left corner. */
export function printIndex(card: Surface, rank: number, suit: number, style: CardStyle): void {
  const ink = inkOf(suit, style);
  const rankGlyph = inked(rankName(rank, style), ink);
  blit(card, rankGlyph, MARGIN, MARGIN);
  blit(card, inked(suitName(suit), ink), MARGIN + rankGlyph.width + 1, MARGIN);
}

export function drawCorner(rank: number, suit: number, style: CardStyle): Surface {
  const corner = createSurface(CORNER_WIDTH, CORNER_HEIGHT);
  blit(corner, blankCard(), 0, 0);
  // In a row of slivers, dark edges would be taken for strokes of the ranks.
  fill(corner, rect(0, 2, 1, CORNER_HEIGHT - 2), Colour.silver);
  fill(corner, rect(0, CORNER_HEIGHT - 1, CORNER_WIDTH, 1), Colour.black);
  const ink = inkOf(suit, style);
  blit(corner, inked(rank === 10 ? 'narrow-10' : rankName(rank, style), ink), 2, MARGIN);
  const pip = inked(`narrow-${suitName(suit)}`, ink);
  blit(corner, pip, (CORNER_WIDTH + 1 - pip.width) >> 1, INDEX_HEIGHT + 1);
  return corner;
}
