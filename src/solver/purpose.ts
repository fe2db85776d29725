import type { Card } from '../core/cards';
import { applyMove, type Move, uncovers } from '../core/moves';
import {
  cardsIn,
  columnsOf,
  FIRST_COLUMN,
  isColumn,
  isFoundation,
  type Position,
  topOf,
  WASTE,
} from '../core/position';
import type { Rules } from '../core/rules';
import { type AimedMove, aimedMoveOf, pursue } from './aims';

/**
 * What a move is for: a later move of its plan, which cannot be made without it. Columns count from 1.
 * `play` is for a card of the waste, and `reach` for one that is still to be drawn. `open` is for a move that no
 * later one needs yet.
 */
export type Purpose =
  | { readonly kind: 'turn-up' | 'empty'; readonly column: number }
  | { readonly kind: 'home' | 'play' | 'reach' | 'move' | 'open'; readonly card: Card };

function purposeOf(position: Position, { move, card }: AimedMove): Purpose | undefined {
  if (move.kind !== 'transfer' || card === undefined) return undefined;
  const column = move.from - FIRST_COLUMN + 1;
  if (uncovers(position, move)) return { kind: 'turn-up', column };
  if (move.from === WASTE) return { kind: 'play', card };
  if (isFoundation(move.to)) return { kind: 'home', card };
  const empties = isColumn(move.from) && cardsIn(position, move.from).length === move.count;
  return empties ? { kind: 'empty', column } : { kind: 'move', card };
}

/** From the least telling to the most. */
const RANKING: readonly Purpose['kind'][] = ['move', 'home', 'empty', 'play', 'turn-up'];

function drawnFor(start: Position, plan: readonly Move[]): Purpose | undefined {
  const index = plan.findIndex((move) => move.kind === 'transfer' && move.from === WASTE);
  const card = index < 0 ? undefined : topOf(plan.slice(0, index).reduce(applyMove, start), WASTE);
  return card === undefined ? undefined : { kind: 'reach', card };
}

/** The same card to the very same place. Any other place might be a card that the player has not seen. */
function repeat(rules: Rules, position: Position, step: AimedMove): ReturnType<typeof pursue> {
  const { move, onto } = step;
  if (move.kind !== 'transfer' || typeof onto !== 'number') return pursue(rules, position, step);
  const to = columnsOf(position).find((pile) => topOf(position, pile) === onto);
  return to === undefined ? undefined : pursue(rules, position, { ...step, move: { ...move, to } });
}

/** Plays the plan with and without its first move, and names the best thing that only the first move allows. */
export function purposeFor(rules: Rules, start: Position, plan: readonly Move[]): Purpose | undefined {
  if (plan[0]?.kind !== 'transfer') return drawnFor(start, plan);
  let [position, without] = [applyMove(start, plan[0] as Move), start];
  let best: Purpose | undefined;
  for (const move of plan.slice(1)) {
    const step = aimedMoveOf(position, move);
    const same = repeat(rules, without, step);
    const purpose = same ? undefined : purposeOf(position, step);
    if (purpose && (!best || RANKING.indexOf(purpose.kind) > RANKING.indexOf(best.kind))) best = purpose;
    if (typeof same === 'object') without = applyMove(without, same);
    position = step.after;
  }
  return best;
}

/** The card that the move leaves open in a column. The move must not turn up a card or empty a column. */
export function openedBy(position: Position, move: Move): Purpose | undefined {
  if (move.kind !== 'transfer') return undefined;
  return { kind: 'open', card: topOf(applyMove(position, move), isColumn(move.from) ? move.from : move.to) as Card };
}
