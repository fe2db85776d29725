import type { Variant } from '../../core/public-types';
import type { Day } from '../../deals/days';
import type { GameResult } from '../../saves/results';

/** The days whose deal has been won, on the day or later. */
export const daysWon = (results: readonly GameResult[], variant: Variant): Set<Day> =>
  new Set(results.flatMap((each) => (each.variant === variant && each.status === 'won' && each.origin?.day) || []));
