import { CARD_COUNT, KING } from '../../core/cards';
import { type Board, WASTE_SLOT } from '../board';
import { FACE_LIMIT, type Face, higherAt, lowerAt, rankIn } from '../faces';
import { EMPTY, stateOf, topIn } from '../piles';

/** A card's index in a survey's arrays. The cards of a pile have consecutive spots, top card first. */
export type Spot = number;
/** The spot of every card that is still in the pack. */
export const UNDRAWN: Spot = CARD_COUNT;

/** Sorts whole numbers from 0 into classes. Each limit is the first number of the next class. */
export function classifier(...limits: number[]): (value: number) => number {
  const last = limits.at(-1) as number;
  const classes = Uint8Array.from({ length: last + 1 }, (_, value) => limits.filter((limit) => value >= limit).length);
  return (value) => classes[Math.min(value, last)] as number;
}

// A card's place: on top of a column, in its top run, at one of five depths under that, at one of seven in the waste.
const COLUMN_PLACE = 2;
export const WASTE_PLACE = 7;
export const PACK_PLACE = 14;
const columnDepth = classifier(3, 4, 6, 8);
const wasteDepth = classifier(1, 3, 5, 9, 18, 36);

/** What a run adds to the depth of the cards beneath it, if it has somewhere to go and if not. */
const LOOSE_DEPTH = 1;
const STUCK_DEPTH = 3;
const PACK_DEPTH = 6;
const waitClass = classifier(1, 3, 7, 12, 20, 35);
export const WAITS = 7;

// How near a card is to lying on its parent, the next higher card of its suit, from the worst to the best.
const DEEP_IN_WASTE = 1;
const DEEP_IN_COLUMN = 2;
const NEAR_IN_WASTE = 3;
const NEAR_IN_COLUMN = 4;
const ON_TOP = 5;
const BOTH_UNDRAWN = 12;
const NO_PARENT = 13;
export const PROSPECTS = 14;
/** A waste card at less than this depth is near the top. */
export const NEAR_WASTE_DEPTH = 5;

/** Where each card of a Forty Thieves position lies, and how long it must wait. It never looks at the pack. */
export class Survey {
  /** The first spot of each column and of the waste, and the end of the waste's. */
  readonly starts = new Int32Array(WASTE_SLOT + 2);
  readonly faces = new Int32Array(UNDRAWN);
  readonly slots = new Int32Array(UNDRAWN);
  /** 1 for a card that lies on its parent, in a column. */
  readonly inRun = new Int32Array(UNDRAWN);
  /** Each card's depth: the work of moving away the runs that lie above its own run. */
  readonly depths = new Int32Array(UNDRAWN + 1).fill(PACK_DEPTH, UNDRAWN);
  readonly places = new Int32Array(UNDRAWN + 1).fill(PACK_PLACE, UNDRAWN);
  /** For each face, how many copies are not at home, and how many of those are in the pack. */
  readonly copies = new Int32Array(FACE_LIMIT);
  readonly undrawn = new Int32Array(FACE_LIMIT);
  /**
   * Two cells for each face: the copy that is easier to reach, which is meant for the higher foundation, and the other.
   * A copy's wait is a class of the summed depths of the cards that must go home before it, plus `WAITS` if it is meant
   * for the lower foundation.
   */
  readonly spots = new Int32Array(2 * FACE_LIMIT);
  readonly waits = new Int32Array(2 * FACE_LIMIT);
  /** 1 for a card on which its child lies: the next lower card of its suit. */
  private readonly carries = new Int32Array(UNDRAWN + 1);
  private readonly hasPlace = new Uint8Array(FACE_LIMIT);

  take(board: Board): void {
    const { hasPlace, starts } = this;
    this.copies.fill(0);
    hasPlace.fill(0);
    for (let slot = 0; slot < WASTE_SLOT; slot++) hasPlace[Math.max(0, topIn(board.at(slot)) - 4)] = 1;
    for (let suit = 0; suit < 4; suit++) {
      hasPlace[higherAt(board.home, suit) * 4 + 4 + suit] = 1;
      hasPlace[lowerAt(board.home, suit) * 4 + 4 + suit] = 1;
    }
    for (let slot = 0; slot <= WASTE_SLOT; slot++) starts[slot + 1] = this.takePile(board, slot);
    for (let suit = 0; suit < 4; suit++) this.takeSuit(suit, higherAt(board.home, suit), lowerAt(board.home, suit));
  }

  /** Twins that are as easy to reach have the same wait, so that the order of the columns plays no part. */
  waitOf(spot: Spot): number {
    const first = 2 * (this.faces[spot] as Face);
    const isFirst = this.hardship(spot) === this.hardship(this.spots[first] as Spot);
    return this.waits[isFirst ? first : first + 1] as number;
  }

  /** A card's prospect of a place: how near its best uncovered parent is, and whether a parent is still in the pack. */
  prospectOf(spot: Spot): number {
    const parent = (this.faces[spot] as Face) + 4;
    if (rankIn(parent) > KING) return NO_PARENT;
    const undrawn = this.undrawn[parent] as number;
    if (undrawn === 2) return BOTH_UNDRAWN;
    let best = 0;
    for (let copy = 0; copy < (this.copies[parent] as number); copy++) {
      const other = this.spots[2 * parent + copy] as Spot;
      if (other !== UNDRAWN && !this.carries[other]) best = Math.max(best, this.nearness(spot, other));
    }
    return 2 * best + undrawn;
  }

  private nearness(child: Spot, parent: Spot): number {
    const depth = this.depths[parent] as number;
    const isSamePile = this.slots[child] === this.slots[parent];
    if (this.slots[parent] === WASTE_SLOT)
      return (isSamePile ? parent < child : depth < NEAR_WASTE_DEPTH) ? NEAR_IN_WASTE : DEEP_IN_WASTE;
    if (depth === 0) return ON_TOP;
    return depth <= STUCK_DEPTH && !isSamePile ? NEAR_IN_COLUMN : DEEP_IN_COLUMN;
  }

  /** Returns the spot after the pile's last. */
  private takePile(board: Board, slot: number): Spot {
    const isWaste = slot === WASTE_SLOT;
    let spot = this.starts[slot] as Spot;
    let depth = 0;
    let carries = 0;
    for (let stack = board.at(slot); stack !== EMPTY; stack = board.piles.under(stack), spot++) {
      const face = topIn(stack);
      this.faces[spot] = face;
      this.slots[spot] = slot;
      this.depths[spot] = depth;
      this.carries[spot] = carries;
      if (isWaste) this.places[spot] = WASTE_PLACE + wasteDepth(depth);
      else this.places[spot] = depth === 0 ? carries : COLUMN_PLACE + columnDepth(depth);
      this.addCopy(face, spot);
      carries = !isWaste && stateOf(stack) > 1 ? 1 : 0;
      this.inRun[spot] = carries;
      if (!carries) depth += this.hasPlace[face] ? LOOSE_DEPTH : STUCK_DEPTH;
    }
    return spot;
  }

  private takeSuit(suit: number, higher: number, lower: number): void {
    const { spots, waits } = this;
    let higherWait = 0;
    let lowerWait = 0;
    for (let rank = lower + 1; rank <= KING; rank++) {
      const face = rank * 4 + suit;
      const copies = rank > higher ? 2 : 1;
      this.undrawn[face] = copies - (this.copies[face] as number);
      while ((this.copies[face] as number) < copies) this.addCopy(face, UNDRAWN);
      if (copies === 2) {
        waits[2 * face] = waitClass(higherWait);
        higherWait += this.delay(spots[2 * face] as Spot);
      }
      waits[2 * face + copies - 1] = WAITS + waitClass(lowerWait);
      lowerWait += this.delay(spots[2 * face + copies - 1] as Spot);
    }
  }

  /** What a card adds to the wait of higher ones. It is little if it carries its child: both are dug up at once. */
  private delay(spot: Spot): number {
    const depth = this.depths[spot] as number;
    return this.carries[spot] ? Math.min(depth, 1) : depth + 1;
  }

  private hardship(spot: Spot): number {
    return (2 * (this.depths[spot] as number) + (this.carries[spot] as number)) * 16 + (this.places[spot] as number);
  }

  private addCopy(face: Face, spot: Spot): void {
    const { spots } = this;
    const known = this.copies[face] as number;
    const first = spots[2 * face] as Spot;
    this.copies[face] = known + 1;
    const isEasier = known === 0 || this.hardship(spot) < this.hardship(first);
    spots[2 * face] = isEasier ? spot : first;
    spots[2 * face + 1] = isEasier ? first : spot;
  }
}
