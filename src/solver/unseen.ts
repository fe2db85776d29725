import { MersenneTwister19937, shuffle } from 'random-js';
import type { Card } from '../core/cards';
import { cardsIn, faceDownIn, PACK, type Pile, type Position, pilesOf } from '../core/position';
import { FACE_LIMIT, toFace } from './faces';

// The player can count the unseen cards, though not tell where each lies.

const countUnseen = (position: Position, pile: Pile): number =>
  pile === PACK && position.pass > 1 ? 0 : faceDownIn(position, pile);

const unseenIn = (position: Position): Card[] =>
  pilesOf(position).flatMap((pile) => cardsIn(position, pile).slice(0, countUnseen(position, pile)));

/** For each face, its share of the unseen cards. */
export function oddsIn(position: Position): Float64Array {
  const unseen = unseenIn(position);
  const odds = new Float64Array(FACE_LIMIT);
  for (const face of unseen.map(toFace)) odds[face] = (odds[face] as number) + 1 / unseen.length;
  return odds;
}

/** Positions that look like this one, with the unseen cards dealt afresh. Where they really lie plays no part. */
export function samplesOf(position: Position, count: number): Position[] {
  const engine = MersenneTwister19937.seed(1);
  const unseen = unseenIn(position).sort((one, other) => toFace(one) - toFace(other));
  return Array.from({ length: unseen.length > 1 ? count : 1 }, () => {
    const cards = shuffle(engine, [...unseen]);
    const piles = position.piles.map((held, pile) => {
      const hidden = countUnseen(position, pile);
      return hidden > 0 ? [...cards.splice(0, hidden), ...held.slice(hidden)] : held;
    });
    return { ...position, piles };
  });
}
