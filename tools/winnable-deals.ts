// Writes src/solver/winnable-deals.ts. Run it after any change to the order in which the solver searches:
// node tools/run-typescript.mjs tools/winnable-deals.ts && npx biome format --write src/solver/winnable-deals.ts
import { writeFileSync } from 'node:fs';
import { startGame } from '../src/core/game';
import type { Variant } from '../src/core/public-types';
import { RULES, VARIANTS } from '../src/games/variants';
import { finish } from '../src/solver/job';
import { solveJob } from '../src/solver/solve';

const DEALS_PER_GAME = 100;
const NODES = 40_000;
const FIRST_DEAL = 32_000;
const MODULUS = 999_983;
const MULTIPLIER = 48_271;

function winnableDeals(variant: Variant): number[] {
  const deals: number[] = [];
  for (let state = VARIANTS.indexOf(variant) + 2; deals.length < DEALS_PER_GAME; ) {
    state = (state * MULTIPLIER) % MODULUS;
    const game = startGame(RULES[variant], String(FIRST_DEAL + state));
    if (finish(solveJob(game, { nodes: NODES })).solution.verdict === 'winnable') deals.push(FIRST_DEAL + state);
  }
  return deals.sort((one, other) => one - other);
}

writeFileSync(
  'src/solver/winnable-deals.ts',
  `// Written by tools/winnable-deals.ts.
import type { Variant } from '../core/public-types';

/** The solver wins each deal below within this many positions. */
export const WINNABLE_NODES = ${NODES};

export const WINNABLE_DEALS: Readonly<Record<Variant, readonly number[]>> = {
${VARIANTS.map((variant) => `  '${variant}': [${winnableDeals(variant).join(', ')}],`).join('\n')}
};
`,
);
