import type { Board } from '../src/solver/board';
import {
  chanceAt,
  HIDDEN_TO_OUTPUT,
  MOST_STEPS,
  Network,
  POOL_SCALES,
  POOLED,
  POOLED_TO_OUTPUT,
  STEP,
  TO_HIDDEN,
  WEIGHT_COUNT,
  WIDTH,
} from '../src/solver/network/network';

const MOMENTUM = 0.9;
const MEMORY = 0.999;
const EPSILON = 1e-5;
const DECAY = 0.02;
const LARGEST = MOST_STEPS * STEP;

/** Gathers the gradient of the cross-entropy over a batch of positions, and moves the weights by Adam. */
export class Learner {
  readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly means = new Float64Array(WEIGHT_COUNT);
  private readonly squares = new Float64Array(WEIGHT_COUNT);
  private steps = 0;
  private network: Network;

  /** It changes `weights` in place. */
  constructor(
    private readonly board: Board,
    private readonly weights: Float32Array,
  ) {
    this.network = new Network(board, weights);
  }

  /** Of the board's position. */
  chance(): number {
    return chanceAt(this.network.cost());
  }

  /** Adds the slope of the logit of the board's position, times `error`. */
  blame(error: number): void {
    const { network, weights } = this;
    network.cost();
    const { features, hidden, pooled, sums } = network;
    const atHidden = hidden.map((sum, unit) => (sum > 0 ? error * (weights[HIDDEN_TO_OUTPUT + unit] as number) : 0));
    const atPooled = new Float64Array(POOLED);
    for (let unit = 0; unit < WIDTH; unit++)
      this.add(HIDDEN_TO_OUTPUT + unit, error * Math.max(0, hidden[unit] as number));
    for (let from = 0; from < POOLED; from++) {
      let slope = error * (weights[POOLED_TO_OUTPUT + from] as number);
      this.add(POOLED_TO_OUTPUT + from, error * (pooled[from] as number));
      for (let unit = 0; unit < WIDTH; unit++) {
        const at = TO_HIDDEN + from * WIDTH + unit;
        slope += (atHidden[unit] as number) * (weights[at] as number);
        this.add(at, (atHidden[unit] as number) * (pooled[from] as number));
      }
      atPooled[from] = slope * (POOL_SCALES[Math.floor(from / WIDTH)] as number);
    }
    for (let part = 0, start = 0; part < features.parts; start = features.ends[part++] as number) {
      const isWhole = part === features.parts - 1;
      const rows = features.rows.subarray(start, features.ends[part]);
      for (let unit = 0; unit < WIDTH; unit++) {
        if (!isWhole && (sums[part * WIDTH + unit] as number) <= 0) continue;
        const slope = isWhole ? atHidden[unit] : atPooled[(features.kinds[part] as number) * WIDTH + unit];
        for (const row of rows) this.add(row * WIDTH + unit, slope as number);
      }
    }
  }

  /** Ends the batch. */
  step(rate: number): void {
    const { gradient, means, squares, weights } = this;
    this.steps++;
    const pace = rate * Math.sqrt(1 - MEMORY ** this.steps);
    gradient.forEach((slope, at) => {
      const mean = MOMENTUM * (means[at] as number) + (1 - MOMENTUM) * slope;
      const square = MEMORY * (squares[at] as number) + (1 - MEMORY) * slope * slope;
      const weight = weights[at] as number;
      const moved = weight - pace * (mean / (Math.sqrt(square) + EPSILON) + DECAY * weight);
      means[at] = mean;
      squares[at] = square;
      weights[at] = Math.max(-LARGEST, Math.min(LARGEST, moved));
    });
    gradient.fill(0);
    this.network = new Network(this.board, weights);
  }

  private add(at: number, slope: number): void {
    this.gradient[at] = (this.gradient[at] as number) + slope;
  }
}
