import { dealPosition } from '../core/deal';
import type { Rules } from '../core/rules';
import { playFairly } from './frozen-player/player';

const known = new Map<string, number>();

/** Par for a deal of the day: the moves of the fair player's win that picked it. That player is frozen, so par is too. */
export function parOf(rules: Rules, deal: string): number {
  const key = `${rules.variant} ${deal}`;
  const par = known.get(key) ?? playFairly(rules, dealPosition(rules, deal), 0).moves.length;
  known.set(key, par);
  return par;
}
