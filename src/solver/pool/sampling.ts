import type { Move } from '../../core/moves';
import { cardsIn, PACK, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Sampling } from '../../games/tuning';
import { type Home, homeOf } from '../faces';
import type { Job } from '../job';
import { samplesOf } from '../unseen';
import { Jury } from './jury';
import { Pool } from './pool';
import type { PoolMove } from './pool-search';
import { routeTo } from './route';
import { tableMoves } from './table-moves';

const FEW_HOMES = 150;
const MANY_HOMES = 1500;

/** A route to the best unlock that leaves good foundations. Failing that, a longer search takes any foundations. */
function* bestRoute(jury: Jury, pool: Pool, home: Home): Job<PoolMove[] | undefined> {
  for (const isChoosy of [true, false]) {
    for (let rank = 0; ; rank++) {
      const candidate = yield* jury.candidate(rank);
      if (!candidate) break;
      const judged = isChoosy ? candidate : { ...candidate, wins: [] };
      const route = yield* routeTo(pool, home, candidate.unlock, isChoosy ? FEW_HOMES : MANY_HOMES, (after) =>
        jury.accepts(judged, after),
      );
      if (route) return route;
    }
  }
  return undefined;
}

/**
 * The moves up to the unlock that wins most often, however the face-down cards lie, or none if it finds no unlock.
 * Undefined while the pack has unseen cards, or if the rules have no pool.
 */
export function* sampledPlan(rules: Rules, position: Position, sampling: Sampling): Job<Move[] | undefined> {
  if (position.pass === 1 && cardsIn(position, PACK).length > 0) return undefined;
  const samples = samplesOf(position, sampling.samples);
  const pools = samples.flatMap((sample) => Pool.from(rules, sample) ?? []);
  const [pool] = pools;
  if (!pool) return undefined;
  const route = yield* bestRoute(new Jury(pools, sampling), pool, homeOf(position));
  const moves = tableMoves(rules, samples[0] as Position, pool.talon, route ?? []);
  // The draws come first, so that the player sees the card that the other moves are for.
  return [...moves.filter((move) => move.kind !== 'transfer'), ...moves.filter((move) => move.kind === 'transfer')];
}
