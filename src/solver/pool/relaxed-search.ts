import { CARD_COUNT } from '../../core/cards';
import { type Face, type Home, NO_FACE } from '../faces';
import type { Job } from '../job';
import { HomeRange } from './home-range';
import { kindOf, MOST_UNLOCKS, type Pool, TALON, type Unlock } from './pool';
import { NO_CEILING, type VerdictTable } from './verdict-table';

const NODES_PER_STEP = 1000;
// An entry of a list is an unlock and, if its card may go home, that card's face.
const UNLOCK_BITS = 0xff;
const SENT_SHIFT = 8;

/** An unlock, with the highest foundations before it, and its card's face if that may go home or else `NO_FACE`. */
export interface Choice {
  readonly unlock: Unlock;
  readonly ceiling: Home;
  readonly sent: Face;
}

/**
 * A depth-first search of unlocks alone, in which the foundations may be anywhere in their `HomeRange`. A pool that
 * it loses is lost. One that it wins nearly always has a real win, which `PoolSearch` works out.
 */
export class RelaxedSearch {
  /** The pools expanded so far. */
  nodes = 0;
  private readonly range = new HomeRange();
  private readonly lists = new Int32Array((CARD_COUNT + 1) * MOST_UNLOCKS);
  private pauseAt = 0;

  constructor(
    private readonly pool: Pool,
    private readonly table: VerdictTable,
  ) {}

  /** Whether the pool is won from these foundations. Undefined if memory runs out, or after `nodes` pools. */
  *decide(home: Home, sent: Face = NO_FACE, nodes = Infinity): Job<boolean | undefined> {
    // The recursion cannot pause, so each step starts it again. The table of verdicts skips what is already done.
    for (const end = this.nodes + nodes; yield* this.table.reserve(NODES_PER_STEP); yield) {
      this.pauseAt = Math.min(end, this.nodes + NODES_PER_STEP);
      const isWon = this.search(0, home, sent);
      if (isWon !== undefined || this.nodes >= end) return isWon;
    }
    return undefined;
  }

  *decideAfter({ unlock, ceiling, sent }: Choice, nodes = Infinity): Job<boolean | undefined> {
    const before = this.pool.make(unlock);
    const isWon = yield* this.decide(ceiling, sent, nodes);
    this.pool.unmake(unlock, before);
    return isWon;
  }

  /** The unlocks worth trying with these foundations. */
  choices(home: Home): Choice[] {
    const { range, lists } = this;
    range.measure(this.pool, home, NO_FACE);
    return Array.from(lists.subarray(0, this.list(0)), (entry) => ({
      unlock: entry & UNLOCK_BITS,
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
      const before = pool.make(entry & UNLOCK_BITS);
      isWon = this.search(end, ceiling, entry >> SENT_SHIFT);
      pool.unmake(entry & UNLOCK_BITS, before);
    }
    if (isWon !== undefined) table.set(pool, limit, isWon);
    return isWon;
  }

  /** Writes the unlocks that the range allows into `lists`, and returns the end. A safe one is listed alone. */
  private list(start: number): number {
    const { pool, range, lists } = this;
    let end = start;
    for (let index = start, last = pool.listUnlocks(lists, start); index < last; index++) {
      const unlock = lists[index] as Unlock;
      const face = pool.faceOf(unlock);
      const goesHome = range.canGoHome(pool, face, unlock < TALON);
      if (!goesHome && !range.hasPlace(pool, kindOf(face))) continue;
      const entry = unlock | (goesHome ? face << SENT_SHIFT : 0);
      if (goesHome && range.isSafe(face, unlock < TALON) && pool.isAtHand(unlock)) {
        lists[start] = entry;
        return start + 1;
      }
      lists[end++] = entry;
    }
    return end;
  }
}
