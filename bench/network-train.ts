// Trains the network of Forty Thieves hints from nothing, by playing with it. The same arguments give the same weights.
// node tools/run-typescript.mjs bench/network-train.ts ROUNDS SEED
// It writes them to .cache, and keeps a checkpoint there, so it may be stopped and run again.
import { existsSync, readFileSync } from 'node:fs';
import { writeWeights } from '../src/solver/network/weights-file';
import { writeWhole } from '../tools/write-whole.mjs';
import type * as Training from './network-trainer';
import { loadBundled } from './solver-bundle';

const ROUNDS_PER_CHECKPOINT = 100;

const [rounds = 0, seed = -1] = process.argv.slice(2, 4).map(Number);
if (![rounds - 1, seed].every((number) => Number.isInteger(number) && number >= 0)) {
  console.error('Usage: network-train.ts ROUNDS SEED, both whole numbers');
  process.exit(2);
}

const { firstState, GAMES_PER_ROUND, Trainer } = await loadBundled<typeof Training>(
  'bench',
  "export * from './network-trainer';",
);
const checkpoint = `.cache/network-${seed}.json`;
const saved: { done: number; state: number[] } = existsSync(checkpoint)
  ? JSON.parse(readFileSync(checkpoint, 'utf8'))
  : { done: 0, state: firstState(seed) };
if (saved.done > rounds) {
  console.error(`${checkpoint} is already at round ${saved.done}. Delete it to start again.`);
  process.exit(2);
}

const state = Float64Array.from(saved.state);
const trainer = new Trainer(state, seed);
for (let { done } = saved; done < rounds; ) {
  const count = Math.min(ROUNDS_PER_CHECKPOINT, rounds - done);
  let wins = 0;
  for (const end = done + count; done < end; done++) wins += trainer.train(done);
  await writeWhole(checkpoint, JSON.stringify({ done, state: [...state] }));
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`Round ${done}: won ${wins} of ${count * GAMES_PER_ROUND}; ${seconds} s of processor time`);
}
const file = `.cache/weights-${rounds}-${seed}.txt`;
await writeWhole(file, writeWeights(trainer.weights, `Made by bench/network-train.ts ${rounds} ${seed}`));
console.log(`To play with these weights, copy ${file} to src/solver/network/weights.txt.`);
