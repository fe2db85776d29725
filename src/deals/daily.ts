import { dealPosition } from '../core/deal';
import type { Rules } from '../core/rules';
import { type Day, isDay } from './days';
import { playFairly } from './frozen-player/player';

/**
 * The deal of the day: the first number from YYYYMMDD00 on that the fair player wins with seed 0.
 * A released date must never change its deal.
 */
export function dailyDeal(rules: Rules, day: Day): string {
  let deal = Number(day.replaceAll('-', '')) * 100;
  while (!playFairly(rules, dealPosition(rules, String(deal)), 0).won) deal++;
  return String(deal);
}

/** Returns the date whose deal this is, if any. */
export function dayOfDeal(rules: Rules, deal: string): Day | undefined {
  const day = deal.replace(/^(\d{4})(\d\d)(\d\d)\d\d$/, '$1-$2-$3');
  return isDay(day) && dailyDeal(rules, day) === deal ? day : undefined;
}
