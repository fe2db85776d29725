import courtsText from '../../../assets/cards/narrow-courts.txt?raw';
import pipsText from '../../../assets/cards/narrow-pips.txt?raw';
import { Colour } from '../colours';
import { rect, type Size } from '../geometry';
import { readPictureFile } from '../picture-file';
import { stamp } from '../sprite-effects';
import { blit, createSurface, fill, type Surface } from '../surface';
import { styledEmblem } from './aces';
import { blankCard, NARROW_CARD, recoloured, trimEdges } from './card-stock';
import { LARGE_INDEX_HEIGHT, largeRank } from './large-print';
import { smallPip } from './pips';
import { type CardStyle, inkOf, styledPip, suitName } from './style';

export const NARROW_CORNER: Size = { width: 21, height: 38 };

const ACE = 1;
const COURTS: Readonly<Record<number, string>> = { 11: 'jack', 12: 'queen', 13: 'king' };
const INDEX_TOP = 2;
const RANK_LEFT = 3;
const SUIT_CENTRE = { x: 33, y: 12 };
const PICTURE_CENTRE = { x: 22, y: (LARGE_INDEX_HEIGHT + NARROW_CARD.height - 1) / 2 };

const courts = readPictureFile('narrow-courts.txt', courtsText);
const pips = readPictureFile('narrow-pips.txt', pipsText);

/** The ranks are those of the large print, but for a ten that leaves room for its suit. */
const rankOf = (rank: number, suit: number, style: CardStyle): Surface =>
  rank === 10 ? recoloured(pips.picture('10'), Colour.black, inkOf(suit, style)) : largeRank(rank, suit, style);

export function drawNarrowFace(rank: number, suit: number, style: CardStyle): Surface {
  const card = blankCard(NARROW_CARD);
  const name = suitName(suit);
  const court = COURTS[rank] && courts.picture(`${COURTS[rank]}-${name}`);
  if (court) blit(card, court, 1, card.height - 1 - court.height);
  else {
    const picture =
      rank === ACE
        ? styledEmblem(pips.picture(`ace-${name}`), suit, style)
        : styledPip(pips.picture(`pip-${name}`), suit, style);
    stamp(card, picture, PICTURE_CENTRE.x, PICTURE_CENTRE.y);
  }
  trimEdges(card);
  blit(card, rankOf(rank, suit, style), RANK_LEFT, INDEX_TOP);
  stamp(card, styledPip(pips.picture(name), suit, style), SUIT_CENTRE.x, SUIT_CENTRE.y);
  return card;
}

export function drawNarrowCorner(rank: number, suit: number, style: CardStyle): Surface {
  const { width, height } = NARROW_CORNER;
  const corner = createSurface(width, height);
  blit(corner, blankCard(NARROW_CARD), 0, 0);
  // In a row of corners, dark edges would be taken for strokes of the ranks.
  fill(corner, rect(0, 2, 1, height - 2), Colour.silver);
  fill(corner, rect(0, height - 1, width, 1), Colour.black);
  const glyph = rankOf(rank, suit, style);
  blit(corner, glyph, (width + 2 - glyph.width) >> 1, INDEX_TOP);
  const pip = smallPip(suit, style);
  blit(corner, pip, (width + 2 - pip.width) >> 1, LARGE_INDEX_HEIGHT);
  return corner;
}
