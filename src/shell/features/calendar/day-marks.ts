import type { Variant } from '../../../core/public-types';
import { type Day, localDay } from '../../../deals/days';
import { parOf } from '../../../deals/par';
import { RULES } from '../../../games/variants';
import type { GameResult } from '../../../saves/results';

/** Signs, so that the calendar reads without colour. */
export const DAY_MARKS = { won: '•', onItsDay: '√', underPar: '▼' } as const;

export type DayMark = keyof typeof DAY_MARKS;

/** How a day's deal has been won, over all the tries at it. */
export function marksOf(results: readonly GameResult[], variant: Variant, day: Day): DayMark[] {
  const wins = results.filter((each) => each.origin?.day === day && each.variant === variant && each.status === 'won');
  if (wins.length === 0) return [];
  // Versions 1 and 2 stored only the moment. A link from another time zone may be won a day early.
  const isOnItsDay = wins.some(({ wonOn, date }) => (wonOn ?? localDay(date)) <= day);
  const isUnderPar = wins.some(({ assisted, moves, deal }) => !assisted && moves < parOf(RULES[variant], deal));
  return [isOnItsDay ? 'onItsDay' : 'won', ...(isUnderPar ? (['underPar'] as const) : [])];
}
