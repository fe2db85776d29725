import { MersenneTwister19937, Random } from 'random-js';
import { dealPosition } from '../src/core/deal';
import { RULES } from '../src/games/variants';
import { Board } from '../src/solver/board';
import { POOLED_TO_OUTPUT, TO_HIDDEN, WEIGHT_COUNT } from '../src/solver/network/network';
import { type Comparison, SelfPlay } from './network-games';
import { Learner, STATE_SIZE } from './network-learner';

/** With 64 draws to a game, a round is a whole number of batches. */
export const GAMES_PER_ROUND = 50;
/** Far from the benchmark's deals. */
const DEALS = [1_000_000, 1_000_000_000] as const;
const BATCH_SIZE = 128;
const FIRST_RATE = 0.004;
/** After this many rounds the rate is a half, after twice as many a third, and so on, however long the training is. */
const HALVING_ROUNDS = 200;

/** Small random weights, with which every position has about even odds. */
export function firstState(seed: number): number[] {
  const random = new Random(MersenneTwister19937.seed(seed));
  const spread = (at: number): number => (at < TO_HIDDEN ? 0.06 : at < POOLED_TO_OUTPUT ? 0.15 : 0.06);
  return Array.from({ length: STATE_SIZE }, (_, at) => (at < WEIGHT_COUNT ? random.real(-spread(at), spread(at)) : 0));
}

/** Trains in rounds. A round depends only on the state, the seed and its number, so training can go on from any. */
export class Trainer {
  readonly weights: Float32Array;
  private readonly board = new Board(RULES['forty-thieves']);
  private readonly learner: Learner;
  private readonly selfPlay: SelfPlay;

  /** It changes `state` in place. */
  constructor(
    state: Float64Array,
    private readonly seed: number,
  ) {
    this.learner = new Learner(this.board, state);
    this.selfPlay = new SelfPlay(this.board, this.learner.network);
    this.weights = this.learner.weights;
  }

  /** Plays the games of this round and learns from them. Returns how many it won. */
  train(round: number, games = GAMES_PER_ROUND): number {
    const { learner } = this;
    const random = new Random(MersenneTwister19937.seedWithArray([this.seed, round]));
    const comparisons: Comparison[] = [];
    let wins = 0;
    for (let game = 0; game < games; game++) {
      const start = dealPosition(this.board.rules, String(random.integer(...DEALS)));
      if (this.selfPlay.play(start, random, comparisons)) wins++;
    }
    random.shuffle(comparisons).forEach((comparison, index) => {
      learner.learn(comparison, 1 / BATCH_SIZE);
      if ((index + 1) % BATCH_SIZE === 0) learner.step(FIRST_RATE / (1 + round / HALVING_ROUNDS));
    });
    return wins;
  }
}
