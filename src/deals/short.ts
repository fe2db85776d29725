import { type Game, playMove, startGame } from '../core/game';
import type { Intent } from '../core/moves';
import type { Rules } from '../core/rules';
import { playFairly } from './player';
import { type Style, styleFor } from './styles';

/** About three minutes: half of these moves only carry cards home, which Finish does at one press. */
export const MOVES_LEFT = 90;

const HASTY_SEEDS = [1, 2, 3, 4];

/** Makes every obvious play at once. */
const hasty = ({ weights }: Style): Style => ({
  lookahead: 1,
  splitsRuns: false,
  noise: 60,
  weights: { ...weights, homeHigher: -500, homeLower: -500, waste: 600 },
});

function played(game: Game, moves: readonly Intent[]): Game {
  return moves.reduce((before, move) => {
    const after = playMove(before, move);
    if (!after.ok) throw new Error(`Deal ${game.deal}: the fair player broke the rule ${after.fault.code}`);
    return after.value;
  }, game);
}

/**
 * Returns the deal played along a winning line to near its end, if that makes a good short game: haste can lose from
 * there, so something is left to decide, and the fair player wins again with another seed, so it takes no luck.
 */
export function shortGame(rules: Rules, deal: string): Game | undefined {
  const start = startGame(rules, deal);
  const { won, moves } = playFairly(rules, start.position, 0);
  if (!won) return undefined;
  const game = played(start, moves.slice(0, -MOVES_LEFT));
  const wins = (seed: number, style?: Style): boolean => playFairly(rules, game.position, seed, style).won;
  const hasteCanLose = HASTY_SEEDS.some((seed) => !wins(seed, hasty(styleFor(rules))));
  return hasteCanLose && wins(1) ? game : undefined;
}

/** The first short game among the deals from this number on. */
export function nextShortGame(rules: Rules, firstDeal: number): Game {
  for (let deal = firstDeal; ; deal++) {
    const game = shortGame(rules, String(deal));
    if (game) return game;
  }
}
