import { CARD_COUNT, type Card } from './cards';

/** The pack, the waste, eight foundations and then the columns, numbered from 0. */
export type Pile = number;

export const PACK: Pile = 0;
export const WASTE: Pile = 1;
export const FIRST_FOUNDATION: Pile = 2;
export const FIRST_COLUMN: Pile = 10;
export const FOUNDATIONS: readonly Pile[] = [2, 3, 4, 5, 6, 7, 8, 9];

export interface Position {
  /** Each from bottom to top, so the pack's next card is its last. */
  readonly piles: readonly (readonly Card[])[];
  /** For each column, from the left, how many of its cards lie face down. */
  readonly faceDown: readonly number[];
  /** 1, plus the times that the pack was turned over. */
  readonly pass: number;
}

export const isFoundation = (pile: Pile): boolean => pile >= FIRST_FOUNDATION && pile < FIRST_COLUMN;

export const isColumn = (pile: Pile): boolean => pile >= FIRST_COLUMN;

export const cardsIn = (position: Position, pile: Pile): readonly Card[] => position.piles[pile] ?? [];

export const topOf = (position: Position, pile: Pile): Card | undefined => cardsIn(position, pile).at(-1);

export const pilesOf = (position: Position): Pile[] => position.piles.map((_, pile) => pile);

export const columnsOf = (position: Position): Pile[] => position.faceDown.map((_, column) => FIRST_COLUMN + column);

export function faceDownIn(position: Position, pile: Pile): number {
  return pile === PACK ? cardsIn(position, PACK).length : (position.faceDown[pile - FIRST_COLUMN] ?? 0);
}

export const faceUpIn = (position: Position, pile: Pile): readonly Card[] =>
  cardsIn(position, pile).slice(faceDownIn(position, pile));

/** After its first pass the pack holds only cards that have been seen. */
export const hasHiddenCards = (position: Position): boolean =>
  position.faceDown.some((count) => count > 0) || (position.pass === 1 && cardsIn(position, PACK).length > 0);

export const cardsHome = (position: Position): number =>
  FOUNDATIONS.reduce((sum, pile) => sum + cardsIn(position, pile).length, 0);

export const isComplete = (position: Position): boolean => cardsHome(position) === CARD_COUNT;
