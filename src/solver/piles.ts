import type { Face } from './faces';
import type { Job } from './job';

/**
 * A whole pile in one number: its top card, how that card lies, and the place where the rest is noted.
 * Within one store, two piles are equal exactly when their numbers are.
 */
export type Stack = number;

/** How a top card lies: one of the three below, or else face up in a column, as the last of a run of that length. */
export type CardState = number;

export const FACE_DOWN: CardState = 0;
/** In the waste on the last pass, where a card comes back only when all above it are played. */
export const DISCARDED: CardState = 14;
/** In the pack, or in a waste that will be turned over. */
export const TO_COME: CardState = 15;

export const EMPTY: Stack = 0;

export const topIn = (stack: Stack): Face => stack & 63;

export const stateOf = (stack: Stack): CardState => (stack >> 6) & 15;

/** What a card adds to the cost of the pile that it is put on. A whole number. */
export type Pricing = (piles: Piles, under: Stack, face: Face, state: CardState) => number;

// Each pile has four cells: the pile beneath, its first extension, its next sibling, and its cost and height.
const EXTENSION = 1;
const SIBLING = 2;
const MEASURES = 3;
const CELL_LIMIT = 1 << 21;
/** More than all the moves of one position can use. */
const SPARE_CELLS = 1 << 13;
const CELLS_PER_STEP = 1 << 17;

const cellOf = (stack: Stack): number => (stack >> 10) << 2;

/** Keeps each pile once, as a card on top of a shorter pile (hash-consing). */
export class Piles {
  /** Replaced by each reset, after which the same numbers stand for other piles. */
  era = {};
  private cells = new Int32Array(2 * SPARE_CELLS);
  private used = 4;
  private readonly singles = new Int32Array(1024);
  private price: Pricing = () => 0;

  /** Forgets every pile, and keeps the memory. */
  reset(price: Pricing): void {
    this.price = price;
    this.era = {};
    this.used = 4;
    this.singles.fill(EMPTY);
  }

  under(stack: Stack): Stack {
    return this.cells[cellOf(stack)] as Stack;
  }

  height(stack: Stack): number {
    return (this.cells[cellOf(stack) + MEASURES] as number) & 127;
  }

  cost(stack: Stack): number {
    return (this.cells[cellOf(stack) + MEASURES] as number) >> 7;
  }

  push(under: Stack, face: Face, state: CardState): Stack {
    const { cells } = this;
    const top = (state << 6) | face;
    const first = (under === EMPTY ? this.singles[top] : cells[cellOf(under) + EXTENSION]) as Stack;
    for (let known = first; known !== EMPTY; known = cells[cellOf(known) + SIBLING] as Stack) {
      if ((known & 1023) === top) return known;
    }
    const cell = this.used;
    const stack = (cell << 8) | top;
    this.used += 4;
    cells[cell] = under;
    cells[cell + EXTENSION] = EMPTY;
    cells[cell + SIBLING] = first;
    cells[cell + MEASURES] =
      (cells[cellOf(under) + MEASURES] as number) + (this.price(this, under, face, state) << 7) + 1;
    if (under === EMPTY) this.singles[top] = stack;
    else cells[cellOf(under) + EXTENSION] = stack;
    return stack;
  }

  get isCramped(): boolean {
    return this.used + SPARE_CELLS > this.cells.length;
  }

  /** False at the limit of memory. */
  *grow(): Job<boolean> {
    if (this.cells.length >= CELL_LIMIT) return false;
    const cells = new Int32Array(this.cells.length * 2);
    for (let start = 0; start < this.used; start += CELLS_PER_STEP) {
      if (start > 0) yield;
      cells.set(this.cells.subarray(start, start + CELLS_PER_STEP), start);
    }
    this.cells = cells;
    return true;
  }
}
