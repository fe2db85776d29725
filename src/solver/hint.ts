import type { Game } from '../core/game';
import { type Move, uncovers } from '../core/moves';
import { isFoundation, WASTE } from '../core/position';
import { movesIn } from '../core/referee';
import type { Job } from './job';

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

export interface Hint {
  readonly move: Move;
  readonly reason: HintReason;
}

export function* hintJob({ rules, position }: Game): Job<Hint | undefined> {
  yield;
  const moves = movesIn(rules, position);
  for (const move of moves) {
    if (move.kind !== 'transfer') continue;
    if (isFoundation(move.to)) return { move, reason: 'home' };
    if (uncovers(position, move)) return { move, reason: 'uncovers' };
    if (move.from === WASTE) return { move, reason: 'plays-waste' };
  }
  const move = moves[0];
  if (move?.kind === 'draw' || (move?.kind === 'turn' && position.pass !== rules.passes))
    return { move, reason: move.kind };
  return undefined;
}
