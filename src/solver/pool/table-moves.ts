import { type Card, KING, rankOf } from '../../core/cards';
import { applyMove, DRAW, type Move, TURN, transfer } from '../../core/moves';
import {
  cardsIn,
  columnsOf,
  FIRST_COLUMN,
  FOUNDATIONS,
  faceDownIn,
  PACK,
  type Pile,
  type Position,
  topOf,
  WASTE,
} from '../../core/position';
import { foundationFor, targetsFor } from '../../core/referee';
import type { Rules } from '../../core/rules';
import { type Face, toFace } from '../faces';
import { TALON } from './pool';
import type { PoolMove } from './pool-search';

/** Finds a free card with this face, uncovered if possible, and returns its pile and its index there. */
function findFree(position: Position, face: Face): [Pile, number] {
  const places = columnsOf(position).flatMap((pile) =>
    cardsIn(position, pile).flatMap((card, index): [Pile, number][] => {
      const isFree = index > faceDownIn(position, pile) || (faceDownIn(position, pile) === 0 && rankOf(card) === KING);
      return isFree && toFace(card) === face ? [[pile, index]] : [];
    }),
  );
  return (places.find(([pile, index]) => index === cardsIn(position, pile).length - 1) ?? places[0]) as [Pile, number];
}

/** Turns a pool's line into moves of the game. The pool must have been made from `start`, and have this talon. */
export function tableMoves(rules: Rules, start: Position, talon: readonly Card[], line: readonly PoolMove[]): Move[] {
  const moves: Move[] = [];
  let position = start;

  function make(move: Move): void {
    moves.push(move);
    position = applyMove(position, move);
  }

  function toColumn(from: Pile, count: number): void {
    make(transfer(from, targetsFor(rules, position, from, count).find((pile) => pile >= FIRST_COLUMN) as Pile, count));
  }

  function send(from: Pile, index: number, goesHome: boolean): void {
    const cards = cardsIn(position, from);
    const leaving = cards.length - index - (goesHome ? 1 : 0);
    if (leaving > 0) toColumn(from, leaving);
    if (goesHome) make(transfer(from, foundationFor(position, cards[index] as Card) as Pile));
  }

  for (const move of line) {
    if ('shift' in move) {
      if (move.shift > 0) send(...findFree(position, move.shift), true);
      else toColumn(FOUNDATIONS.find((pile) => toFace(topOf(position, pile) ?? 0) === -move.shift) as Pile, 1);
    } else if (move.unlock < TALON) {
      send(FIRST_COLUMN + move.unlock, faceDownIn(position, FIRST_COLUMN + move.unlock), move.goesHome);
    } else {
      while (topOf(position, WASTE) !== talon[move.unlock & (TALON - 1)])
        make(cardsIn(position, PACK).length > 0 ? DRAW : TURN);
      send(WASTE, cardsIn(position, WASTE).length - 1, move.goesHome);
    }
  }
  return moves;
}
