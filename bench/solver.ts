import { type Game, rewind, startGame, statusOf, stepsMade } from '../src/core/game';
import type { Solution, Variant } from '../src/core/public-types';
import { RULES } from '../src/games/variants';
import { finish, solveJob } from '../src/solver';
import { shortestWinJob } from '../src/solver/shortest-win';
import { figure, heading, median, verdict } from './report';
import { type Both, cpuBudget, cpuMs, type Engine, loadEngines, mapBoth, tryBoth } from './solver-engines';
import { peakMemory } from './solver-memory';
import { carelessPlayer, checkLine, greedyPlayer, playOut } from './solver-players';

type Engines = Both<Engine>;

interface Solved {
  readonly verdict: Solution['verdict'];
  readonly ms: number;
}

const KOSYNKA: readonly Variant[] = ['kosynka-9', 'kosynka-10'];
const FORTY_THIEVES: readonly Variant[] = ['forty-thieves'];

const dealOf = (variant: Variant, number: number): Game => startGame(RULES[variant], String(number));

const dealsOf = (variants: readonly Variant[], count: number): Game[] =>
  Array.from({ length: count }, (_, index) => variants.map((variant) => dealOf(variant, index + 1))).flat();

const carelessGame = (start: Game): Game => playOut(start, carelessPlayer(Number(start.deal)));

const countBoth = <T>(results: Both<T[]>, passes: (result: T) => boolean): Both<number> =>
  mapBoth(results, (list) => list.filter(passes).length);

function reportShare<T>(name: string, results: Both<T[]>, passes: (result: T) => boolean, percent: number): void {
  const { now, release } = countBoth(results, passes);
  const whole = results.now.length;
  verdict(name, `${now} of ${whole}, release ${release}`, `${percent}%`, 100 * now >= percent * whole);
}

const solveAll = (engines: Engines, games: readonly Game[], limit: number): Both<Solved[]> =>
  tryBoth(engines, games, (engine, game) => {
    const start = cpuMs();
    const { solution } = finish(engine.solve(game, cpuBudget(limit)));
    const ms = cpuMs() - start;
    if (solution.verdict === 'winnable') checkLine(game, solution.moves);
    return { verdict: solution.verdict, ms };
  });

const isDecided = (seconds: number) => (solved: Solved) => solved.verdict !== 'unknown' && solved.ms <= 1000 * seconds;
const isWon = (seconds: number) => (solved: Solved) => solved.verdict === 'winnable' && solved.ms <= 1000 * seconds;

export function benchOpenings(engines: Engines, deals: number): void {
  const kosynka = solveAll(engines, dealsOf(KOSYNKA, deals), 1000);
  const usual = mapBoth(kosynka, (list) => median(list.map(({ ms }) => ms)));
  const times = `${usual.now.toFixed(1)} ms, release ${usual.release.toFixed(1)}`;
  reportShare('Kosynka openings won in 1 s', kosynka, isWon(1), 98);
  verdict('Kosynka openings: median time', times, 'under 10 ms', usual.now < 10);
  const results = solveAll(engines, dealsOf(FORTY_THIEVES, deals), 10_000);
  for (const [seconds, target] of [
    [1, 78],
    [10, 92],
  ] as const) {
    const { now, release } = countBoth(results, isWon(seconds));
    reportShare(`Forty Thieves openings decided in ${seconds} s`, results, isDecided(seconds), target);
    verdict('  of those, won', `${now}, release ${release}`, 'no fewer', now >= release);
  }
}

/** Returns today's games of Forty Thieves. */
export function benchHints(engines: Engines, deals: number): Game[] {
  const follow = (engine: Engine, start: Game): { game: Game; slowest: number } => {
    const player = engine.follower();
    let slowest = 0;
    const game = playOut(start, (at) => {
      const before = cpuMs();
      const move = player(at);
      slowest = Math.max(slowest, cpuMs() - before);
      return move;
    });
    return { game, slowest };
  };
  const bench = (name: string, variants: readonly Variant[], target: number): Game[] => {
    // The compiler's threads would count towards the first hints.
    tryBoth(
      engines,
      variants.map((variant) => dealOf(variant, 1000)),
      follow,
    );
    const results = tryBoth(engines, dealsOf(variants, deals), follow);
    const { now, release } = mapBoth(results, (list) => Math.round(Math.max(...list.map(({ slowest }) => slowest))));
    reportShare(`${name} won by following Hint`, results, ({ game }) => statusOf(game) === 'won', target);
    verdict('  the slowest hint', `${now} ms, release ${release}`, '300 ms', now <= 300);
    return results.now.map(({ game }) => game);
  };
  bench('Kosynka', KOSYNKA, 88);
  return bench('Forty Thieves', FORTY_THIEVES, 30);
}

function afterDraws(game: Game, draws: number): Game {
  const made = stepsMade(game).flatMap(({ move }, index) => (move.kind === 'draw' ? [index + 1] : []));
  return rewind(game, made[draws - 1] as number);
}

export function benchPositions(engines: Engines, hinted: readonly Game[]): void {
  const games = [...hinted, ...dealsOf(FORTY_THIEVES, hinted.length).map((start) => playOut(start, greedyPlayer))];
  const middle = games.flatMap((game) => [16, 32, 48].map((draws) => afterDraws(game, draws)));
  reportShare('Forty Thieves in mid-game decided in 1 s', solveAll(engines, middle, 1000), isDecided(1), 95);
  const along = dealsOf(KOSYNKA, Math.ceil(hinted.length / 2))
    .map(carelessGame)
    .flatMap((game) => [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => rewind(game, Math.round(share * game.movesMade))));
  reportShare('Kosynka in mid-game decided in 1 s', solveAll(engines, along, 1000), isDecided(1), 95);
}

/** The careless player's first games that have a losing move: the deal can be won, and the end cannot. */
function lostGames(variants: readonly Variant[], count: number): Game[] {
  const verdictOn = (game: Game): string => finish(solveJob(game, { nodes: 200_000 })).solution.verdict;
  const games: Game[] = [];
  for (const start of dealsOf(variants, 100)) {
    if (games.length === count) break;
    const game = carelessGame(start);
    if (verdictOn(game) !== 'winnable' && verdictOn(start) === 'winnable') games.push(game);
  }
  return games;
}

export function benchReviews(engines: Engines, count: number): void {
  for (const [name, variants] of [
    ['Kosynka', KOSYNKA],
    ['Forty Thieves', FORTY_THIEVES],
  ] as const) {
    const results = tryBoth(engines, lostGames(variants, count), (engine, game) =>
      finish(engine.findLosingMove(game, cpuBudget(5000))),
    );
    reportShare(`${name}: the losing move proved in 5 s`, results, Boolean, 80);
  }
}

/** The solver's first win, and the shortest that three seconds find, as after a won game. */
export function benchShortWins(deals: number): void {
  for (const variant of ['kosynka-10', 'forty-thieves'] as const) {
    const lengths = dealsOf([variant], deals).flatMap((game) => {
      const { solution } = finish(solveJob(game, { nodes: 200_000 }));
      if (solution.verdict !== 'winnable') return [];
      const line = finish(shortestWinJob(game, cpuBudget(3000), solution.moves));
      checkLine(game, line);
      return { first: solution.moves.length, shortest: line.length };
    });
    const mean = (key: 'first' | 'shortest'): string =>
      (lengths.reduce((sum, each) => sum + each[key], 0) / lengths.length).toFixed(1);
    figure(`${variant}: moves in ${lengths.length} wins`, `first found ${mean('first')}, shortest ${mean('shortest')}`);
  }
}

/** Two searches of a position that fills their tables, and a hint, all at once. */
export function benchMemory(engines: Engines, ms: number): void {
  const unlimited = { nodes: Number.POSITIVE_INFINITY };
  const hard = {
    Kosynka: rewind(carelessGame(dealOf('kosynka-9', 1001)), 138),
    'Forty Thieves': dealOf('forty-thieves', 1024),
  };
  for (const [name, game] of Object.entries(hard)) {
    const { now, release } = mapBoth(engines, ({ solve, hint }) =>
      Math.round(peakMemory([() => solve(game, unlimited), () => solve(game, unlimited), () => hint(game)], ms)),
    );
    verdict(`${name}: memory of all searches`, `${now} MB, release ${release}`, '100 MB', now <= 100);
  }
}

/** Measures the solver and Hint beside the release's, in processor time. Every line and hint goes through the rules. */
export async function benchSolver({ quick }: { quick: boolean }): Promise<void> {
  const deals = quick ? 10 : 100;
  heading(`Solver, deals 1 to ${deals}`);
  const engines = await loadEngines();
  if (typeof engines === 'string') return figure('The release cannot be built.', engines);
  if (quick) console.log('The targets are set for 100 deals: so few give only a rough idea.');
  benchOpenings(engines, deals);
  benchPositions(engines, benchHints(engines, deals).slice(0, deals / 5));
  benchReviews(engines, deals / 10);
  benchShortWins(deals / 5);
  benchMemory(engines, quick ? 3000 : 15_000);
}
