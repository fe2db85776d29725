import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { Learner, STATE_SIZE } from '../../../bench/network-learner';
import { firstState, Trainer } from '../../../bench/network-trainer';
import { greedyPlayer, playOut } from '../../../bench/solver-players';
import { type Game, rewind } from '../../../src/core/game';
import { FIRST_COLUMN, type Position } from '../../../src/core/position';
import { RULES } from '../../../src/games/variants';
import { Board } from '../../../src/solver/board';
import { Features } from '../../../src/solver/network/features';
import {
  COST_PER_LOGIT,
  chanceAt,
  MOST_STEPS,
  Network,
  STEP,
  TO_HIDDEN,
  WEIGHT_COUNT,
  WIDTH,
} from '../../../src/solver/network/network';
import text from '../../../src/solver/network/weights.txt?raw';
import { readWeights, writeWeights } from '../../../src/solver/network/weights-file';
import { deal, played, seeded, WINS } from '../support';

const weights = readWeights(text);
const board = new Board(RULES['forty-thieves']);

function costOf(position: Position, network = new Network(board, weights)): number {
  board.load(position, 'player');
  return network.cost();
}

function describe(position: Position): Features {
  const features = new Features();
  board.load(position, 'player');
  features.read(board);
  return features;
}

const along = (game: Game): Position[] =>
  Array.from({ length: game.movesMade }, (_, made) => rewind(game, made).position).filter(
    ({ piles }) => piles[0].length > 0,
  );

const win = WINS.find(({ variant }) => variant === 'forty-thieves');
const won = along(played(deal('forty-thieves', win.number), win.moves));
const lost = along(playOut(deal('forty-thieves', 18), greedyPlayer));

it('judges a position exactly alike in any order of its columns, whatever it judged before', () => {
  const random = seeded(1);
  const network = new Network(board, weights);
  for (const position of [...won, ...lost]) {
    const piles = [...position.piles.slice(0, FIRST_COLUMN), ...random.shuffle(position.piles.slice(FIRST_COLUMN))];
    expect(costOf({ ...position, piles }, network)).toBe(costOf(position));
  }
});

it('tells the end of a won game from that of a lost one', () => {
  expect(chanceAt(costOf(won.at(-1)))).toBeGreaterThan(0.5);
  expect(chanceAt(costOf(lost.at(-1)))).toBeLessThan(0.1);
});

it.each([
  ['its own', weights],
  ['the largest', new Float32Array(WEIGHT_COUNT).map((_, at) => (at % 3 === 0 ? -1 : 1) * MOST_STEPS * STEP)],
  ['the least', new Float32Array(WEIGHT_COUNT).fill(-MOST_STEPS * STEP)],
])('sums packed rows as it would plain ones, with %s weights', (_, table) => {
  const network = new Network(board, table);
  for (const position of [won[0], lost.at(-1)]) {
    costOf(position, network);
    const { rows, ends, parts } = describe(position);
    const plain = Array.from({ length: parts * WIDTH }, (_, at) => {
      const part = Math.floor(at / WIDTH);
      return rows
        .subarray(ends[part - 1] ?? 0, ends[part])
        .reduce((sum, row) => sum + table[row * WIDTH + (at % WIDTH)], 0);
    });
    expect(plain.map((_, at) => network.sumAt(Math.floor(at / WIDTH), at % WIDTH))).toEqual(plain);
  }
});

it('learns along the true slope', () => {
  const state = new Float64Array(STATE_SIZE);
  state.set(weights);
  const learner = new Learner(board, state);
  const position = won[40];
  costOf(position, learner.network);
  learner.blame(learner.network, describe(position), 1);
  const steep = [...learner.gradient.keys()].filter((at) => Math.abs(learner.gradient[at]) > 0.05);
  const tried = steep.filter((_, index) => index % 20 === 0);
  const wrong = tried.filter((at) => {
    const [below, above] = [-STEP, STEP].map((change) => {
      const changed = weights.map((weight, other) => (other === at ? weight + change : weight));
      return -costOf(position, new Network(board, changed)) / COST_PER_LOGIT;
    });
    return Math.abs((above - below) / (2 * STEP) / learner.gradient[at] - 1) > 0.01;
  });
  expect(tried.filter((at) => at < TO_HIDDEN).length).toBeGreaterThan(20);
  expect(tried.filter((at) => at >= TO_HIDDEN).length).toBeGreaterThan(5);
  // A whole step can carry a unit across zero, where the slope changes.
  expect(wrong.length).toBeLessThan(tried.length / 4);
});

it('writes the file that it read, and refuses one of another size', () => {
  expect(writeWeights(weights, /^# (.*)/.exec(text)[1])).toBe(text.replaceAll('\r', ''));
  expect(() => readWeights(`${text}Q`)).toThrow(`its file has ${WEIGHT_COUNT + 1}`);
});

// If the digest changes, so does all training, and checkpoints in .cache must be deleted.
it('trains to the same weights on any machine, and goes on alike from a checkpoint', () => {
  const state = Float64Array.from(firstState(1));
  const trainer = new Trainer(state, 1);
  trainer.train(0, 4);
  const resumed = new Trainer(Float64Array.from(JSON.parse(JSON.stringify([...state]))), 1);
  trainer.train(1, 4);
  resumed.train(1, 4);
  expect(resumed.weights).toEqual(trainer.weights);
  expect(createHash('sha256').update(state).digest('hex').slice(0, 16)).toBe('3429a70c31b3b25a');
});
