import { type Game, playMove, stepsMade } from '../core/game';
import type { Intent } from '../core/moves';
import { playFairly } from './frozen-player/player';
import { PROOF_SEEDS } from './grades';

/** The game after the fair player's moves. */
export function played(game: Game, moves: readonly Intent[]): Game {
  return moves.reduce((before, move) => {
    const after = playMove(before, move);
    if (!after.ok) throw new Error(`Deal ${game.deal}: the fair player broke the rule ${after.fault.code}`);
    return after.value;
  }, game);
}

/** The fair player's first win from here, in full form. It has one for the start of every graded, daily and short game. */
export function winningLine(game: Game): string[] | undefined {
  for (let seed = 0; seed < PROOF_SEEDS; seed++) {
    const { won, moves } = playFairly(game.rules, game.position, seed);
    if (won)
      return stepsMade(played(game, moves))
        .slice(game.movesMade)
        .map((step) => step.text);
  }
  return undefined;
}
