import acesText from '../../../assets/cards/aces.txt?raw';
import jacksText from '../../../assets/cards/jacks.txt?raw';
import kingsText from '../../../assets/cards/kings.txt?raw';
import queensText from '../../../assets/cards/queens.txt?raw';
import { type PictureFile, readPictureFile } from '../picture-file';
import { blit, type Surface } from '../surface';
import { blankCard, CARD_HEIGHT, CARD_WIDTH, recoloured, repeatUpsideDown, spriteCache } from './card-stock';
import { type CardStyle, drawCorner, inkOf, printIndex, suitName } from './indices';
import { printPips } from './pips';

const ACE = 1;
const PLAIN: CardStyle = { russianIndices: false, fourColours: false };

const aces = readPictureFile('aces.txt', acesText);
const COURTS: Readonly<Record<number, PictureFile>> = {
  11: readPictureFile('jacks.txt', jacksText),
  12: readPictureFile('queens.txt', queensText),
  13: readPictureFile('kings.txt', kingsText),
};

const faces = spriteCache();
const corners = spriteCache();

function printAce(card: Surface, suit: number, ink: number): void {
  const emblem = recoloured(aces.picture(suitName(suit)), inkOf(suit, PLAIN), ink);
  blit(card, emblem, (CARD_WIDTH - emblem.width + 1) >> 1, (CARD_HEIGHT - emblem.height) >> 1);
}

function drawFace(rank: number, suit: number, style: CardStyle): Surface {
  const card = blankCard();
  const court = COURTS[rank];
  if (court) blit(card, court.picture(suitName(suit)), 0, 0);
  printIndex(card, rank, suit, style);
  repeatUpsideDown(card);
  if (rank === ACE) printAce(card, suit, inkOf(suit, style));
  else if (!court) printPips(card, rank, suit, inkOf(suit, style));
  return card;
}

/** A number, since the key is made for every card of every frame. */
const keyOf = (rank: number, suit: number, style: CardStyle): number =>
  rank * 16 + suit * 4 + (style.russianIndices ? 2 : 0) + (style.fourColours ? 1 : 0);

/** Ranks are 1 (ace) to 13 (king); suits are 0 clubs, 1 spades, 2 hearts, 3 diamonds. The sprite is shared. */
export const cardFace = (rank: number, suit: number, style: CardStyle): Surface =>
  faces(keyOf(rank, suit, style), () => drawFace(rank, suit, style));

/** A sliver of a card's left edge, with the rank above the suit. */
export const cardCorner = (rank: number, suit: number, style: CardStyle): Surface =>
  corners(keyOf(rank, suit, style), () => drawCorner(rank, suit, style));
