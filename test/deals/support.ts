import { playMove, playText, statusOf } from '../../src/core/game';
import { winningLine } from '../../src/deals/winning-line';

export function after(game, moves) {
  return moves.reduce((before, move) => {
    const next = typeof move === 'string' ? playText(before, move) : playMove(before, move);
    if (!next.ok) throw new Error(`Deal ${game.deal}: ${next.fault.code} after ${before.movesMade} moves`);
    return next.value;
  }, game);
}

export const isWonByRules = (game) => statusOf(after(game, winningLine(game))) === 'won';
