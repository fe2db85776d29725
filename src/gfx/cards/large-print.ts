import largePrintText from '../../../assets/cards/large-print.txt?raw';
import { Colour } from '../colours';
import { readPictureFile } from '../picture-file';
import { doubled, stamp } from '../sprite-effects';
import { blit, createSurface, type Surface } from '../surface';
import { blankCard, CARD_HEIGHT, CARD_WIDTH, recoloured, trimEdges } from './card-stock';
import { type CardStyle, inkOf, rankName, styledPip, suitName } from './style';

/** Rank and suit lie wholly within this many of a card's top rows. */
export const LARGE_INDEX_HEIGHT = 23;

const INDEX_TOP = 2;
const RANK_LEFT = 4;
const SUIT_CENTRE = 43;
/** The top left corner of the part of a court's picture that holds the head. */
const HEAD = { x: 18, y: 2 };

const glyphs = readPictureFile('large-print.txt', largePrintText);

export const largeRank = (rank: number, suit: number, style: CardStyle): Surface =>
  recoloured(glyphs.picture(rankName(rank, style)), Colour.black, inkOf(suit, style));

export const giantPip = (suit: number, style: CardStyle): Surface =>
  styledPip(glyphs.picture(`giant-${suitName(suit)}`), suit, style);

/** A court's head and shoulders, twice the size, to fill a card below its index. */
export function portrait(court: Surface): Surface {
  const head = createSurface((CARD_WIDTH - 2) / 2, (CARD_HEIGHT - LARGE_INDEX_HEIGHT - 1) / 2);
  blit(head, court, -HEAD.x, -HEAD.y);
  return doubled(head);
}

export function drawLargeFace(rank: number, suit: number, style: CardStyle, picture: Surface): Surface {
  const card = blankCard();
  stamp(card, picture, CARD_WIDTH / 2, (LARGE_INDEX_HEIGHT + CARD_HEIGHT - 1) / 2);
  trimEdges(card);
  blit(card, largeRank(rank, suit, style), RANK_LEFT, INDEX_TOP);
  const pip = styledPip(glyphs.picture(suitName(suit)), suit, style);
  blit(card, pip, SUIT_CENTRE - (pip.width >> 1), INDEX_TOP);
  return card;
}
