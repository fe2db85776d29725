import { MersenneTwister19937, shuffle } from 'random-js';
import type { Move } from '../../core/moves';
import { cardsIn, columnsOf, faceDownIn, isColumn, PACK, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import type { Sampling } from '../../games/tuning';
import { type Home, homeOf, toFace } from '../faces';
import type { Job } from '../job';
import { Jury } from './jury';
import { Pool } from './pool';
import type { PoolMove } from './pool-search';
import { routeTo } from './route';
import { tableMoves } from './table-moves';

const FEW_HOMES = 150;
const MANY_HOMES = 1500;

/** Positions that look like this one, with the face-down cards dealt afresh. Where they really lie plays no part. */
function samplesOf(position: Position, count: number): Position[] {
  const engine = MersenneTwister19937.seed(1);
  const unseen = columnsOf(position)
    .flatMap((pile) => cardsIn(position, pile).slice(0, faceDownIn(position, pile)))
    .sort((one, other) => toFace(one) - toFace(other));
  return Array.from({ length: unseen.length > 1 ? count : 1 }, () => {
    const cards = shuffle(engine, [...unseen]);
    const piles = position.piles.map((held, pile) => {
      const hidden = isColumn(pile) ? faceDownIn(position, pile) : 0;
      return hidden > 0 ? [...cards.splice(0, hidden), ...held.slice(hidden)] : held;
    });
    return { ...position, piles };
  });
}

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
