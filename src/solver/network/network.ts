import type { Board } from '../board';
import type { Judge } from '../evaluator';
import { type Description, Features, MOST_PARTS, ROW_COUNT, WHOLE } from './features';

/** How many units each layer has. */
export const WIDTH = 16;
/** How many inputs the second layer has: the first layer's units, summed over the suits, the columns and the waste. */
export const POOLED = WHOLE * WIDTH;
/** Scales those three sums to a like size, as a position has more waste cards than columns or suits. */
export const POOL_SCALES: readonly number[] = [0.5, 0.3, 0.15];

// The weights lie in one array: first a row of `WIDTH` for each feature, and then three blocks that start here.
export const TO_HIDDEN = ROW_COUNT * WIDTH;
export const POOLED_TO_OUTPUT = TO_HIDDEN + POOLED * WIDTH;
export const HIDDEN_TO_OUTPUT = POOLED_TO_OUTPUT + POOLED;
export const WEIGHT_COUNT = HIDDEN_TO_OUTPUT + WIDTH;

/** Each weight of the first layer is a whole multiple of this, so that sums are exact in any order. */
export const STEP = 1 / 32;
/** The largest weight, in steps. The units of a whole position then sum to less than a lane can hold. */
export const MOST_STEPS = 45;
/** Two units share one 32-bit word, with a lane of 16 bits each, so that one addition sums both. */
const WORDS = WIDTH / 2;
/** Each lane starts from this bit, which stays set unless the lane's sum is negative. */
const LANE_ZERO = 0x4000;
const BOTH_ZEROS = LANE_ZERO * 0x10001;

/** The network's output is the log of the odds of a win. This scales it to the size of the other judges' costs. */
export const COST_PER_LOGIT = 256;

export const chanceAt = (cost: number): number => 1 / (1 + Math.exp(cost / COST_PER_LOGIT));

export const costAt = (chance: number): number => COST_PER_LOGIT * Math.log(1 / chance - 1);

/** Sets each negative lane to zero, without a branch, which the processor could not predict. */
function rectified(word: number): number {
  const signs = word & BOTH_ZEROS;
  return word & (signs - (signs >> 14));
}

/**
 * A small neural network that gives the odds of winning Forty Thieves if the player draws now. Each part of the position
 * sums its rows into a first layer of rectified units, and their totals feed a second layer.
 */
export class Network implements Judge {
  /** The units for the last position, which training reads. Those of `hidden` are not yet rectified. */
  readonly pooled = new Float64Array(POOLED);
  readonly hidden = new Float64Array(WIDTH);
  private readonly features = new Features();
  private readonly sums = new Int32Array(MOST_PARTS * WORDS);
  private readonly totals = new Int32Array(WHOLE * WORDS);
  private readonly packed = new Int32Array(TO_HIDDEN / 2);

  /** Each weight must be a whole number of steps. */
  constructor(
    private readonly board: Board,
    private readonly weights: Float32Array,
  ) {
    this.reload();
  }

  /** Takes up a change to the weights. */
  reload(): void {
    const { packed, weights } = this;
    for (let word = 0; word < packed.length; word++)
      packed[word] = ((weights[2 * word] as number) + (weights[2 * word + 1] as number) * 0x10000) / STEP;
  }

  cost(): number {
    this.features.read(this.board);
    return this.costOf(this.features);
  }

  costOf(description: Description): number {
    const { weights, pooled, hidden } = this;
    this.sumParts(description);
    let logit = 0;
    for (let unit = 0; unit < WIDTH; unit++) hidden[unit] = this.sumAt(description.parts - 1, unit);
    for (let from = 0; from < POOLED; from++) {
      const steps = ((this.totals[from >> 1] as number) >> (16 * (from & 1))) & 0xffff;
      const input = steps * STEP * (POOL_SCALES[from >> 4] as number);
      pooled[from] = input;
      if (steps === 0) continue;
      logit += input * (weights[POOLED_TO_OUTPUT + from] as number);
      for (let unit = 0, at = TO_HIDDEN + from * WIDTH; unit < WIDTH; unit++, at++)
        hidden[unit] = (hidden[unit] as number) + input * (weights[at] as number);
    }
    for (let unit = 0; unit < WIDTH; unit++)
      logit += Math.max(0, hidden[unit] as number) * (weights[HIDDEN_TO_OUTPUT + unit] as number);
    return -COST_PER_LOGIT * logit;
  }

  /** A unit of the first layer, for one part of the last position. */
  sumAt(part: number, unit: number): number {
    return ((((this.sums[part * WORDS + (unit >> 1)] as number) >> (16 * (unit & 1))) & 0xffff) - LANE_ZERO) * STEP;
  }

  /** Most of the time goes here, so the sums are kept in variables, four words at a time. */
  private sumParts({ rows, kinds, ends, parts }: Description): void {
    const { packed, sums, totals } = this;
    totals.fill(0);
    for (let part = 0, start = 0; part < parts; start = ends[part++] as number) {
      const end = ends[part] as number;
      for (let word = 0; word < WORDS; word += 4) {
        let first = BOTH_ZEROS;
        let second = BOTH_ZEROS;
        let third = BOTH_ZEROS;
        let fourth = BOTH_ZEROS;
        for (let index = start; index < end; index++) {
          const at = (rows[index] as number) * WORDS + word;
          first = (first + (packed[at] as number)) | 0;
          second = (second + (packed[at + 1] as number)) | 0;
          third = (third + (packed[at + 2] as number)) | 0;
          fourth = (fourth + (packed[at + 3] as number)) | 0;
        }
        const sum = part * WORDS + word;
        sums[sum] = first;
        sums[sum + 1] = second;
        sums[sum + 2] = third;
        sums[sum + 3] = fourth;
        if (part === parts - 1) continue;
        const total = (kinds[part] as number) * WORDS + word;
        totals[total] = (totals[total] as number) + rectified(first);
        totals[total + 1] = (totals[total + 1] as number) + rectified(second);
        totals[total + 2] = (totals[total + 2] as number) + rectified(third);
        totals[total + 3] = (totals[total + 3] as number) + rectified(fourth);
      }
    }
  }
}
