import { type Game, startGame } from '../core/game';
import type { Rules } from '../core/rules';
import { playFairly } from './frozen-player/player';
import { played } from './winning-line';

/** About three minutes: half of these moves only carry cards home, which Finish does at one press. */
export const MOVES_LEFT = 90;

/** The deal played along the fair player's line to near its end. */
export function shortGame(rules: Rules, deal: string): Game {
  const start = startGame(rules, deal);
  return played(start, playFairly(rules, start.position, 0).moves.slice(0, -MOVES_LEFT));
}
