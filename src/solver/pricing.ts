import { KING } from '../core/cards';
import type { Weights } from '../games/tuning';
import { type Face, rankIn, UNSEEN } from './faces';
import {
  type CardState,
  DISCARDED,
  EMPTY,
  FACE_DOWN,
  type Piles,
  type Pricing,
  type Stack,
  TO_COME,
  topIn,
} from './piles';
import { SuitRanks } from './suit-ranks';

const MIDDLE_RANK = 7;
/** How many runs the columns hold with ease, and with hardly room to move. */
const EASY_RUNS = 6;
const TIGHT_RUNS = 9;

/** From -1 to 1, fixed for one seed and one card on another. */
function pairNoise(seed: number, face: Face, onto: Face): number {
  const mixed = Math.imul((seed << 12) | (face << 6) | onto, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 31;
}

/**
 * The part of a position's cost that each pile has whatever lies elsewhere, so that it is worked out once a pile.
 * `noise` adds a random amount for each pair of cards, to send a search down other paths.
 */
export function pricing(weights: Weights, noise = 0, seed = 0): Pricing {
  const held = new SuitRanks();

  function price(piles: Piles, under: Stack, face: Face, state: CardState): number {
    const depth = piles.height(under);
    const hidden = state === FACE_DOWN ? weights.faceDown + weights.faceDownDepth * depth : 0;
    const rank = rankIn(face);
    const king = rank === KING ? 1 : 0;
    if (face === UNSEEN) return hidden;
    if (state > 1 && state !== DISCARDED) return weights.inRun;
    if (under === EMPTY && state !== DISCARDED)
      return hidden + weights.baseRank * (KING - rank) + weights.baseKing * king;
    held.take(piles, under, face);
    const blocked = held.countBelow(face);
    const blocks = Math.min(blocked, 1);
    const onTwins = held.hasTwinsBelow(face) ? 1 : 0;
    if (state !== DISCARDED) {
      const itself = weights.loose + weights.looseRank * (rank - MIDDLE_RANK) + weights.looseKing * king;
      return (
        hidden +
        itself +
        weights.onLower * (rank - held.lowestRank) +
        weights.blocks * blocks +
        weights.onTwins * onTwins
      );
    }
    const runs = held.waitingRuns();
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

  return (piles, under, face, state) =>
    Math.round(
      state === TO_COME
        ? weights.toCome
        : price(piles, under, face, state) + noise * pairNoise(seed, face, topIn(under)),
    );
}
