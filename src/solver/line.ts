import { applyMove, DRAW, type Move, parseMove, TURN, transfer } from '../core/moves';
import { FIRST_COLUMN, FOUNDATIONS, type Pile, type Position, topOf, WASTE } from '../core/position';
import { foundationFor } from '../core/referee';
import { DRAW_PLAY, HOME_SLOT, type Play, sizeOf, sourceOf, TURN_PLAY, targetOf, WASTE_SLOT } from './board';
import { toFace } from './faces';

const pileOf = (slot: number): Pile => (slot === WASTE_SLOT ? WASTE : FIRST_COLUMN + slot);

/** The game's move for a play of a board that stands in the same position. */
export function moveOf(position: Position, play: Play): Move {
  if (play === DRAW_PLAY) return DRAW;
  if (play === TURN_PLAY) return TURN;
  const from = pileOf(sourceOf(play));
  const to = pileOf(targetOf(play));
  if (targetOf(play) === HOME_SLOT)
    return transfer(from, foundationFor(position, topOf(position, from) as number) as Pile);
  if (sourceOf(play) !== HOME_SLOT) return transfer(from, to, sizeOf(play));
  const holder = FOUNDATIONS.find((pile) => {
    const top = topOf(position, pile);
    return top !== undefined && toFace(top) === sizeOf(play);
  });
  return transfer(holder as Pile, to);
}

export function movesOf(start: Position, plays: readonly Play[]): Move[] {
  let position = start;
  return plays.map((play) => {
    const move = moveOf(position, play);
    position = applyMove(position, move);
    return move;
  });
}

/** The line must be in full form, as the solver writes it. */
export const parseLine = (line: readonly string[]): Move[] => line.map((text) => parseMove(text) as Move);
