import indicesText from '../../../assets/cards/indices.txt?raw';
import { Colour } from '../colours';
import { rect } from '../geometry';
import { readPictureFile } from '../picture-file';
import { blit, createSurface, fill, type Surface } from '../surface';
import { blankCard, recoloured } from './card-stock';
import { type CardStyle, inkOf, rankName, styledPip, suitName } from './style';

/** Rank and suit lie wholly within this many of a card's top rows. */
export const INDEX_HEIGHT = 14;
export const CORNER_WIDTH = 10;
export const CORNER_HEIGHT = 26;

const MARGIN = 3;

const glyphs = readPictureFile('indices.txt', indicesText);

const inked = (name: string, ink: number): Surface => recoloured(glyphs.picture(name), Colour.black, ink);

/** Prints rank and suit side by side in the top left corner. */
export function printIndex(card: Surface, rank: number, suit: number, style: CardStyle): void {
  const ink = inkOf(suit, style);
  const rankGlyph = inked(rankName(rank, style), ink);
  blit(card, rankGlyph, MARGIN, MARGIN);
  blit(card, styledPip(glyphs.picture(suitName(suit)), suit, style), MARGIN + rankGlyph.width + 1, MARGIN);
}

export function drawCorner(rank: number, suit: number, style: CardStyle): Surface {
  const corner = createSurface(CORNER_WIDTH, CORNER_HEIGHT);
  blit(corner, blankCard(), 0, 0);
  // In a row of slivers, dark edges would be taken for strokes of the ranks.
  fill(corner, rect(0, 2, 1, CORNER_HEIGHT - 2), Colour.silver);
  fill(corner, rect(0, CORNER_HEIGHT - 1, CORNER_WIDTH, 1), Colour.black);
  const ink = inkOf(suit, style);
  blit(corner, inked(rank === 10 ? 'narrow-10' : rankName(rank, style), ink), 2, MARGIN);
  const pip = styledPip(glyphs.picture(`narrow-${suitName(suit)}`), suit, style);
  blit(corner, pip, (CORNER_WIDTH + 1 - pip.width) >> 1, INDEX_HEIGHT + 1);
  return corner;
}
