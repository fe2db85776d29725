import type { Board } from '../board';
import type { Judge } from '../evaluator';
import { Features, ROW_COUNT, WHOLE } from './features';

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
/** The largest weight, in steps. A part has up to 79 rows, and their sum must stay within half of `LANE_RANGE`. */
export const MOST_STEPS = 45;
const LANES = 4;
const LANE_RANGE = 8192;

/** The network's output is the log of the odds of a win. This scales it to the size of the other judges' costs. */
export const COST_PER_LOGIT = 256;

export const chanceAt = (cost: number): number => 1 / (1 + Math.exp(cost / COST_PER_LOGIT));

export const costAt = (chance: number): number => COST_PER_LOGIT * Math.log(1 / chance - 1);

/**
 * A small neural network that gives the odds of winning Forty Thieves if the player draws now. Each part of the position
 * sums its rows into a first layer of rectified units, and their totals feed a second layer.
 */
export class Network implements Judge {
  /** The last position's features and units, before rectifying. Training reads them. */
  readonly features = new Features();
  readonly sums = new Float64Array(this.features.kinds.length * WIDTH);
  readonly pooled = new Float64Array(POOLED);
  readonly hidden = new Float64Array(WIDTH);
  /** The first layer's weights, with four packed into each number as digits, so that one addition sums four units. */
  private readonly packed = new Float64Array(TO_HIDDEN / LANES);

  constructor(
    private readonly board: Board,
    private readonly weights: Float32Array,
  ) {
    for (let at = TO_HIDDEN - 1; at >= 0; at--) {
      const word = Math.floor(at / LANES);
      this.packed[word] = (this.packed[word] as number) * LANE_RANGE + Math.round((weights[at] as number) / STEP);
    }
  }

  cost(): number {
    const { features, weights, sums, pooled, hidden } = this;
    features.read(this.board);
    const last = features.parts - 1;
    pooled.fill(0);
    for (let part = 0; part <= last; part++) this.sumRows(part);
    for (let part = 0; part < last; part++) {
      const pool = (features.kinds[part] as number) * WIDTH;
      for (let unit = 0; unit < WIDTH; unit++) {
        const sum = sums[part * WIDTH + unit] as number;
        // Rectifies without a branch, which the processor could not predict.
        pooled[pool + unit] = (pooled[pool + unit] as number) + (sum + Math.abs(sum)) / 2;
      }
    }
    let logit = 0;
    for (let from = 0; from < POOLED; from++) {
      pooled[from] = (pooled[from] as number) * (POOL_SCALES[Math.floor(from / WIDTH)] as number);
      logit += (pooled[from] as number) * (weights[POOLED_TO_OUTPUT + from] as number);
    }
    for (let unit = 0; unit < WIDTH; unit++) {
      let sum = sums[last * WIDTH + unit] as number;
      for (let from = 0; from < POOLED; from++)
        sum += (pooled[from] as number) * (weights[TO_HIDDEN + from * WIDTH + unit] as number);
      hidden[unit] = sum;
      logit += Math.max(0, sum) * (weights[HIDDEN_TO_OUTPUT + unit] as number);
    }
    return -COST_PER_LOGIT * logit;
  }

  private sumRows(part: number): void {
    const { packed } = this;
    const { rows, ends } = this.features;
    const end = ends[part] as number;
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = part === 0 ? 0 : (ends[part - 1] as number); index < end; index++) {
      const at = (rows[index] as number) * 4;
      first += packed[at] as number;
      second += packed[at + 1] as number;
      third += packed[at + 2] as number;
      fourth += packed[at + 3] as number;
    }
    this.unpack(first, part * WIDTH);
    this.unpack(second, part * WIDTH + LANES);
    this.unpack(third, part * WIDTH + 2 * LANES);
    this.unpack(fourth, part * WIDTH + 3 * LANES);
  }

  private unpack(word: number, to: number): void {
    let rest = word;
    for (let lane = 0; lane < LANES; lane++) {
      const higher = Math.floor(rest / LANE_RANGE + 0.5);
      this.sums[to + lane] = (rest - higher * LANE_RANGE) * STEP;
      rest = higher;
    }
  }
}
