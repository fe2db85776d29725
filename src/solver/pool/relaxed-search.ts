import { CARD_COUNT } from '../../core/cards';
import { type Face, type Home, NO_FACE } from '../faces';
import type { Job } from '../job';
import { HomeRange } from './home-range';
import { kindOf, MOST_RELEASES, type Pool, type Release, TALON } from './pool';
import { NO_CEILING, type VerdictTable } from './verdict-table';

const NODES_PER_STEP = 1000;
// An entry of a list is a release and, if its card may go home, that card's face.
const RELEASE_BITS = 0xff;
const SENT_SHIFT = 8;

/** A release, with what `decide` needs to judge the pool after it however it is made. */
export interface Choice {
  readonly release: Release;
  readonly ceiling: Home;
  readonly sent: Face;
}

/**
 * A depth-first search of releases alone, in which the foundations may be anywhere in their `HomeRange`. A pool that
 * it loses is lost. One that it wins nearly always has a real win, which `PoolSearch` works out.
 */
export class RelaxedSearch {
  /** The pools expanded so far. */
  nodes = 0;
  private readonly range = new HomeRange();
  private readonly lists = new Int32Array((CARD_COUNT + 1) * MOST_RELEASES);
  private pauseAt = 0;

  constructor(
    private readonly pool: Pool,
    private readonly table: VerdictTable,
  ) {}

  /** Whether the pool is won with these foundations, or undefined at the limit of memory or after so many pools. */
  *decide(home: Home, sent: Face = NO_FACE, nodes = Infinity): Job<boolean | undefined> {
    // Each step starts again from the top, where the table soon leads back to the same place.
    for (const end = this.nodes + nodes; yield* this.table.reserve(NODES_PER_STEP); yield) {
      this.pauseAt = Math.min(end, this.nodes + NODES_PER_STEP);
      const isWon = this.search(0, home, sent);
      if (isWon !== undefined || this.nodes >= end) return isWon;
    }
    return undefined;
  }

  *decideAfter({ release, ceiling, sent }: Choice, nodes = Infinity): Job<boolean | undefined> {
    const before = this.pool.make(release);
    const isWon = yield* this.decide(ceiling, sent, nodes);
    this.pool.unmake(release, before);
    return isWon;
  }

  /** The releases worth trying with these foundations. */
  choices(home: Home): Choice[] {
    const { range, lists } = this;
    range.measure(this.pool, home, NO_FACE);
    return Array.from(lists.subarray(0, this.list(0)), (entry) => ({
      release: entry & RELEASE_BITS,
      ceiling: range.ceiling,
      sent: entry >> SENT_SHIFT,
    }));
  }

  private search(start: number, home: Home, sent: Face): boolean | undefined {
    const { pool, table, range } = this;
    if (pool.left === 0) return true;
    let isWon = table.get(pool, NO_CEILING);
    if (isWon === false) return isWon;
    range.measure(pool, home, sent);
    const { ceiling } = range;
    const limit = range.isHeldDown ? ceiling : NO_CEILING;
    if (range.isHeldDown) isWon = table.get(pool, limit);
    if (isWon !== undefined || this.nodes >= this.pauseAt) return isWon;
    this.nodes++;
    isWon = false;
    for (let index = start, end = this.list(start); index < end && isWon === false; index++) {
      const entry = this.lists[index] as number;
      const before = pool.make(entry & RELEASE_BITS);
      isWon = this.search(end, ceiling, entry >> SENT_SHIFT);
      pool.unmake(entry & RELEASE_BITS, before);
    }
    if (isWon !== undefined) table.set(pool, limit, isWon);
    return isWon;
  }

  /** Lists the releases that the measured range allows, or only a safe one, and returns the list's end. */
  private list(start: number): number {
    const { pool, range, lists } = this;
    let end = start;
    for (let index = start, last = pool.listReleases(lists, start); index < last; index++) {
      const release = lists[index] as Release;
      const face = pool.faceOf(release);
      const goesHome = range.canGoHome(pool, face, release < TALON);
      if (!goesHome && !range.hasPlace(pool, kindOf(face))) continue;
      const entry = release | (goesHome ? face << SENT_SHIFT : 0);
      if (goesHome && range.isSafe(face, release < TALON) && pool.isAtHand(release)) {
        lists[start] = entry;
        return start + 1;
      }
      lists[end++] = entry;
    }
    return end;
  }
}
