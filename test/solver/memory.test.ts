import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { Search } from '../../src/solver/search';
import { attemptFor } from '../../src/solver/tactics';
import { NODE_LIMIT } from '../../src/solver/tree';
import { deal } from './support';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function megabytesInUse(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

it('starts small, and gives up a run with no other limit before it holds 150 MB', () => {
  const { rules, position } = deal('forty-thieves', 1001);
  const before = megabytesInUse();
  const search = new Search(rules);
  const job = search.run(position, { ...attemptFor(rules, 0).tactics, isThorough: true }, { nodes: Infinity });
  let step = job.next();
  expect(megabytesInUse() - before).toBeLessThan(5);
  while (!step.done) step = job.next();
  expect(megabytesInUse() - before).toBeLessThan(150);
  expect(step.value).toBe('unknown');
  expect(search.nodes).toBeGreaterThan(NODE_LIMIT / 2);
}, 60_000);
