import { applyMove, type Move, transfer } from '../core/moves';
import { cardsIn, isComplete, PACK, type Position } from '../core/position';
import { refuse } from '../core/referee';
import type { Rules } from '../core/rules';
import { aimedMoveOf, isSamePosition, pursue } from './aims';

const hasDrawnAsFar = (one: Position, other: Position): boolean =>
  one.pass > other.pass || (one.pass === other.pass && cardsIn(one, PACK).length <= cardsIn(other, PACK).length);

/** Follows the aims of a line from another position, passing over those that cannot be met. */
function followed(rules: Rules, start: Position, line: readonly Move[], other: Position): Move[] | undefined {
  const moves: Move[] = [];
  let [planned, position] = [start, other];
  for (const [index, step] of line.entries()) {
    if (isSamePosition(position, planned)) return [...moves, ...line.slice(index)];
    const aimed = aimedMoveOf(planned, step);
    planned = aimed.after;
    if (step.kind !== 'transfer' && hasDrawnAsFar(position, planned)) continue;
    const move = pursue(rules, position, aimed);
    if (move === undefined || move === 'met') continue;
    moves.push(move);
    position = applyMove(position, move);
  }
  return isComplete(position) && position.pass <= rules.passes ? moves : undefined;
}

/** The move that takes this one back, if the rules have one. */
export function wayBack(rules: Rules, start: Position, move: Move): Move | undefined {
  if (move.kind !== 'transfer') return undefined;
  const after = applyMove(start, move);
  const back = transfer(move.to, move.from, move.count);
  return !refuse(rules, after, back) && isSamePosition(applyMove(after, back), start) ? back : undefined;
}

/** Given a win from `start`, returns one from the position after `move`, if that takes no search. */
export function adaptLine(rules: Rules, start: Position, line: readonly Move[], move: Move): Move[] | undefined {
  const moves = followed(rules, start, line, applyMove(start, move));
  const back = moves ? undefined : wayBack(rules, start, move);
  return back ? [back, ...line] : moves;
}
