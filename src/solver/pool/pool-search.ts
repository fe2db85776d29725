import { ALL_HOME, type Home, withCard } from '../faces';
import type { Job } from '../job';
import { kindOf, type Pool, TALON, type Unlock } from './pool';
import { RelaxedSearch } from './relaxed-search';
import { type Shift, Shifts, shifted } from './shifts';
import type { VerdictTable } from './verdict-table';

export type PoolMove = { readonly shift: Shift } | { readonly unlock: Unlock; readonly goesHome: boolean };

/** A setting of the foundations, with the shift that led to it and the setting before that. */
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

/** Every setting of the foundations that shifts can reach. Those that lead straight to this unlock come first. */
export function* homesFor(pool: Pool, home: Home, unlock: Unlock): Generator<Reached> {
  const face = pool.faceOf(unlock);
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
      at = step(at, shifts.towardsHome(face, unlock < TALON) || shifts.towardsPlace(kindOf(face)));
    }
    for (const at of run) queue.push(...new Shifts(pool, at.home).all().flatMap((shift) => step(at, shift) ?? []));
  }
}

/** How the unlock can be made with these foundations: true for going home, false for going to a column. */
export function waysOf(pool: Pool, home: Home, unlock: Unlock): boolean[] {
  const shifts = new Shifts(pool, home);
  const face = pool.faceOf(unlock);
  return [true, false].filter((goesHome) =>
    goesHome ? shifts.canGoHome(face, unlock < TALON) : shifts.hasPlace(kindOf(face)),
  );
}

type PoolLine = PoolMove[] | 'lost' | 'unknown';

const HOMES_PER_STEP = 200;
/** Trying one setting of the foundations takes about as long as this many pools of the relaxed search. */
const NODES_PER_HOME = 6;
const MOST_HOMES = 100_000;

/** An exact search of unlocks and shifts. It enters only the pools that the relaxed search wins. */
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

  /** Returns a winning line, `lost`, or `unknown` if it ran out of memory. */
  *solve(home: Home): Job<PoolLine> {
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
      const result = mayWin ? yield* this.winBy(choice.unlock, home, lost) : 'unknown';
      if (result !== 'lost') return result;
    }
    this.lost.set(key, lost);
    return 'lost';
  }

  private *winBy(unlock: Unlock, home: Home, tried: Set<Home>): Job<PoolLine> {
    const { pool } = this;
    const face = pool.faceOf(unlock);
    for (const reached of homesFor(pool, home, unlock)) {
      if (!tried.has(reached.home) && ++this.kept > MOST_HOMES) return 'unknown';
      tried.add(reached.home);
      if (++this.homes % HOMES_PER_STEP === 0) yield;
      for (const goesHome of waysOf(pool, reached.home, unlock)) {
        const before = pool.make(unlock);
        const rest = yield* this.solve(goesHome ? withCard(reached.home, face) : reached.home);
        pool.unmake(unlock, before);
        if (rest !== 'lost') return rest === 'unknown' ? rest : [...shiftsTo(reached), { unlock, goesHome }, ...rest];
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
