import type { Home } from '../faces';
import type { Job } from '../job';
import type { Pool } from './pool';

/** Stands for the ceiling where the starting foundations do not hold it down. */
export const NO_CEILING: Home = -1;

// An entry is a pool's key and a ceiling. The key uses only 8 bits of its last word. The rest holds the least
// `Pool.progress` known to lose and the greatest known to win, each plus one so that 0 means unknown.
const LAST = 3;
const CEILING = 4;
const WORDS = 5;
const KEY_BITS = 0xff;
const LOST_SHIFT = 8;
const WON_SHIFT = 20;
const PROGRESS_BITS = 0xfff;
/** This many entries take 31 MB. */
const MOST_ENTRIES = 3 << 19;
const ENTRIES_PER_STEP = 1 << 14;

/**
 * The transposition table of pools. Drawing is always allowed, so a pool that is lost is also lost further on in the
 * pack, and one that is won is also won earlier.
 */
export class VerdictTable {
  private capacity = 3 << 9;
  private cells = new Int32Array(WORDS * this.capacity);
  private size = 0;

  /** Whether the pool is won, if that is known. */
  get({ key, progress }: Pool, ceiling: Home): boolean | undefined {
    const entry = this.cells[this.find(key, 0, ceiling) + LAST] as number;
    const lostFrom = (entry >> LOST_SHIFT) & PROGRESS_BITS;
    if (lostFrom !== 0 && progress + 1 >= lostFrom) return false;
    return progress < entry >>> WON_SHIFT ? true : undefined;
  }

  set({ key, progress }: Pool, ceiling: Home, isWon: boolean): void {
    const { cells } = this;
    const place = this.find(key, 0, ceiling);
    if (cells[place + LAST] === 0) {
      this.size++;
      for (let word = 0; word <= LAST; word++) cells[place + word] = key[word] as number;
      cells[place + CEILING] = ceiling;
    }
    const shift = isWon ? WON_SHIFT : LOST_SHIFT;
    cells[place + LAST] = ((cells[place + LAST] as number) & ~(PROGRESS_BITS << shift)) | ((progress + 1) << shift);
  }

  /** Makes room for so many more pools, which must be a thousand at most. Returns false at the limit of memory. */
  *reserve(count: number): Job<boolean> {
    if (this.capacity === MOST_ENTRIES) return this.size + count < 0.85 * MOST_ENTRIES;
    if (this.size + count < 0.6 * this.capacity) return true;
    const old = this.cells;
    // Growing fourfold keeps the old table small beside the new one.
    this.capacity *= 4;
    this.cells = new Int32Array(WORDS * this.capacity);
    for (let start = 0; start < old.length; start += WORDS) {
      if (start % (WORDS * ENTRIES_PER_STEP) === 0) yield;
      if (old[start + LAST] === 0) continue;
      const place = this.find(old, start, old[start + CEILING] as Home);
      for (let word = 0; word < WORDS; word++) this.cells[place + word] = old[start + word] as number;
    }
    return true;
  }

  /** The place of the entry, or of the empty one that would hold it. */
  private find(key: Int32Array, start: number, ceiling: Home): number {
    const { cells } = this;
    const first = key[start] as number;
    const second = key[start + 1] as number;
    const third = key[start + 2] as number;
    const last = (key[start + LAST] as number) & KEY_BITS;
    let hash = Math.imul(first, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ second, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15) ^ third, 0xc2b2ae35);
    // The hash leaves out the ceiling, so that the entries of one pool lie close together in memory.
    hash = Math.imul(hash ^ (hash >>> 15) ^ last, 0x9e3779b1);
    const { capacity } = this;
    for (let index = ((hash ^ (hash >>> 15)) & 0x7fffffff) % capacity; ; index++) {
      if (index === capacity) index = 0;
      const place = index * WORDS;
      const entry = cells[place + LAST] as number;
      if (entry === 0) return place;
      const isSamePool = cells[place] === first && cells[place + 1] === second && cells[place + 2] === third;
      if (isSamePool && (entry & KEY_BITS) === last && cells[place + CEILING] === ceiling) return place;
    }
  }
}
