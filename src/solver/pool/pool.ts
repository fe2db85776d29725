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
/** The kind that this one lies on, and the kind that lies on it. */
export const above = (kind: Kind): Kind => (kind + 2) ^ 1;
export const below = (kind: Kind): Kind => (kind - 2) ^ 1;

/**
 * A move that cannot be taken back: it frees a card. It is a column's number, for its base, or else `TALON` plus a
 * place in the talon, plus `AFTER_TURN` if the pack is turned over on the way.
 */
export type Release = number;

export const TALON = 64;
export const AFTER_TURN = 128;
export const MOST_RELEASES = 128;
const MOST_PASSES = 8;
const TALLEST_COLUMN = 15;

const talonOf = (position: Position): Card[] => [...cardsIn(position, WASTE), ...cardsIn(position, PACK).toReversed()];

/**
 * A position without the arrangement of its free cards. Where runs of any length move and colours alternate, the tail
 * of a run can always change to a bare card of the same kind, so only the count of each kind matters. What is left is
 * the fixed part of each column, whose face-up top card is its base, and the talon: waste and pack in drawing order.
 */
export class Pool {
  /** For each face and each kind, the copies that are at home, on another face-up card, or a king in a space. */
  readonly free = new Int32Array(FACE_LIMIT);
  readonly freeOfKind = new Int32Array(FACE_LIMIT / 2);
  readonly basesOfKind = new Int32Array(FACE_LIMIT / 2);
  /** The columns that have no fixed cards. */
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
   * Undefined if the rules or the position do not allow the argument above. `origin` is this or an earlier position
   * of the game. Pools with one origin have keys that can be compared.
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

  faceOf(release: Release): Face {
    if (release >= TALON) return this.talonFaces[release & (TALON - 1)] as Face;
    return this.columns[release]?.[(this.heights[release] as number) - 1] as Face;
  }

  /** Writes the cards within reach into the list, whether they have a place or not, and returns the list's end. */
  listReleases(list: Int32Array, start: number): number {
    let end = start;
    for (let column = this.heights.length - 1; column >= 0; column--)
      if (this.heights[column] !== 0) list[end++] = column;
    const top = Math.max(0, (this.progress & (AFTER_TURN - 1)) - 1);
    for (let place = top; place < this.talon.length; place++) if (this.holds(place)) list[end++] = TALON + place;
    if (this.progress >= this.turns * AFTER_TURN) return end;
    for (let place = 0; place < top; place++) if (this.holds(place)) list[end++] = AFTER_TURN + TALON + place;
    return end;
  }

  /** Whether the release draws no card. */
  isAtHand(release: Release): boolean {
    return release < TALON || release - TALON + 1 === (this.progress & (AFTER_TURN - 1));
  }

  /** Returns what `unmake` needs. */
  make(release: Release): number {
    if (release < TALON) {
      const height = this.heights[release] as number;
      this.setHeight(release, height - 1);
      return height;
    }
    const { progress } = this;
    let place = release & (TALON - 1);
    this.flipTalon(place);
    this.addFree(this.faceOf(release), 1);
    this.left--;
    while (place > 0 && !this.holds(place - 1)) place--;
    this.progress = (progress & -AFTER_TURN) + (release & AFTER_TURN) + place;
    return progress;
  }

  unmake(release: Release, before: number): void {
    if (release < TALON) {
      this.setHeight(release, before);
      return;
    }
    this.flipTalon(release & (TALON - 1));
    this.addFree(this.faceOf(release), -1);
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
