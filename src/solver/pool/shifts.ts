import { ACE, KING } from '../../core/cards';
import { copiesAt, type Face, goesHome, type Home, higherAt, lowerAt, rankIn, withCard, withoutCard } from '../faces';
import { spare } from './home-range';
import { above, below, FIRST_KING, type Kind, kindOf, type Pool } from './pool';

/** A move that can be taken back: a free card's face if it goes home, the negative if it comes down, 0 for none. */
export type Shift = number;

export const shifted = (home: Home, shift: Shift): Home =>
  shift > 0 ? withCard(home, shift) : withoutCard(home, -shift);

/** Says exactly which shifts a pool allows with these foundations. */
export class Shifts {
  constructor(
    private readonly pool: Pool,
    private readonly home: Home,
  ) {}

  /** Whether a card of this kind has a bare card, or a space, to go to. */
  hasPlace(kind: Kind): boolean {
    const { pool } = this;
    if (kind < FIRST_KING) return spare(pool, kind) + this.kindAtHome(kind) > this.kindAtHome(above(kind));
    const inColumns = (kings: Kind): number => (pool.freeOfKind[kings] as number) - this.kindAtHome(kings);
    return pool.spaces > inColumns(FIRST_KING) + inColumns(FIRST_KING + 1);
  }

  /** A card in a column must first pass what lies on it to another of its kind. */
  canGoHome(face: Face, isInColumn: boolean): boolean {
    return goesHome(this.home, face) && (!isInColumn || rankIn(face) === ACE || this.hasPlace(below(kindOf(face))));
  }

  /** Every legal shift, with those that go home first. */
  all(): Shift[] {
    const tops = [0, 1, 2, 3].flatMap((suit) =>
      [...new Set([lowerAt(this.home, suit), higherAt(this.home, suit)])].map((rank) => 4 * rank + suit),
    );
    const ups = tops.map((top) => top + 4).filter((face) => this.isInColumns(face) && this.canGoHome(face, true));
    // An ace that came down could bear nothing.
    const downs = tops.filter((face) => rankIn(face) > ACE && this.hasPlace(kindOf(face)));
    return [...ups, ...downs.map((face) => -face)];
  }

  /** The next shift on a direct way to a place for a card of this kind, if there is one. */
  towardsPlace(kind: Kind): Shift {
    return this.raise(kind) || (kind < FIRST_KING ? this.lower(above(kind)) : 0);
  }

  /** The next shift on a direct way to sending home a card that is not free yet, or 0. */
  towardsHome(face: Face, isInColumn: boolean): Shift {
    if (goesHome(this.home, face)) return isInColumn ? this.towardsPlace(below(kindOf(face))) : 0;
    return this.raiseFace(face - 4) || this.lowerFace(face);
  }

  private atHome(face: Face): number {
    return copiesAt(this.home, face);
  }

  private kindAtHome(kind: Kind): number {
    return this.atHome(2 * kind) + this.atHome(2 * kind + 1);
  }

  private isInColumns(face: Face): boolean {
    return rankIn(face) <= KING && (this.pool.free[face] as number) > this.atHome(face);
  }

  private raise(kind: Kind): Shift {
    return this.raiseFace(2 * kind) || this.raiseFace(2 * kind + 1);
  }

  private raiseFace(face: Face): Shift {
    if (!this.isInColumns(face)) return 0;
    if (!goesHome(this.home, face)) return this.raiseFace(face - 4);
    return this.canGoHome(face, true) ? face : this.raise(below(kindOf(face)));
  }

  private lower(kind: Kind): Shift {
    return this.lowerFace(2 * kind) || this.lowerFace(2 * kind + 1);
  }

  private lowerFace(face: Face): Shift {
    if (this.atHome(face) === 0) return 0;
    if (this.atHome(face + 4) === this.atHome(face)) return this.lowerFace(face + 4);
    if (this.hasPlace(kindOf(face))) return -face;
    return rankIn(face) < KING ? this.lower(above(kindOf(face))) : 0;
  }
}
