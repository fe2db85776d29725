import { ACE, KING } from '../../core/cards';
import { copiesAt, FACE_LIMIT, type Face, type Home, rankIn, suitIn } from '../faces';
import { above, below, FIRST_KING, type Kind, kindOf, type Pool } from './pool';

/**
 * The most and the fewest cards of each kind that can be at home, while every other free card has one to lie on. Each
 * limit depends only on the next rank, so one pass down the ranks finds the least counts and one pass up the greatest.
 * It does not track which suit of a colour is at home, so it allows every real unlock and a few that are not.
 */
export class HomeRange {
  /** The greatest height of each foundation. */
  ceiling: Home = 0;
  /** Whether the starting foundations keep the ceiling lower than the free cards alone would allow. */
  isHeldDown = false;
  /** All cards up to this rank are free, and so can stay at home for good. */
  private settledRank = 0;
  /** For each face, how many of its suit's two foundations can reach it. */
  private readonly reach = new Int32Array(FACE_LIMIT).fill(2, 0, 4);
  private readonly most = new Int32Array(FACE_LIMIT / 2).fill(4, 0, 2);
  private readonly fewest = new Int32Array(FACE_LIMIT / 2);
  /** From this kind on, `reach` and `most` hold zeros. */
  private end: Kind = 2;

  /** Works out the range for foundations that start no higher than `start`, plus `sent` if that card went home. */
  measure(pool: Pool, start: Home, sent: Face): void {
    const { fewest, most, reach } = this;
    for (let kind = FIRST_KING - 1; kind >= 2; kind--)
      fewest[kind] = Math.max(fewest[kind + 2] as number, (fewest[above(kind)] as number) - spare(pool, kind));
    this.ceiling = this.settledRank = 0;
    this.isHeldDown = false;
    let kind = 2;
    for (let open = 8; kind <= FIRST_KING && open > 0; kind += 2) {
      open = this.measureMost(pool, kind, start, sent) + this.measureMost(pool, kind + 1, start, sent);
      if (open === 8) this.settledRank++;
    }
    for (let rest = kind; rest < this.end; rest++) most[rest] = reach[2 * rest] = reach[2 * rest + 1] = 0;
    this.end = kind;
  }

  /** Whether the card can go home at no loss whatever. */
  isSafe(face: Face, isBase: boolean): boolean {
    return rankIn(face) <= this.settledRank + (isBase ? 1 : 2) && this.reach[face - 4] === 2;
  }

  private measureMost(pool: Pool, kind: Kind, start: Home, sent: Face): number {
    const { reach, most } = this;
    const room =
      kind < 4 ? 4 : Math.min(most[kind - 2] as number, (most[below(kind)] as number) + spare(pool, below(kind)));
    let cards = 0;
    for (let face = 2 * kind; face < 2 * kind + 2; face++) {
      let count = room > 0 ? Math.min(reach[face - 4] as number, pool.free[face] as number) : 0;
      // If the count of this kind at home cannot change, its two suits cannot swap places, so each stays as it started.
      if (count > 0 && room <= (this.fewest[kind] as number)) {
        const there = copiesAt(start, face) + (face === sent ? 1 : 0);
        if (there < count) this.isHeldDown = true;
        count = Math.min(count, there);
      }
      reach[face] = count;
      cards += count;
      this.ceiling = (this.ceiling + (((count > 0 ? 16 : 0) + (count >> 1)) << (8 * suitIn(face)))) | 0;
    }
    most[kind] = Math.min(room, cards);
    return most[kind] as number;
  }

  hasPlace(pool: Pool, kind: Kind): boolean {
    const { most, fewest } = this;
    if (kind < FIRST_KING) return spare(pool, kind) + (most[kind] as number) > (fewest[above(kind)] as number);
    const kings = (pool.freeOfKind[FIRST_KING] as number) + (pool.freeOfKind[FIRST_KING + 1] as number);
    return pool.spaces + (most[FIRST_KING] as number) + (most[FIRST_KING + 1] as number) > kings;
  }

  /** Whether a card that is not free yet can go home. A base must first pass its run to another card of its kind. */
  canGoHome(pool: Pool, face: Face, isBase: boolean): boolean {
    const { reach, most, fewest } = this;
    if (reach[face - 4] === 0 || (most[kindOf(face) - 2] as number) <= (fewest[kindOf(face)] as number)) return false;
    if (isBase && rankIn(face) > ACE && !this.hasPlace(pool, below(kindOf(face)))) return false;
    if (reach[face - 4] !== reach[face]) return true;
    // Only one foundation can take this face, so the free twin and the cards above it must be able to stay in columns.
    for (let next = face; rankIn(next) <= KING && reach[next] !== 0; next += 4)
      if ((fewest[kindOf(next)] as number) >= (reach[next] as number) + (reach[next ^ 1] as number)) return false;
    return true;
  }
}

/** How many more cards of this kind the columns could take if no card were at home. It may be negative. */
export const spare = ({ freeOfKind, basesOfKind }: Pool, kind: Kind): number =>
  (freeOfKind[above(kind)] as number) + (basesOfKind[above(kind)] as number) - (freeOfKind[kind] as number);
