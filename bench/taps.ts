import { type Game, startGame } from '../src/core/game';
import type { Move } from '../src/core/moves';
import { cardsIn, isFoundation } from '../src/core/position';
import type { Rules } from '../src/core/rules';
import { RULES, VARIANTS } from '../src/games/variants';
import { finish, hintJob } from '../src/solver/index';
import { placesFor } from '../src/table/best-place';
import { figure, heading, verdict } from './report';
import { playOut } from './solver-players';

const DEALS = 20;

/** The clicks that make a move. All empty columns are one place, and so are all the foundations that take a card. */
function clicksFor({ rules, position }: Game, move: Move): number {
  if (move.kind !== 'transfer') return 1;
  const kindOf = (pile: number) =>
    isFoundation(pile) ? 'home' : cardsIn(position, pile).length === 0 ? 'empty' : pile;
  const index = placesFor(rules, position, move).map(kindOf).indexOf(kindOf(move.to));
  if (index < 0) throw new Error('A hint names a place that no click reaches');
  return index + 1;
}

/** Plays deals 1 to `deals` by Hint. */
export function countClicks(rules: Rules, deals: number) {
  const counts = { moves: 0, cardMoves: 0, clicks: 0, withSeveral: 0 };
  for (let deal = 1; deal <= deals; deal++) {
    playOut(startGame(rules, `${deal}`), (game) => {
      const move = finish(hintJob(game))?.move;
      if (!move) return undefined;
      const clicks = clicksFor(game, move);
      counts.moves++;
      counts.clicks += clicks;
      if (move.kind === 'transfer') counts.cardMoves++;
      if (clicks > 1) counts.withSeveral++;
      return move;
    });
  }
  return counts;
}

export async function benchTaps(): Promise<void> {
  heading(`Moves that take one click, along deals 1 to ${DEALS} played by Hint`);
  for (const variant of VARIANTS) {
    const { moves, cardMoves, clicks, withSeveral } = countClicks(RULES[variant], DEALS);
    const share = (total: number): number => 100 * (1 - withSeveral / total);
    verdict(`${variant}, of ${moves} moves`, `${share(moves).toFixed(1)}%`, 'at least 97%', share(moves) >= 97);
    figure('  leaving out the draws', `${share(cardMoves).toFixed(1)}%`);
    figure('  clicks for each move', (clicks / moves).toFixed(3));
  }
}
