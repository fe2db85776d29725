import { type Card, rankOf, suitOf } from '../core/cards';
import { cardsIn, FOUNDATIONS, type Position } from '../core/position';

/** A card without its identity, so that twins are alike: 4 x rank + suit. */
export type Face = number;

export const NO_FACE: Face = 0;
/** A card that the player has not seen. It fits nowhere, and nothing fits on it. */
export const UNSEEN: Face = 63;
export const FACE_LIMIT = 64;

export const toFace = (card: Card): Face => rankOf(card) * 4 + suitOf(card);

export const rankIn = (face: Face): number => face >> 2;

export const suitIn = (face: Face): number => face & 3;

/** All eight foundations in one number: for each suit a byte, with the ranks of its higher and its lower one. */
export type Home = number;

export const ALL_HOME: Home = 0xdddddddd | 0;

export const higherAt = (home: Home, suit: number): number => (home >> (suit * 8 + 4)) & 15;

export const lowerAt = (home: Home, suit: number): number => (home >> (suit * 8)) & 15;

/** How many copies of the face are at home. */
export const copiesAt = (home: Home, face: Face): number =>
  Number(higherAt(home, suitIn(face)) >= rankIn(face)) + Number(lowerAt(home, suitIn(face)) >= rankIn(face));

export function countHome(home: Home): number {
  let count = 0;
  for (let suit = 0; suit < 4; suit++) count += higherAt(home, suit) + lowerAt(home, suit);
  return count;
}

export function goesHome(home: Home, face: Face): boolean {
  const under = rankIn(face) - 1;
  return higherAt(home, suitIn(face)) === under || lowerAt(home, suitIn(face)) === under;
}

export function withCard(home: Home, face: Face): Home {
  const suit = suitIn(face);
  return (home + ((higherAt(home, suit) === rankIn(face) - 1 ? 16 : 1) << (suit * 8))) | 0;
}

export function withoutCard(home: Home, face: Face): Home {
  const suit = suitIn(face);
  return (home - ((lowerAt(home, suit) === rankIn(face) ? 1 : 16) << (suit * 8))) | 0;
}

/**
 * Whether the card can go home at no loss whatever. With alternate colours this asks more than the automatic moves
 * do: a card fetched back from a foundation might lie on this one, to carry a third of this one's colour.
 */
export function isProvablySafe(home: Home, face: Face, inSuit: boolean): boolean {
  const suit = suitIn(face);
  const under = rankIn(face) - 1;
  if (lowerAt(home, suit) !== under) return false;
  if (inSuit || under < 2) return true;
  return lowerAt(home, suit ^ 2) >= under && lowerAt(home, suit ^ 3) >= under && lowerAt(home, suit ^ 1) >= under - 1;
}

export const homeOf = (position: Position): Home =>
  FOUNDATIONS.flatMap((pile) => cardsIn(position, pile).map(toFace)).reduce(withCard, 0);
