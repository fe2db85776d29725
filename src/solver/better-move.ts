import { applyMove, formatMove, type Move } from '../core/moves';
import { isComplete, type Position, WASTE } from '../core/position';
import type { Rules } from '../core/rules';
import { wayBack } from './adapt';
import { type AimedMove, aimedMoveOf, isSamePosition, pursue } from './aims';
import { type Hint, hintAlong } from './hint';
import type { Job } from './job';
import { reasonFor } from './reasons';

/** What to play instead of the move that lost a game. The move is one that cannot be taken back. */
export interface BetterMove extends Hint {
  /** A win from the position before the losing move. */
  readonly line: readonly string[];
  /** How many moves of the line come before this one. It cannot be made without them. */
  readonly preparation: number;
}

/** Whether the move commits the player to anything. */
export const matters = (rules: Rules, position: Position, move: Move): boolean =>
  !wayBack(rules, position, move) && reasonFor(rules, position, move) !== 'safe-home';

function aimsOf(start: Position, line: readonly Move[]): AimedMove[] {
  const aims: AimedMove[] = [];
  for (const move of line) aims.push(aimedMoveOf(aims.at(-1)?.after ?? start, move));
  return aims;
}

/** The line with one move put off until after a later one, if it then still wins. */
function putOff(
  rules: Rules,
  start: Position,
  line: readonly Move[],
  index: number,
  until: number,
): Move[] | undefined {
  const aims = aimsOf(start, line);
  const order = [...aims];
  order.splice(until, 0, ...order.splice(index, 1));
  const moves = line.slice(0, index);
  let position = aims[index - 1]?.after ?? start;
  for (let at = index; at < line.length; at++) {
    const move = pursue(rules, position, order[at] as AimedMove);
    if (typeof move !== 'object') return undefined;
    moves.push(move);
    position = applyMove(position, move);
    if (at >= until && isSamePosition(position, (aims[at] as AimedMove).after))
      return [...moves, ...line.slice(at + 1)];
  }
  return isComplete(position) ? moves : undefined;
}

/** A draw changes no column, so it can lose only by covering the waste's top card. Playing that card is the point. */
function keyIndex(rules: Rules, start: Position, line: readonly Move[], losing: Move): number {
  const aims = aimsOf(start, line);
  const index = aims.findIndex(({ move }, at) =>
    losing.kind === 'transfer'
      ? matters(rules, aims[at - 1]?.after ?? start, move)
      : move.kind === 'transfer' && move.from === WASTE,
  );
  return Math.max(0, index);
}

/** Picks the move of a win that stands against the losing one, and brings it as far forward as it will go. */
export function* betterMoveIn(rules: Rules, start: Position, win: readonly Move[], losing: Move): Job<BetterMove> {
  let line = win;
  let key = keyIndex(rules, start, line, losing);
  for (let index = key - 1; index >= 0; index--) {
    const reordered = putOff(rules, start, line, index, key);
    const before = reordered?.slice(0, key - 1).reduce(applyMove, start);
    if (reordered && before && !wayBack(rules, before, reordered[key - 1] as Move)) [line, key] = [reordered, key - 1];
    yield;
  }
  const hint = hintAlong(rules, line.slice(0, key).reduce(applyMove, start), line.slice(key));
  return { ...hint, line: line.map(formatMove), preparation: key };
}
