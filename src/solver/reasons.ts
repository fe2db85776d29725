import { isSafe } from '../core/automatic';
import type { Card } from '../core/cards';
import { applyMove, type Move, uncovers } from '../core/moves';
import { cardsIn, faceUpIn, isColumn, isFoundation, type Pile, type Position, topOf, WASTE } from '../core/position';
import { buildsOn, targetsFor } from '../core/referee';
import type { Rules } from '../core/rules';

export type HintReason =
  | 'safe-home'
  | 'home'
  | 'uncovers'
  | 'empties-column'
  | 'fills-column'
  | 'frees-card'
  | 'builds'
  | 'plays-waste'
  | 'prepares'
  | 'draw'
  | 'turn';

function runLength(rules: Rules, position: Position, pile: Pile): number {
  const cards = faceUpIn(position, pile);
  let head = cards.length - 1;
  while (head > 0 && buildsOn(rules, cards[head] as Card, cards[head - 1] as Card)) head--;
  return cards.length - head;
}

/** The best thing that is true of the move. `prepares` is for one that achieves nothing by itself. */
export function reasonFor(rules: Rules, position: Position, move: Move): HintReason {
  if (move.kind !== 'transfer') return move.kind;
  const { from, to, count } = move;
  if (isFoundation(to)) return isSafe(rules, position, topOf(position, from) as Card) ? 'safe-home' : 'home';
  if (uncovers(position, move)) return 'uncovers';
  if (from === WASTE) return 'plays-waste';
  if (!isColumn(from)) return 'prepares';
  if (cardsIn(position, from).length === count) return 'empties-column';
  const after = applyMove(position, move);
  const hasUse = (pile: Pile): boolean => isFoundation(pile) || cardsIn(after, pile).length > 0;
  if (targetsFor(rules, after, from, 1).some(hasUse)) return 'frees-card';
  const run = runLength(rules, position, from);
  if (cardsIn(position, to).length === 0) return count === run ? 'fills-column' : 'prepares';
  return runLength(rules, after, to) > run ? 'builds' : 'prepares';
}
