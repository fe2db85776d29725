import { type Home, withCard } from '../faces';
import type { Job } from '../job';
import { kindOf, type Pool, TALON, type Unlock } from './pool';
import { type PoolMove, type Reached, shiftsTo, waysOf } from './pool-search';
import { type Shift, Shifts, shifted } from './shifts';

const HOMES_PER_STEP = 100;

/** Shifts and an unlock, with the foundations after them. */
interface Route {
  readonly moves: PoolMove[];
  readonly home: Home;
}

/** Follows one rule for the next shift, until the unlock can be made or the rule leads nowhere. */
function follow(pool: Pool, start: Home, unlock: Unlock, next: (shifts: Shifts) => Shift): Route[] {
  const moves: PoolMove[] = [];
  const seen: Home[] = [];
  for (let home = start; !seen.includes(home); ) {
    const [goesHome] = waysOf(pool, home, unlock);
    if (goesHome !== undefined)
      return [{ moves: [...moves, { unlock, goesHome }], home: goesHome ? withCard(home, pool.faceOf(unlock)) : home }];
    const shift = next(new Shifts(pool, home));
    if (shift === 0) break;
    seen.push(home);
    moves.push({ shift });
    home = shifted(home, shift);
  }
  return [];
}

/** The routes that head straight for a place in a column or at home, the shorter first. */
function directRoutes(pool: Pool, home: Home, unlock: Unlock): Route[] {
  const face = pool.faceOf(unlock);
  return [
    ...follow(pool, home, unlock, (shifts) => shifts.towardsPlace(kindOf(face))),
    ...follow(pool, home, unlock, (shifts) => shifts.towardsHome(face, unlock < TALON)),
  ].sort((one, other) => one.moves.length - other.moves.length);
}

/**
 * Finds shifts that allow the unlock and leave foundations that `accepts` takes. It searches breadth first, a whole
 * level at a time, for a setting with a direct route. After the first shift that setting is one level nearer, so a
 * player who asks again after each move never goes round in circles.
 */
export function* routeTo(
  pool: Pool,
  start: Home,
  unlock: Unlock,
  mostHomes: number,
  accepts: (after: Home) => Job<boolean>,
): Job<PoolMove[] | undefined> {
  const seen = new Set([start]);
  let tried = 0;
  for (let level: Reached[] = [{ home: start, shift: 0, from: undefined }]; level.length > 0; ) {
    for (const reached of level) {
      for (const { moves, home } of directRoutes(pool, reached.home, unlock))
        if (yield* accepts(home)) return [...shiftsTo(reached), ...moves];
      if (++tried % HOMES_PER_STEP === 0) yield;
    }
    if (tried > mostHomes) break;
    level = level.flatMap((from) =>
      new Shifts(pool, from.home).all().flatMap((shift) => {
        const home = shifted(from.home, shift);
        if (seen.has(home)) return [];
        seen.add(home);
        return { home, shift, from };
      }),
    );
  }
  return undefined;
}
