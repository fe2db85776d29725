import type { Card } from '../core/cards';
import { applyMove, type Move, transfer } from '../core/moves';
import { cardsIn, columnsOf, isColumn, isFoundation, type Pile, type Position, topOf } from '../core/position';
import { buildsOn, foundationFor, refuse } from '../core/referee';
import type { Rules } from '../core/rules';

/** A move by what it is for, so that it keeps its meaning when earlier moves change. */
export interface Goal {
  readonly move: Move;
  /** The first of the cards moved; none for a move of the pack. */
  readonly card: Card | undefined;
  readonly onto: Card | 'home' | 'space';
}

/** An aim with the position after it. */
export interface AimedMove extends Goal {
  readonly after: Position;
}

export function aimedMoveOf(position: Position, move: Move): AimedMove {
  const after = applyMove(position, move);
  if (move.kind !== 'transfer') return { move, card: undefined, onto: 'space', after };
  const onto = isFoundation(move.to) ? 'home' : (topOf(position, move.to) ?? 'space');
  return { move, card: cardsIn(position, move.from).at(-move.count), onto, after };
}

function targetFor(rules: Rules, position: Position, card: Card, onto: Goal['onto'], planned: Pile): Pile | undefined {
  if (onto === 'home') return foundationFor(position, card);
  if ((topOf(position, planned) ?? 'space') === onto) return planned;
  return columnsOf(position).find((pile) => {
    const top = topOf(position, pile);
    return top === undefined ? onto === 'space' : onto !== 'space' && buildsOn(rules, card, top);
  });
}

/** The move that meets the aim here, if any is needed and legal. */
export function pursue(rules: Rules, position: Position, { move, card, onto }: Goal): Move | 'met' | undefined {
  if (move.kind !== 'transfer' || card === undefined) return refuse(rules, position, move) ? undefined : move;
  const isInPlace = cardsIn(position, move.from).includes(card);
  const from = isInPlace ? move.from : position.piles.findIndex((cards) => cards.includes(card));
  const cards = cardsIn(position, from);
  const index = cards.indexOf(card);
  if (isFoundation(from) ? onto === 'home' : isColumn(from) && (cards[index - 1] ?? 'space') === onto) return 'met';
  const to = targetFor(rules, position, card, onto, move.to);
  if (to === undefined) return undefined;
  const found = transfer(from, to, cards.length - index);
  return refuse(rules, position, found) ? undefined : found;
}

const isSamePile = (one: readonly Card[], other: readonly Card[]): boolean =>
  one === other || (one.length === other.length && one.every((card, index) => card === other[index]));

export const isSamePosition = (one: Position, other: Position): boolean =>
  one.pass === other.pass &&
  one.piles.every((cards, pile) => isSamePile(cards, cardsIn(other, pile))) &&
  one.faceDown.every((count, column) => count === other.faceDown[column]);
