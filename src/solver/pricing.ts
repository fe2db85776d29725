import { KING } from '../core/cards';
import { type Face, rankIn, suitIn, UNSEEN } from './faces';
import { DISCARDED, EMPTY, FACE_DOWN, type Lie, type Piles, type Pricing, type Stack, TO_COME, topIn } from './piles';
import type { Weights } from './terms';

const MIDDLE_RANK = 7;
const ALL_RANKS = (2 << KING) - 2;
/** How many runs the columns hold with ease, and with hardly room to move. */
const EASY_RUNS = 6;
const TIGHT_RUNS = 9;

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

const fromLowest = (ranks: number): number => -(ranks & -ranks) & ALL_RANKS;

const countRuns = (ranks: number): number => countBits(ranks & ~(ranks >> 1));

/** The cards of a pile: for each suit, a bit for each rank that is there once, and one for each that is there twice. */
class Census {
  readonly once = new Int32Array(4);
  readonly twice = new Int32Array(4);
  lowestRank = KING;

  take(piles: Piles, stack: Stack, top: Face): void {
    this.once.fill(0);
    this.twice.fill(0);
    this.lowestRank = KING;
    this.add(top);
    for (let rest = stack; rest !== EMPTY && topIn(rest) !== UNSEEN; rest = piles.under(rest)) this.add(topIn(rest));
  }

  /** The runs in suit that must wait in the columns while these cards are out of reach, when all else has gone home. */
  waitingRuns(): number {
    let runs = 0;
    for (let suit = 0; suit < 4; suit++) {
      const once = this.once[suit] as number;
      const twice = this.twice[suit] as number;
      runs +=
        countRuns((~once & fromLowest(once)) | (~twice & fromLowest(twice))) + countRuns(~once & fromLowest(twice));
    }
    return runs;
  }

  private add(face: Face): void {
    const { once, twice } = this;
    const suit = suitIn(face);
    const bit = 1 << rankIn(face);
    twice[suit] = (twice[suit] as number) | ((once[suit] as number) & bit);
    once[suit] = (once[suit] as number) | bit;
    this.lowestRank = Math.min(this.lowestRank, rankIn(face));
  }
}

/** From -1 to 1, fixed for one seed and one card on another. */
function whim(seed: number, face: Face, onto: Face): number {
  const mixed = Math.imul((seed << 12) | (face << 6) | onto, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 31;
}

/**
 * The part of a position's cost that each pile has whatever lies elsewhere, so that it is worked out once a pile.
 * `whimsy` adds a like or dislike for each pair of cards, to send a search down other paths.
 */
export function pricing(weights: Weights, whimsy = 0, seed = 0): Pricing {
  const census = new Census();

  function price(piles: Piles, under: Stack, face: Face, lie: Lie): number {
    const depth = piles.height(under);
    const hidden = lie === FACE_DOWN ? weights.faceDown + weights.faceDownDepth * depth : 0;
    const rank = rankIn(face);
    const king = rank === KING ? 1 : 0;
    if (face === UNSEEN) return hidden;
    if (lie > 1 && lie !== DISCARDED) return weights.inRun;
    if (under === EMPTY && lie !== DISCARDED)
      return hidden + weights.baseRank * (KING - rank) + weights.baseKing * king;
    census.take(piles, under, face);
    const lower = (1 << rank) - 1;
    const blocked = countBits((census.once[suitIn(face)] as number) & lower);
    const blocks = Math.min(blocked, 1);
    const onTwins = (census.twice[suitIn(face)] as number) & lower ? 1 : 0;
    if (lie !== DISCARDED) {
      const itself = weights.loose + weights.looseRank * (rank - MIDDLE_RANK) + weights.looseKing * king;
      return (
        hidden +
        itself +
        weights.onLower * (rank - census.lowestRank) +
        weights.blocks * blocks +
        weights.onTwins * onTwins
      );
    }
    const runs = census.waitingRuns();
    return (
      weights.waste +
      weights.wasteDepth * depth +
      weights.wasteRank * (rank - MIDDLE_RANK) +
      weights.wasteKing * king +
      weights.wasteBlocks * blocks +
      weights.wasteBlocked * blocked +
      weights.wasteOnTwins * onTwins +
      weights.manyRuns * Math.max(0, runs - EASY_RUNS) +
      weights.tooManyRuns * Math.max(0, runs - TIGHT_RUNS)
    );
  }

  return (piles, under, face, lie) =>
    Math.round(
      lie === TO_COME ? weights.toCome : price(piles, under, face, lie) + whimsy * whim(seed, face, topIn(under)),
    );
}
