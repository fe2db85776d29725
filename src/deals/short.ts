import { dealPosition } from '../core/deal';
import { type Game, startGame } from '../core/game';
import type { Rules } from '../core/rules';
import { playFairly } from './frozen-player/player';
import { type Style, styleFor } from './frozen-player/styles';
import { played } from './winning-line';

/** About three minutes: half of these moves only carry cards home, which Finish does at one press. */
export const MOVES_LEFT = 90;

const HASTY_SEEDS = [1, 2, 3, 4];

/** Makes every obvious play at once. */
const hasty = ({ prices }: Style): Style => ({
  lookahead: 1,
  splitsRuns: false,
  noise: 60,
  prices: { ...prices, homeHigher: -500, homeLower: -500, waste: 600 },
});

/** The deal played along the fair player's line to near its end. */
export function shortGame(rules: Rules, deal: string): Game {
  const start = startGame(rules, deal);
  return played(start, playFairly(rules, start.position, 0).moves.slice(0, -MOVES_LEFT));
}

/**
 * Whether the line is a win, haste can lose from where it is cut, so that something is left to decide, and the fair
 * player wins again with another seed, so that it takes no luck.
 */
export function makesShortGame(rules: Rules, deal: string): boolean {
  if (!playFairly(rules, dealPosition(rules, deal), 0).won) return false;
  const { position } = shortGame(rules, deal);
  const wins = (seed: number, style?: Style): boolean => playFairly(rules, position, seed, style).won;
  return HASTY_SEEDS.some((seed) => !wins(seed, hasty(styleFor(rules)))) && wins(1);
}
