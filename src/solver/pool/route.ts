import { type Home, withCard } from '../faces';
import type { Job } from '../job';
import { kindOf, type Pool, type Release, TALON } from './pool';
import { type PoolMove, type Reached, shiftsTo, waysOf } from './pool-search';
import { type Shift, Shifts, shifted } from './shifts';

const HOMES_PER_STEP = 100;

/** Shifts and a release, with the foundations after them. */
interface Route {
  readonly moves: PoolMove[];
  readonly home: Home;
}

/** Follows one rule for the next shift, until the release can be made or the rule leads nowhere. */
function follow(pool: Pool, start: Home, release: Release, next: (shifts: Shifts) => Shift): Route[] {
  const moves: PoolMove[] = [];
  const seen: Home[] = [];
  for (let home = start; !seen.includes(home); ) {
    const [goesHome] = waysOf(pool, home, release);
    if (goesHome !== undefined)
      return [
        { moves: [...moves, { release, goesHome }], home: goesHome ? withCard(home, pool.faceOf(release)) : home },
      ];
    const shift = next(new Shifts(pool, home));
    if (shift === 0) break;
    seen.push(home);
    moves.push({ shift });
    home = shifted(home, shift);
  }
  return [];
}

/** The shorter first. */
function directRoutes(pool: Pool, home: Home, release: Release): Route[] {
  const face = pool.faceOf(release);
  return [
    ...follow(pool, home, release, (shifts) => shifts.towardsPlace(kindOf(face))),
    ...follow(pool, home, release, (shifts) => shifts.towardsHome(face, release < TALON)),
  ].sort((one, other) => one.moves.length - other.moves.length);
}

/**
 * The shifts that allow the release, and the release. It searches breadth first, by whole levels, for foundations with
 * a direct route whose end `accepts` takes. After the first shift those are a level nearer, so following routes never
 * goes round in circles.
 */
export function* routeTo(
  pool: Pool,
  start: Home,
  release: Release,
  mostHomes: number,
  accepts: (after: Home) => Job<boolean>,
): Job<PoolMove[] | undefined> {
  const seen = new Set([start]);
  let tried = 0;
  for (let level: Reached[] = [{ home: start, shift: 0, from: undefined }]; level.length > 0; ) {
    for (const reached of level) {
      for (const { moves, home } of directRoutes(pool, reached.home, release))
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
