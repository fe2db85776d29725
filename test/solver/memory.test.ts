import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { tuningOf } from '../../src/games/variants';
import { Search } from '../../src/solver/search';
import { strategyFor } from '../../src/solver/strategy';
import { NODE_LIMIT } from '../../src/solver/transposition-table';
import { deal } from './support';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function megabytesInUse(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

it('starts small, and gives up a run with no other limit before it holds 48 MB', () => {
  const { rules, position } = deal('forty-thieves', 1001);
  const before = megabytesInUse();
  const search = new Search(rules);
  const job = search.run(
    position,
    { ...strategyFor(tuningOf(rules), 0), isThorough: true, nodes: NODE_LIMIT },
    { nodes: Infinity },
  );
  let step = job.next();
  expect(megabytesInUse() - before).toBeLessThan(5);
  while (!step.done) step = job.next();
  expect(megabytesInUse() - before).toBeLessThan(48);
  expect(step.value).toBe('unknown');
  expect(search.nodes).toBeGreaterThan(NODE_LIMIT / 2);
}, 60_000);
