import { type Card, KING } from '../../core/cards';
import {
  cardsIn,
  columnsOf,
  FOUNDATIONS,
  faceDownIn,
  faceUpIn,
  PACK,
  type Position,
  topOf,
  WASTE,
} from '../../core/position';
import { buildsOn } from '../../core/referee';
import type { Rules } from '../../core/rules';
import { FACE_LIMIT, type Face, rankIn, toFace } from '../faces';

/** The four cards of one rank and colour: 2 x rank + colour. Any of them can bear what another does. */
export type Kind = number;

export const kindOf = (face: Face): Kind => face >> 1;
export const FIRST_KING: Kind = 2 * KING;
/** `above` is the kind that this one can lie on, and `below` the kind that can lie on it. */
export const above = (kind: Kind): Kind => (kind + 2) ^ 1;
export const below = (kind: Kind): Kind => (kind - 2) ^ 1;

/**
 * A move that frees one more card, and cannot be taken back. For a column's base it is the column's number. For a card
 * of the talon it is `TALON` plus the card's place, plus `AFTER_TURN` if the pack is turned over to reach it.
 */
export type Unlock = number;

export const TALON = 64;
export const AFTER_TURN = 128;
export const MOST_UNLOCKS = 128;
const MOST_PASSES = 8;
const TALLEST_COLUMN = 15;

const talonOf = (position: Position): Card[] => [
  ...cardsIn(position, WASTE),
  ...[...cardsIn(position, PACK)].reverse(),
];

/**
 * A position without the arrangement of its free cards. Where runs of any length move and colours alternate, the tail
 * of a run can always move to an uncovered card of the same kind, so only the count of each kind matters. What is left
 * is each column's face-down cards with the face-up `base` on them, and the `talon`: waste and pack in drawing order.
 *
 * For example, one column has 9♥ 8♠ 7♦ on a face-down card, and others end with 9♦ and 10♣. The base is 9♥, and 8♠ and
 * 7♦ are free. Moving them to 9♦ can be taken back, so it gives the same pool. Moving 9♥ to 10♣ turns up a card and
 * cannot be taken back: that is an unlock, and gives a pool with one more free card.
 */
export class Pool {
  /** For each face and each kind, the copies that are at home, on another face-up card, or a king in a space. */
  readonly free = new Int32Array(FACE_LIMIT);
  readonly freeOfKind = new Int32Array(FACE_LIMIT / 2);
  readonly basesOfKind = new Int32Array(FACE_LIMIT / 2);
  /** How many columns have no base: they are empty, or hold only free cards. */
  spaces = 0;
  /** The cards still to be freed. */
  left = 0;
  /** `AFTER_TURN` for each turn of the pack, plus the place in the talon after the waste's top card. */
  progress: number;
  /** Two words with a bit for each card left in the talon, and two with four bits for each column's height. */
  readonly key = new Int32Array(4);
  readonly talon: readonly Card[];
  readonly heights: Int32Array;
  private readonly talonFaces: Int32Array;
  private readonly columns: readonly Int32Array[];
  private readonly turns: number;

  /**
   * Undefined unless the rules and the position let free cards be rearranged at will. `origin` is this or an earlier
   * position of the game. Only pools with the same origin have keys that can be compared.
   */
  static from(rules: Rules, position: Position, origin = position): Pool | undefined {
    const isRun = (cards: readonly Card[]): boolean =>
      cards.every((card, index) => index === 0 || buildsOn(rules, card, cards[index - 1] as Card));
    const applies =
      rules.builds === 'alternate-colours' &&
      rules.emptyColumnTakes === 'king' &&
      rules.cardsLeaveFoundations &&
      rules.longestRun(0) >= KING &&
      rules.passes <= MOST_PASSES &&
      talonOf(origin).length <= TALON &&
      columnsOf(position).every(
        (pile) => faceDownIn(position, pile) < TALLEST_COLUMN && isRun(faceUpIn(position, pile)),
      );
    return applies ? new Pool(rules, position, talonOf(origin)) : undefined;
  }

  private constructor(rules: Rules, position: Position, talon: readonly Card[]) {
    this.talon = talon;
    this.talonFaces = Int32Array.from(this.talon, toFace);
    this.turns = rules.passes - 1;
    this.progress = (position.pass - 1) * AFTER_TURN + talon.indexOf(topOf(position, WASTE) ?? -1) + 1;
    this.left = talonOf(position).length;
    for (const card of talonOf(position)) this.flipTalon(talon.indexOf(card));
    for (const card of FOUNDATIONS.flatMap((pile) => cardsIn(position, pile))) this.addFree(toFace(card), 1);
    this.columns = columnsOf(position).map((pile) => Int32Array.from(cardsIn(position, pile), toFace));
    this.heights = new Int32Array(this.columns.length);
    this.spaces = this.columns.length;
    columnsOf(position).forEach((pile, column) => {
      for (const card of cardsIn(position, pile)) this.addFree(toFace(card), 1);
      if (cardsIn(position, pile).length > 0) this.setHeight(column, faceDownIn(position, pile) + 1);
    });
  }

  faceOf(unlock: Unlock): Face {
    if (unlock >= TALON) return this.talonFaces[unlock & (TALON - 1)] as Face;
    return this.columns[unlock]?.[(this.heights[unlock] as number) - 1] as Face;
  }

  /** Writes the cards within reach into the list, whether they have a place or not, and returns the list's end. */
  listUnlocks(list: Int32Array, start: number): number {
    let end = start;
    for (let column = this.heights.length - 1; column >= 0; column--)
      if (this.heights[column] !== 0) list[end++] = column;
    const top = Math.max(0, (this.progress & (AFTER_TURN - 1)) - 1);
    for (let place = top; place < this.talon.length; place++) if (this.holds(place)) list[end++] = TALON + place;
    if (this.progress >= this.turns * AFTER_TURN) return end;
    for (let place = 0; place < top; place++) if (this.holds(place)) list[end++] = AFTER_TURN + TALON + place;
    return end;
  }

  /** Whether the unlock draws no card. */
  isAtHand(unlock: Unlock): boolean {
    return unlock < TALON || unlock - TALON + 1 === (this.progress & (AFTER_TURN - 1));
  }

  /** Makes the unlock, and returns the number that `unmake` needs to take it back. */
  make(unlock: Unlock): number {
    if (unlock < TALON) {
      const height = this.heights[unlock] as number;
      this.setHeight(unlock, height - 1);
      return height;
    }
    const { progress } = this;
    let place = unlock & (TALON - 1);
    this.flipTalon(place);
    this.addFree(this.faceOf(unlock), 1);
    this.left--;
    while (place > 0 && !this.holds(place - 1)) place--;
    this.progress = (progress & -AFTER_TURN) + (unlock & AFTER_TURN) + place;
    return progress;
  }

  unmake(unlock: Unlock, before: number): void {
    if (unlock < TALON) {
      this.setHeight(unlock, before);
      return;
    }
    this.flipTalon(unlock & (TALON - 1));
    this.addFree(this.faceOf(unlock), -1);
    this.left++;
    this.progress = before;
  }

  private holds(place: number): boolean {
    return (((this.key[place >> 5] as number) >> place) & 1) !== 0;
  }

  private flipTalon(place: number): void {
    this.key[place >> 5] = (this.key[place >> 5] as number) ^ (1 << place);
  }

  private addFree(face: Face, count: number): void {
    this.free[face] = (this.free[face] as number) + count;
    this.freeOfKind[kindOf(face)] = (this.freeOfKind[kindOf(face)] as number) + count;
  }

  private addBase(column: number, count: number): void {
    if (this.heights[column] === 0) this.spaces += count;
    else
      this.basesOfKind[kindOf(this.faceOf(column))] = (this.basesOfKind[kindOf(this.faceOf(column))] as number) + count;
  }

  private setHeight(column: number, wanted: number): void {
    const faces = this.columns[column] as Int32Array;
    const before = this.heights[column] as number;
    // A king at the foot of its column is as free as one that was moved there.
    const height = wanted === 1 && rankIn(faces[0] as Face) === KING ? 0 : wanted;
    this.addBase(column, -1);
    for (let index = height; index < before; index++) this.addFree(faces[index] as Face, 1);
    for (let index = before; index < height; index++) this.addFree(faces[index] as Face, -1);
    this.heights[column] = height;
    this.addBase(column, 1);
    this.left += height - before;
    const word = 2 + (column >> 3);
    this.key[word] = (this.key[word] as number) ^ ((height ^ before) << (4 * column));
  }
}
