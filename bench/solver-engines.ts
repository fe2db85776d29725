import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Game } from '../src/core/game';
import type { RULES } from '../src/games/variants';
import { type Budget, hintJob, type Job, solveJob } from '../src/solver';
import { reviewJob } from '../src/solver/review';
import { buildRelease, RELEASE_FOLDER } from './release';

/** One version of the solver. */
export interface Engine {
  readonly solve: typeof solveJob;
  readonly hint: typeof hintJob;
  /** Returns whether it proved which move lost the game. */
  readonly findLosingMove: (game: Game, budget: Budget) => Job<boolean, unknown>;
}

export interface Both<T> {
  readonly now: T;
  readonly release: T;
}

interface ReleaseModule {
  readonly RULES: typeof RULES;
  readonly solveJob: typeof solveJob;
  readonly hintJob: typeof hintJob;
  readonly lastWinJob: (game: Game, budget: Budget) => Job<{ provedLostAfter?: boolean }>;
}

const NOW: Engine = {
  solve: solveJob,
  hint: hintJob,
  *findLosingMove(game, budget) {
    const { winnableThrough, lostFrom } = yield* reviewJob(game, budget);
    return winnableThrough >= 0 && lostFrom === winnableThrough + 1;
  },
};

/** Today's solver and the release's, or why the release cannot be built. */
export async function loadEngines(): Promise<Both<Engine> | string> {
  const fault = buildRelease();
  if (fault) return fault;
  const outfile = resolve(RELEASE_FOLDER, 'solver.mjs');
  const contents = "export * from './src/solver/index'; export { RULES } from './src/games/variants';";
  await build({
    stdin: { contents, resolveDir: resolve(RELEASE_FOLDER) },
    bundle: true,
    platform: 'node',
    packages: 'external',
    format: 'esm',
    outfile,
  });
  const old: ReleaseModule = await import(pathToFileURL(outfile).href);
  const withOldRules = (game: Game): Game => ({ ...game, rules: old.RULES[game.rules.variant] });
  const release: Engine = {
    solve: (game, budget) => old.solveJob(withOldRules(game), budget),
    hint: (game) => old.hintJob(withOldRules(game)),
    *findLosingMove(game, budget) {
      return (yield* old.lastWinJob(withOldRules(game), budget)).provedLostAfter === true;
    },
  };
  return { now: NOW, release };
}

export const mapBoth = <T, U>({ now, release }: Both<T>, change: (value: T) => U): Both<U> => ({
  now: change(now),
  release: change(release),
});

/** The two take turns item by item, so that a change in the machine's speed falls on both alike. */
export function tryBoth<T, U>(
  engines: Both<Engine>,
  items: readonly T[],
  run: (engine: Engine, item: T) => U,
): Both<U[]> {
  const results = items.map((item) => mapBoth(engines, (engine) => run(engine, item)));
  return { now: results.map(({ now }) => now), release: results.map(({ release }) => release) };
}

/** The processor time of this process, which other work on the machine hardly changes. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function cpuBudget(ms: number): Budget {
  const end = cpuMs() + ms;
  return { nodes: Number.POSITIVE_INFINITY, expired: () => cpuMs() > end };
}
