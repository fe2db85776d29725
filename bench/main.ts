import { cpus } from 'node:os';
import { benchBrowser } from './browser';
import { benchDeals } from './deals';
import { benchLoading } from './loading';
import { benchOldProfile } from './old-profile';
import { benchSaves } from './saves';
import { benchSoak } from './soak';
import { benchSolver } from './solver';
import { benchTaps } from './taps';

const words = process.argv.slice(2);
const PARTS = new Map<string, () => Promise<void>>([
  ['browser', benchBrowser],
  ['deals', () => benchDeals({ quick: words.includes('--quick') })],
  ['loading', () => benchLoading({ quick: words.includes('--quick') })],
  ['saves', benchSaves],
  ['soak', benchSoak],
  ['solver', () => benchSolver({ quick: words.includes('--quick') })],
  ['storage', benchOldProfile],
  ['taps', benchTaps],
]);

const names = words.filter((word) => word !== '--quick');
const unknown = names.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark "${unknown}". Use: npm run bench -- [${[...PARTS.keys()].join('] [')}] [--quick]`,
  );
  process.exit(2);
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, run] of PARTS) if (names.length === 0 || names.includes(name)) await run();
