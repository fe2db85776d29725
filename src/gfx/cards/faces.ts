import acesText from '../../../assets/cards/aces.txt?raw';
import jacksText from '../../../assets/cards/jacks.txt?raw';
import kingsText from '../../../assets/cards/kings.txt?raw';
import queensText from '../../../assets/cards/queens.txt?raw';
import type { Size } from '../geometry';
import { type PictureFile, readPictureFile } from '../picture-file';
import { blit, type Surface } from '../surface';
import { styledEmblem } from './aces';
import { blankCard, CARD_HEIGHT, CARD_WIDTH, repeatUpsideDown, spriteCache } from './card-stock';
import { CORNER_HEIGHT, CORNER_WIDTH, drawCorner, INDEX_HEIGHT, printIndex } from './indices';
import { drawLargeFace, giantPip, LARGE_INDEX_HEIGHT, portrait } from './large-print';
import { drawNarrowCorner, drawNarrowFace, NARROW_CORNER } from './narrow';
import { printPips } from './pips';
import { type CardStyle, suitName } from './style';

const ACE = 1;

const aces = readPictureFile('aces.txt', acesText);
const COURTS: Readonly<Record<number, PictureFile>> = {
  11: readPictureFile('jacks.txt', jacksText),
  12: readPictureFile('queens.txt', queensText),
  13: readPictureFile('kings.txt', kingsText),
};

const faces = spriteCache();
const corners = spriteCache();

function drawFace(rank: number, suit: number, style: CardStyle): Surface {
  if (style.narrow) return drawNarrowFace(rank, suit, style);
  const court = COURTS[rank]?.picture(suitName(suit));
  const emblem = rank === ACE ? styledEmblem(aces.picture(suitName(suit)), suit, style) : undefined;
  if (style.largePrint)
    return drawLargeFace(rank, suit, style, court ? portrait(court) : (emblem ?? giantPip(suit, style)));
  const card = blankCard();
  if (court) blit(card, court, 0, 0);
  printIndex(card, rank, suit, style);
  repeatUpsideDown(card);
  if (emblem) blit(card, emblem, (CARD_WIDTH - emblem.width + 1) >> 1, (CARD_HEIGHT - emblem.height) >> 1);
  else if (!court) printPips(card, rank, suit, style);
  return card;
}

/** How many of a covered card's top rows must show for its whole index to be seen. */
export const indexHeight = (style: CardStyle): number =>
  style.largePrint || style.narrow ? LARGE_INDEX_HEIGHT : INDEX_HEIGHT;

/** A number, since the key is made for every card of every frame. */
const keyOf = (rank: number, suit: number, style: CardStyle): number =>
  rank * 128 +
  suit * 32 +
  (style.narrow ? 16 : 0) +
  (style.largePrint ? 8 : 0) +
  (style.hollowPips ? 4 : 0) +
  (style.russianIndices ? 2 : 0) +
  (style.fourColours ? 1 : 0);

/** Ranks are 1 (ace) to 13 (king); suits are 0 clubs, 1 spades, 2 hearts, 3 diamonds. The sprite is shared. */
export const cardFace = (rank: number, suit: number, style: CardStyle): Surface =>
  faces(keyOf(rank, suit, style), () => drawFace(rank, suit, style));

export const cornerSize = ({ narrow }: Pick<CardStyle, 'narrow'>): Size =>
  narrow ? NARROW_CORNER : { width: CORNER_WIDTH, height: CORNER_HEIGHT };

/** A sliver of a card's left edge, with the rank above the suit. */
export const cardCorner = (rank: number, suit: number, style: CardStyle): Surface =>
  corners(keyOf(rank, suit, style), () => (style.narrow ? drawNarrowCorner : drawCorner)(rank, suit, style));
