import type { Rules } from '../core/rules';
import type { Weights } from './terms';
import { NODE_LIMIT } from './tree';
import { FORTY_THIEVES_CAREFUL, FORTY_THIEVES_SOLVER, KOSYNKA_SOLVER } from './weights';

/** The order in which one run of the search takes its positions. */
export interface Tactics {
  readonly weights: Weights;
  /** The greatest chance like or dislike for one card lying on another, and the seed that picks them. */
  readonly whimsy: number;
  readonly seed: number;
  /** The cost for each earlier position that differs in its columns alone. */
  readonly crowding: number;
  /** Whether playing a waste card starts a new stage, as drawing does. */
  readonly countsWaste: boolean;
  /** Whether it tries every move, as a proof must. */
  readonly isThorough: boolean;
}

export interface Attempt {
  readonly tactics: Tactics;
  /** In positions. */
  readonly limit: number;
}

/** A way to search, with the positions that it gets in the first round. */
type Style = Pick<Tactics, 'weights' | 'crowding' | 'countsWaste'> & { readonly limit: number };

const KOSYNKA_STYLES: readonly Style[] = [
  { weights: KOSYNKA_SOLVER, crowding: 5, countsWaste: false, limit: 5000 },
  { weights: KOSYNKA_SOLVER, crowding: 5, countsWaste: true, limit: 5000 },
];

const FORTY_THIEVES_STYLES: readonly Style[] = [
  { weights: FORTY_THIEVES_SOLVER, crowding: 2, countsWaste: true, limit: 30_000 },
  { weights: { ...FORTY_THIEVES_CAREFUL, prospects: undefined }, crowding: 20, countsWaste: false, limit: 250_000 },
  { weights: FORTY_THIEVES_CAREFUL, crowding: 6, countsWaste: true, limit: 150_000 },
];

/**
 * A search that has not won soon is usually caught among lost positions, so it does better to start afresh in
 * another style. From round to round the runs get longer and take other whims, and some try every move.
 */
export function attemptFor(rules: Rules, count: number): Attempt {
  const [styles, whimsy] = rules.builds === 'in-suit' ? [FORTY_THIEVES_STYLES, 30] : [KOSYNKA_STYLES, 80];
  const { limit, ...style } = styles[count % styles.length] as Style;
  const round = Math.floor(count / styles.length);
  return {
    tactics: { ...style, whimsy: round === 0 ? 0 : whimsy, seed: count, isThorough: round % 3 === 2 },
    limit: Math.min(limit * (round + 1) * (round + 1), NODE_LIMIT),
  };
}
