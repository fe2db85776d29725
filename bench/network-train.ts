// Trains the network of Forty Thieves hints further, by playing with it, and rewrites its file.
// node tools/run-typescript.mjs bench/network-train.ts SECONDS
import { readFileSync, writeFileSync } from 'node:fs';
import { MersenneTwister19937, Random } from 'random-js';
import { startGame } from '../src/core/game';
import { RULES, tuningOf } from '../src/games/variants';
import { Board } from '../src/solver/board';
import { readWeights, writeWeights } from '../src/solver/network/weights-file';
import { pricing } from '../src/solver/pricing';
import { type Example, type Lesson, playLessons } from './network-games';
import { Learner } from './network-learner';

const FILE = 'src/solver/network/weights.txt';
/** Far from the benchmark's deals. */
const DEALS = [1_000_000, 1_000_000_000] as const;
const GAMES_PER_BATCH = 8;
const RATE = 0.0006;
/** Hint chooses by the differences between like positions, and two games with the same cards show those with less luck. */
const DIFFERENCE_WEIGHT = 8;
const BATCHES_PER_REPORT = 25;

const seconds = Number(process.argv[2]);
if (!(seconds > 0)) throw new Error('Usage: network-train.ts SECONDS');
const rules = RULES['forty-thieves'];
const board = new Board(rules);
const weights = readWeights(readFileSync(FILE, 'utf8'));
const learner = new Learner(board, weights);
const random = new Random(MersenneTwister19937.autoSeed());

function errorAt({ slots, chance }: Example): number {
  board.slots.set(slots);
  return learner.chance() - chance;
}

function blame({ slots }: Example, error: number): void {
  board.slots.set(slots);
  learner.blame(error / (64 * GAMES_PER_BATCH));
}

/** Returns the error on the game's own position. */
function learn({ own, rival }: Lesson): number {
  const ownError = errorAt(own);
  const rivalError = rival ? errorAt(rival) : ownError;
  const difference = DIFFERENCE_WEIGHT * (ownError - rivalError);
  blame(own, rival ? ownError / 2 + difference : ownError);
  if (rival) blame(rival, rivalError / 2 - difference);
  return ownError;
}

const start = performance.now();
let wins = 0;
let errors: number[] = [];
for (let batch = 1, done = 0; done < 1; batch++, done = (performance.now() - start) / 1000 / seconds) {
  for (let game = 0; game < GAMES_PER_BATCH; game++) {
    board.piles.reset(pricing(tuningOf(rules).hint.weights));
    const { position } = startGame(rules, String(random.integer(...DEALS)));
    const { lessons, isWon } = playLessons(board, weights, position, random);
    errors.push(...lessons.map(learn));
    wins += Number(isWon);
  }
  learner.step(RATE * Math.max(0.1, 1 - done));
  if (batch % BATCHES_PER_REPORT > 0) continue;
  const error = Math.hypot(...errors) / Math.sqrt(errors.length);
  console.log(`Won ${wins} of ${BATCHES_PER_REPORT * GAMES_PER_BATCH}, with an error of ${error.toFixed(4)}`);
  [wins, errors] = [0, []];
}
writeFileSync(FILE, writeWeights(weights));
