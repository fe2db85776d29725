import type { Game } from '../src/core/game';
import type { RULES } from '../src/games/variants';
import { type Budget, finish, type hintJob, type Job, type solveJob } from '../src/solver';
import type { adviceJob } from '../src/solver/advice';
import type { reviewJob } from '../src/solver/review';
import { buildRelease, releaseFolder } from './release';
import { loadBundled } from './solver-bundle';
import { hintPlayer, type Player } from './solver-players';

/** One version of the solver. */
export interface Engine {
  readonly solve: typeof solveJob;
  readonly hint: typeof hintJob;
  /** A new player that follows Hint. */
  readonly follower: () => Player;
  /** Returns whether it proved which move lost the game. */
  readonly findLosingMove: (game: Game, budget: Budget) => Job<boolean, unknown>;
}

export interface Both<T> {
  readonly now: T;
  readonly release: T;
}

interface SolverModule {
  readonly RULES: typeof RULES;
  readonly solveJob: typeof solveJob;
  readonly hintJob: typeof hintJob;
}

interface NowModule extends SolverModule {
  readonly reviewJob: typeof reviewJob;
  readonly adviceJob: typeof adviceJob;
}

interface ReleaseModule extends SolverModule {
  readonly lastWinJob: (game: Game, budget: Budget) => Job<{ provedLostAfter?: boolean }>;
}

const loadSolver = <Module extends SolverModule>(folder: string, entry: string): Promise<Module> =>
  loadBundled(folder, `export * from './src/solver/index'; export { RULES } from './src/games/variants'; ${entry}`);

function engineOf(
  module: SolverModule,
  follower: Engine['follower'],
  findLosingMove: Engine['findLosingMove'],
): Engine {
  const withOwnRules = (game: Game): Game => ({ ...game, rules: module.RULES[game.rules.variant] });
  return {
    solve: (game, budget) => module.solveJob(withOwnRules(game), budget),
    hint: (game) => module.hintJob(withOwnRules(game)),
    follower() {
      const player = follower();
      return (game) => player(withOwnRules(game));
    },
    findLosingMove: (game, budget) => findLosingMove(withOwnRules(game), budget),
  };
}

/** Today's solver and the release's, or why the release cannot be built. */
export async function loadEngines(): Promise<Both<Engine> | string> {
  const fault = buildRelease('1.0.0');
  if (fault) return fault;
  const now = await loadSolver<NowModule>(
    '.',
    "export * from './src/solver/review'; export * from './src/solver/advice';",
  );
  const release = await loadSolver<ReleaseModule>(releaseFolder('1.0.0'), '');
  return {
    now: engineOf(
      now,
      () => hintPlayer(now.adviceJob),
      function* (game, budget) {
        const { winnableThrough, lostFrom } = yield* now.reviewJob(game, budget);
        return winnableThrough >= 0 && lostFrom === winnableThrough + 1;
      },
    ),
    release: engineOf(
      release,
      () => (game) => finish(release.hintJob(game))?.move,
      function* (game, budget) {
        return (yield* release.lastWinJob(game, budget)).provedLostAfter === true;
      },
    ),
  };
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

/** Asking for the processor time after every step would take a quarter of the budget. */
const CHECK_EVERY_MS = 5;

export function cpuBudget(ms: number): Budget {
  const end = cpuMs() + ms;
  let nextCheck = 0;
  let isOver = false;
  const expired = (): boolean => {
    if (performance.now() >= nextCheck) [isOver, nextCheck] = [cpuMs() > end, performance.now() + CHECK_EVERY_MS];
    return isOver;
  };
  return { nodes: Number.POSITIVE_INFINITY, expired };
}
