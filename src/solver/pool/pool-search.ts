import { ALL_HOME, type Home, withCard } from '../faces';
import type { Job } from '../job';
import { kindOf, type Pool, type Release, TALON } from './pool';
import { RelaxedSearch } from './relaxed-search';
import { type Shift, Shifts, shifted } from './shifts';
import type { VerdictTable } from './verdict-table';

export type PoolMove = { readonly shift: Shift } | { readonly release: Release; readonly goesHome: boolean };

/** Foundations that shifts have reached, with the way back. */
export interface Reached {
  readonly home: Home;
  readonly shift: Shift;
  readonly from: Reached | undefined;
}

export function shiftsTo(reached: Reached): PoolMove[] {
  const moves: PoolMove[] = [];
  for (let at = reached; at.from; at = at.from) moves.push({ shift: at.shift });
  return moves.reverse();
}

/** Every way to set the foundations without a release: first the direct way to this one, and then breadth first. */
export function* homesFor(pool: Pool, home: Home, release: Release): Generator<Reached> {
  const face = pool.faceOf(release);
  const seen = new Set([home]);
  const queue: Reached[] = [{ home, shift: 0, from: undefined }];
  const step = (from: Reached, shift: Shift): Reached | undefined => {
    const next = shift === 0 ? from.home : shifted(from.home, shift);
    if (seen.has(next)) return undefined;
    seen.add(next);
    return { home: next, shift, from };
  };
  for (const first of queue) {
    const run: Reached[] = [];
    for (let at: Reached | undefined = first; at; ) {
      yield at;
      run.push(at);
      const shifts: Shifts = new Shifts(pool, at.home);
      at = step(at, shifts.towardsHome(face, release < TALON) || shifts.towardsPlace(kindOf(face)));
    }
    for (const at of run) queue.push(...new Shifts(pool, at.home).all().flatMap((shift) => step(at, shift) ?? []));
  }
}

/** How the release can be made with these foundations: true for going home, false for going to a column. */
export function waysOf(pool: Pool, home: Home, release: Release): boolean[] {
  const shifts = new Shifts(pool, home);
  const face = pool.faceOf(release);
  return [true, false].filter((goesHome) =>
    goesHome ? shifts.canGoHome(face, release < TALON) : shifts.hasPlace(kindOf(face)),
  );
}

type Result = PoolMove[] | 'lost' | 'unknown';

const HOMES_PER_STEP = 200;
/** Setting the foundations takes about as long as so many pools of the relaxed search. */
const NODES_PER_HOME = 6;
const MOST_HOMES = 100_000;

/** An exact search of releases and shifts. It enters only the pools that the relaxed search wins. */
export class PoolSearch {
  private readonly relaxed: RelaxedSearch;
  /** For each pool, the foundations with which it is lost. */
  private readonly lost = new Map<string, Set<Home>>();
  private homes = 0;
  private kept = 0;

  constructor(
    private readonly pool: Pool,
    table: VerdictTable,
  ) {
    this.relaxed = new RelaxedSearch(pool, table);
  }

  get nodes(): number {
    return this.relaxed.nodes + NODES_PER_HOME * this.homes;
  }

  /** `unknown` is for the limit of memory. */
  *solve(home: Home): Job<Result> {
    const { pool, relaxed } = this;
    if (pool.left === 0) return this.finish(home);
    const key = `${pool.key} ${pool.progress}`;
    const lost = this.lost.get(key) ?? new Set();
    if (lost.has(home)) return 'lost';
    const isWon = yield* relaxed.decide(home);
    if (!isWon) return isWon === false ? 'lost' : 'unknown';
    for (const choice of relaxed.choices(home)) {
      const mayWin = yield* relaxed.decideAfter(choice);
      if (mayWin === false) continue;
      const result = mayWin ? yield* this.winBy(choice.release, home, lost) : 'unknown';
      if (result !== 'lost') return result;
    }
    this.lost.set(key, lost);
    return 'lost';
  }

  private *winBy(release: Release, home: Home, tried: Set<Home>): Job<Result> {
    const { pool } = this;
    const face = pool.faceOf(release);
    for (const reached of homesFor(pool, home, release)) {
      if (!tried.has(reached.home) && ++this.kept > MOST_HOMES) return 'unknown';
      tried.add(reached.home);
      if (++this.homes % HOMES_PER_STEP === 0) yield;
      for (const goesHome of waysOf(pool, reached.home, release)) {
        const before = pool.make(release);
        const rest = yield* this.solve(goesHome ? withCard(reached.home, face) : reached.home);
        pool.unmake(release, before);
        if (rest !== 'lost') return rest === 'unknown' ? rest : [...shiftsTo(reached), { release, goesHome }, ...rest];
      }
    }
    return 'lost';
  }

  /** With every card free, the lowest one left can always go home. */
  private finish(start: Home): PoolMove[] {
    const moves: PoolMove[] = [];
    for (let home = start; home !== ALL_HOME; ) {
      const shift = Math.min(...new Shifts(this.pool, home).all().filter((face) => face > 0));
      moves.push({ shift });
      home = shifted(home, shift);
    }
    return moves;
  }
}
