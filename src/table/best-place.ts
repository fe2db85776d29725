import { type Card, rankOf, suitOf } from '../core/cards';
import {
  cardsIn,
  FOUNDATIONS,
  faceUpIn,
  isColumn,
  isFoundation,
  type Pile,
  type Position,
  topOf,
} from '../core/position';
import { targetsFor } from '../core/referee';
import type { Rules } from '../core/rules';
import type { Run } from './table';

/** How many cards, itself included, must go to the nearest foundation that can take this one. */
function stepsFromHome(position: Position, card: Card): number {
  const ranks = FOUNDATIONS.flatMap((pile) => {
    const top = topOf(position, pile);
    return top !== undefined && suitOf(top) === suitOf(card) && rankOf(top) < rankOf(card) ? [rankOf(top)] : [];
  });
  return rankOf(card) - Math.max(0, ...ranks);
}

/**
 * The different places that take a run, best first: a foundation, the columns with cards, an empty column. Among columns
 * it covers the card that is furthest from going home, and then the shorter run. It reads only cards that lie face up.
 */
export function placesFor(rules: Rules, position: Position, { from, count }: Run): Pile[] {
  const targets = targetsFor(rules, position, from, count);
  const columns = targets.filter(isColumn);
  const isEmpty = (pile: Pile): boolean => cardsIn(position, pile).length === 0;
  const steps = (pile: Pile): number => stepsFromHome(position, topOf(position, pile) as Card);
  const length = (pile: Pile): number => faceUpIn(position, pile).length;
  const isWholeColumn = isColumn(from) && count === cardsIn(position, from).length;
  return [
    ...targets.filter(isFoundation).slice(0, 1),
    ...columns.filter((pile) => !isEmpty(pile)).sort((a, b) => steps(b) - steps(a) || length(a) - length(b)),
    ...(isWholeColumn ? [] : columns.filter(isEmpty).slice(0, 1)),
  ];
}
