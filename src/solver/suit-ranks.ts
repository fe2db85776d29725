import { KING } from '../core/cards';
import { type Face, rankIn, suitIn, UNSEEN } from './faces';
import { EMPTY, type Piles, type Stack, topIn } from './piles';

const ALL_RANKS = (2 << KING) - 2;

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

const fromLowest = (ranks: number): number => -(ranks & -ranks) & ALL_RANKS;

const ranksBelow = (face: Face): number => (1 << rankIn(face)) - 1;

const countRuns = (ranks: number): number => countBits(ranks & ~(ranks >> 1));

/** The cards of a pile: for each suit, a bit for each rank that is there once, and one for each that is there twice. */
export class SuitRanks {
  private readonly once = new Int32Array(4);
  private readonly twice = new Int32Array(4);
  lowestRank = KING;

  clear(): void {
    this.once.fill(0);
    this.twice.fill(0);
    this.lowestRank = KING;
  }

  take(piles: Piles, stack: Stack, top: Face): void {
    this.clear();
    this.add(top);
    for (let rest = stack; rest !== EMPTY && topIn(rest) !== UNSEEN; rest = piles.under(rest)) this.add(topIn(rest));
  }

  /** How many lower ranks of the face's suit are among these cards. */
  countBelow(face: Face): number {
    return countBits((this.once[suitIn(face)] as number) & ranksBelow(face));
  }

  /** Whether both twins of such a rank are. */
  hasTwinsBelow(face: Face): boolean {
    return ((this.twice[suitIn(face)] as number) & ranksBelow(face)) !== 0;
  }

  /** The runs in suit that must wait in the columns while these cards are out of reach, when all else has gone home. */
  waitingRuns(): number {
    return this.waitingRunsIn(0) + this.waitingRunsIn(1) + this.waitingRunsIn(2) + this.waitingRunsIn(3);
  }

  waitingRunsIn(suit: number): number {
    const once = this.once[suit] as number;
    const twice = this.twice[suit] as number;
    return countRuns((~once & fromLowest(once)) | (~twice & fromLowest(twice))) + countRuns(~once & fromLowest(twice));
  }

  add(face: Face): void {
    const { once, twice } = this;
    const suit = suitIn(face);
    const bit = 1 << rankIn(face);
    twice[suit] = (twice[suit] as number) | ((once[suit] as number) & bit);
    once[suit] = (once[suit] as number) | bit;
    this.lowestRank = Math.min(this.lowestRank, rankIn(face));
  }
}
