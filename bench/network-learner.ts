import type { Board } from '../src/solver/board';
import type { Description } from '../src/solver/network/features';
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
import type { Comparison } from './network-games';

const MOMENTUM = 0.9;
const MEMORY = 0.999;
const EPSILON = 1e-6;
const DECAY = 0.02;
const LARGEST = MOST_STEPS * STEP;
/** Hint chooses by the differences between like positions, and two games with the same cards show those with less luck. */
const DIFFERENCE_WEIGHT = 8;

/** All that a learner remembers: its weights before rounding, Adam's two averages for each, and its count of steps. */
export const STATE_SIZE = 3 * WEIGHT_COUNT + 1;

/** Gathers the gradient of the cross-entropy over a batch of positions, and moves the weights by Adam. */
export class Learner {
  readonly gradient = new Float64Array(WEIGHT_COUNT);
  /** Rounded as in the file, so that the network learns to make up for the rounding. */
  readonly weights = new Float32Array(WEIGHT_COUNT);
  /** Each keeps the units of its last position, so that no position is judged twice. */
  readonly network: Network;
  private readonly rivalNetwork: Network;
  private readonly atHidden = new Float64Array(WIDTH);
  private readonly atPooled = new Float64Array(POOLED);

  /** It changes `state` in place. */
  constructor(
    board: Board,
    private readonly state: Float64Array,
  ) {
    this.network = new Network(board, this.weights);
    this.rivalNetwork = new Network(board, this.weights);
    this.round();
  }

  /** Adds the comparison's share to the gradient. */
  learn({ own, rival }: Comparison, share: number): void {
    const ownError = chanceAt(this.network.costOf(own.description)) - own.chance;
    if (!rival) {
      this.blame(this.network, own.description, share * ownError);
      return;
    }
    const rivalError = chanceAt(this.rivalNetwork.costOf(rival.description)) - rival.chance;
    const difference = DIFFERENCE_WEIGHT * (ownError - rivalError);
    this.blame(this.network, own.description, share * (ownError / 2 + difference));
    this.blame(this.rivalNetwork, rival.description, share * (rivalError / 2 - difference));
  }

  /** Adds the slope of the logit, times `error`, for the position that the network judged last. */
  blame(network: Network, { rows, kinds, ends, parts }: Description, error: number): void {
    const { gradient, atHidden, atPooled } = this;
    this.blameLastLayers(network, error);
    for (let part = 0, start = 0; part < parts; start = ends[part++] as number) {
      const isWhole = part === parts - 1;
      const end = ends[part] as number;
      for (let unit = 0; unit < WIDTH; unit++) {
        if (!isWhole && network.sumAt(part, unit) <= 0) continue;
        const slope = (isWhole ? atHidden[unit] : atPooled[(kinds[part] as number) * WIDTH + unit]) as number;
        for (let index = start; index < end; index++) {
          const at = (rows[index] as number) * WIDTH + unit;
          gradient[at] = (gradient[at] as number) + slope;
        }
      }
    }
  }

  /** Ends the batch. */
  step(rate: number): void {
    const { gradient, state } = this;
    const steps = (state[STATE_SIZE - 1] as number) + 1;
    const pace = rate * Math.sqrt(1 - MEMORY ** steps);
    state[STATE_SIZE - 1] = steps;
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const slope = gradient[at] as number;
      const mean = MOMENTUM * (state[WEIGHT_COUNT + at] as number) + (1 - MOMENTUM) * slope;
      const square = MEMORY * (state[2 * WEIGHT_COUNT + at] as number) + (1 - MEMORY) * slope * slope;
      const weight = state[at] as number;
      const moved = weight - pace * (mean / (Math.sqrt(square) + EPSILON) + DECAY * weight);
      state[at] = Math.max(-LARGEST, Math.min(LARGEST, moved));
      state[WEIGHT_COUNT + at] = mean;
      state[2 * WEIGHT_COUNT + at] = square;
    }
    gradient.fill(0);
    this.round();
  }

  private blameLastLayers({ hidden, pooled }: Network, error: number): void {
    const { gradient, weights, atHidden, atPooled } = this;
    for (let unit = 0, at = HIDDEN_TO_OUTPUT; unit < WIDTH; unit++, at++) {
      atHidden[unit] = (hidden[unit] as number) > 0 ? error * (weights[at] as number) : 0;
      gradient[at] = (gradient[at] as number) + error * Math.max(0, hidden[unit] as number);
    }
    for (let from = 0; from < POOLED; from++) {
      const input = pooled[from] as number;
      if (input === 0) continue;
      let slope = error * (weights[POOLED_TO_OUTPUT + from] as number);
      gradient[POOLED_TO_OUTPUT + from] = (gradient[POOLED_TO_OUTPUT + from] as number) + error * input;
      for (let unit = 0, at = TO_HIDDEN + from * WIDTH; unit < WIDTH; unit++, at++) {
        slope += (atHidden[unit] as number) * (weights[at] as number);
        gradient[at] = (gradient[at] as number) + (atHidden[unit] as number) * input;
      }
      atPooled[from] = slope * (POOL_SCALES[Math.floor(from / WIDTH)] as number);
    }
  }

  private round(): void {
    const { weights, state } = this;
    for (let at = 0; at < WEIGHT_COUNT; at++) weights[at] = Math.floor((state[at] as number) / STEP + 0.5) * STEP;
    this.network.reload();
    this.rivalNetwork.reload();
  }
}
