/** A card's place in the unshuffled double pack, 0 to 103, so that twins stay apart while they move. */
export type Card = number;

export const CARD_COUNT = 104;
export const ACE = 1;
export const KING = 13;

const RANK_LETTERS = 'A23456789TJQK';
const SUIT_LETTERS = 'CSHD';

/** 1 (ace) to 13 (king). */
export const rankOf = (card: Card): number => (card % 13) + 1;

/** 0 clubs, 1 spades, 2 hearts, 3 diamonds. */
export const suitOf = (card: Card): number => Math.floor(card / 13) % 4;

export const isRed = (card: Card): boolean => suitOf(card) >= 2;

export const twinOf = (card: Card): Card => (card + 52) % CARD_COUNT;

export const cardOf = (rank: number, suit: number): Card => suit * 13 + rank - 1;

export const cardCode = (card: Card): string =>
  RANK_LETTERS.charAt(rankOf(card) - 1) + SUIT_LETTERS.charAt(suitOf(card));
