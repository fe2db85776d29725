import type { Face } from '../faces';
import {
  bitOf,
  COLOUR_WORDS,
  columnsNeeded,
  flip,
  LOOSE,
  MAYBE_LOOSE,
  TALLY_WORDS,
  type Tally,
  TOP,
  wordOf,
} from './tally';

/** How many fixed cards each column still holds, as three bits for each: an index into its `heightsOf`. */
export type Heights = number;
export const NO_FIT: Heights = -1;
/** The most heights, and so the most fixed cards, that a column may have. */
export const HEIGHT_LIMIT = 8;

/** After working out this many lower bounds the search gives up and says that the cards fit, which is always safe. */
const MOST_BOUNDS = 40_000;
const RECENT_FITS = 8;

const changeOf = (column: number, option: number): number => (column * HEIGHT_LIMIT + option) * TALLY_WORDS;

/** The heights worth trying for a column. A top card that lies alone or in sequence counts as loose, so adds none. */
export const heightsOf = (faces: readonly Face[]): number[] => [
  0,
  ...faces.flatMap((face, index) => (index > 0 && faces[index - 1] !== face + 4 ? [index + 1] : [])),
];

/** Tests whether the loose cards have room, for some choice of how far each column has been dug into. */
export class Fitting {
  /** How many lower bounds it has worked out, which is the measure of its work. */
  bounds = 0;
  /** The tally of the fixed cards before any height is chosen. `changes` has the bits that each choice flips in it. */
  private readonly undecided = new Int32Array(TALLY_WORDS);
  private readonly changes: Tally;
  /** One entry for each depth of the search: its tally, each column's untried heights as bits, and their order. */
  private readonly tallies: Tally;
  private readonly options: Int32Array;
  private readonly ranked: Int32Array;
  /** The order in which to try columns. One that had no height left moves to the front, as it may fail again. */
  private readonly order: Int32Array;
  private readonly recent = new Int32Array(RECENT_FITS);
  private readonly columns: number;
  private playedBlack = 0;
  private playedRed = 0;
  private lastBound = 0;

  /** `fixed` has each column's fixed cards, from the bottom. */
  constructor(fixed: readonly (readonly Face[])[]) {
    const columns = fixed.length;
    this.columns = columns;
    this.changes = new Int32Array(changeOf(columns, 0));
    this.tallies = new Int32Array((columns + 1) * TALLY_WORDS);
    this.options = new Int32Array((columns + 1) * columns);
    this.ranked = new Int32Array((columns + 1) * 2 * HEIGHT_LIMIT);
    this.order = Int32Array.from(fixed.keys());
    fixed.forEach((faces, column) => {
      const heights = heightsOf(faces);
      this.options[column] = (1 << heights.length) - 1;
      faces.forEach((face, index) => {
        // `addCard` fills the first twin's word first, so fixed cards start with the second's and the two never collide.
        const twin = (this.undecided[wordOf(face, MAYBE_LOOSE) + 1] as number) & bitOf(face) ? 0 : 1;
        flip(this.undecided, wordOf(face, MAYBE_LOOSE) + twin, face);
        heights.forEach((height, option) => {
          const start = changeOf(column, option) + twin;
          flip(this.changes, start + wordOf(face, index < height ? MAYBE_LOOSE : LOOSE), face);
          if (index === height - 1) flip(this.changes, start + wordOf(face, TOP), face);
        });
      });
    });
  }

  /**
   * Returns heights with which the cards fit, or `NO_FIT`. `others` tallies every card but the fixed ones, including
   * `played`, which has just left the waste. It tries `guess`, then recent answers, and then branch and bound.
   */
  find(others: Tally, played: Face, guess: Heights): Heights {
    const { recent } = this;
    if (this.fitsWith(others, played, guess)) return guess;
    for (const heights of recent) if (heights !== guess && this.fitsWith(others, played, heights)) return heights;
    this.start(others, played);
    this.lastBound = this.bounds + MOST_BOUNDS;
    const found = this.branch(0, this.columns, (1 << this.columns) - 1);
    if (found === NO_FIT) return found;
    recent.copyWithin(1, 0);
    recent[0] = found;
    return found;
  }

  private fitsWith(others: Tally, played: Face, heights: Heights): boolean {
    const last = this.columns - 1;
    let room = this.columns;
    this.start(others, played);
    for (let column = 0; column <= last; column++) {
      const option = (heights >> (3 * column)) & 7;
      if (option > 0) room--;
      if (column < last) this.choose(0, 0, changeOf(column, option));
      else room -= this.need(0, changeOf(column, option));
    }
    return room >= 0;
  }

  private start(others: Tally, played: Face): void {
    const { tallies, undecided } = this;
    for (let word = 0; word < TALLY_WORDS; word++)
      tallies[word] = (others[word] as number) | (undecided[word] as number);
    this.playedBlack = wordOf(played, LOOSE) === 0 ? bitOf(played) : 0;
    this.playedRed = bitOf(played) ^ this.playedBlack;
  }

  private choose(from: number, to: number, change: number): void {
    const { tallies, changes } = this;
    for (let word = 0; word < TALLY_WORDS; word++)
      tallies[to + word] = (tallies[from + word] as number) ^ (changes[change + word] as number);
  }

  private need(tally: number, change: number): number {
    const { tallies, changes } = this;
    this.bounds++;
    return (
      columnsNeeded(tallies, tally, changes, change, this.playedBlack) +
      columnsNeeded(tallies, tally + COLOUR_WORDS, changes, change + COLOUR_WORDS, this.playedRed)
    );
  }

  /** Chooses a height for each column in the `open` mask. `room` counts the columns that may still be empty. */
  private branch(depth: number, room: number, open: number): Heights {
    if (open === 0 || this.bounds > this.lastBound) return 0;
    const { options, ranked, order, columns } = this;
    const tally = depth * TALLY_WORDS;
    // Each height is ranked as 8 x spare columns + its index. One list is of the column with the least choice so far.
    let best = depth * 2 * HEIGHT_LIMIT;
    let bestCount = 0;
    let bestColumn = 0;
    let leastFreedom = Infinity;
    for (let turn = 0; turn < columns; turn++) {
      const column = order[turn] as number;
      if (!(open & (1 << column))) continue;
      // A column with only one possible height is chosen at once. The others get tighter bounds at the next depth.
      if (bestCount === 1) {
        options[(depth + 1) * columns + column] = options[depth * columns + column] as number;
        continue;
      }
      const list = best ^ HEIGHT_LIMIT;
      let left = 0;
      let count = 0;
      let freedom = 0;
      for (let rest = options[depth * columns + column] as number; rest !== 0; rest &= rest - 1) {
        const option = 31 - Math.clz32(rest & -rest);
        const spare = room - (option > 0 ? 1 : 0) - this.need(tally, changeOf(column, option));
        if (spare < 0) continue;
        left |= 1 << option;
        freedom += 1 << (2 * spare);
        let place = list + count++;
        for (; place > list && (ranked[place - 1] as number) < spare * 8 + option; place--)
          ranked[place] = ranked[place - 1] as number;
        ranked[place] = spare * 8 + option;
      }
      if (left === 0) {
        for (let place = turn; place > 0; place--) order[place] = order[place - 1] as number;
        order[0] = column;
        return NO_FIT;
      }
      options[(depth + 1) * columns + column] = left;
      if (count > 1 && freedom >= leastFreedom) continue;
      leastFreedom = freedom;
      bestColumn = column;
      bestCount = count;
      best = list;
    }
    for (let index = 0; index < bestCount; index++) {
      const option = (ranked[best + index] as number) & 7;
      this.choose(tally, tally + TALLY_WORDS, changeOf(bestColumn, option));
      const rest = this.branch(depth + 1, room - (option > 0 ? 1 : 0), open & ~(1 << bestColumn));
      if (rest !== NO_FIT) return rest | (option << (3 * bestColumn));
    }
    return NO_FIT;
  }
}
