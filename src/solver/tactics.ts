import type { Rules } from '../core/rules';
import type { Weights } from './terms';
import { NODE_LIMIT } from './tree';
import { FORTY_THIEVES_SOLVER, KOSYNKA_SOLVER } from './weights';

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
}

export interface Attempt {
  readonly tactics: Tactics;
  /** In positions. */
  readonly limit: number;
}

function kosynkaAttempt(seed: number): Attempt {
  return {
    tactics: { weights: KOSYNKA_SOLVER, whimsy: seed === 0 ? 0 : 80, seed, crowding: 5, countsWaste: seed % 3 === 2 },
    limit: 5000 * (1 + (seed * seed) / 8),
  };
}

function fortyThievesAttempt(seed: number): Attempt {
  return {
    tactics: {
      weights: FORTY_THIEVES_SOLVER,
      whimsy: seed === 0 ? 0 : 30,
      seed,
      crowding: 2,
      countsWaste: seed % 3 !== 2,
    },
    limit: 100_000 * (1 + seed),
  };
}

/**
 * A search that has not won soon is usually caught among lost positions, so it does better to start afresh with
 * other likings. The runs get longer, as only a long one can prove a game lost.
 */
export function attemptFor(rules: Rules, count: number): Attempt {
  const { tactics, limit } = rules.builds === 'in-suit' ? fortyThievesAttempt(count) : kosynkaAttempt(count);
  return { tactics, limit: Math.min(limit, NODE_LIMIT) };
}
