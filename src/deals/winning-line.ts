import type { Game } from '../core/game';
import type { Intent } from '../core/moves';
import { PROOF_SEEDS } from './grades';
import { playFairly } from './player';

/** The fair player's first win from here. It has one for the start of every graded, daily and short game. */
export function winningLine({ rules, position }: Game): readonly Intent[] | undefined {
  for (let seed = 0; seed < PROOF_SEEDS; seed++) {
    const { won, moves } = playFairly(rules, position, seed);
    if (won) return moves;
  }
  return undefined;
}
