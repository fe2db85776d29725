import { type Game, startGame, statusOf } from '../src/core/game';
import type { Solution, Variant } from '../src/core/public-types';
import { RULES, VARIANTS } from '../src/games/variants';
import { finish, hintJob, solveJob } from '../src/solver';
import { figure, heading, median, quantile, verdict } from './report';
import { checkLine, greedyPlayer, type Player, playOut } from './solver-players';

interface Solved {
  readonly verdict: Solution['verdict'];
  readonly ms: number;
  readonly nodes: number;
}

const percent = (part: number, whole: number): number => (100 * part) / whole;

const share = (part: number, whole: number): string => `${part} of ${whole} (${percent(part, whole).toFixed(1)}%)`;

const whole = (value: number): string => Math.round(value).toLocaleString('en');

const dealsOf = (variant: Variant, count: number): Game[] =>
  Array.from({ length: count }, (_, index) => startGame(RULES[variant], String(index + 1)));

function solveTimed(game: Game, limit: number): Solved {
  const start = performance.now();
  const expired = (): boolean => performance.now() - start > limit;
  const { solution, nodes } = finish(solveJob(game, { nodes: Number.POSITIVE_INFINITY, expired }));
  const ms = performance.now() - start;
  if (solution.verdict === 'winnable') checkLine(game, solution.moves);
  return { verdict: solution.verdict, ms, nodes };
}

function reportWins(name: string, results: readonly Solved[], seconds: number, target: number): void {
  const wins = results.filter(({ verdict, ms }) => verdict === 'winnable' && ms <= seconds * 1000);
  const most = Math.max(0, ...wins.map(({ nodes }) => nodes));
  const result = `${share(wins.length, results.length)}, in up to ${whole(most)} positions`;
  verdict(`${name}: won within ${seconds} s`, result, `${target}%`, percent(wins.length, results.length) >= target);
}

function reportRest(name: string, results: readonly Solved[]): void {
  const count = (wanted: Solution['verdict']): number => results.filter(({ verdict }) => verdict === wanted).length;
  const total = (key: 'ms' | 'nodes'): number => results.reduce((sum, result) => sum + result[key], 0);
  figure(`${name}: proved lost`, `${count('lost')}, with ${count('unknown')} undecided`);
  figure(`${name}: positions a second`, whole((1000 * total('nodes')) / total('ms')));
}

function benchKosynka(deals: number): void {
  const games = [...dealsOf('kosynka-9', deals), ...dealsOf('kosynka-10', deals)];
  const results = games.map((game) => solveTimed(game, 1000));
  const ms = median(results.map((result) => result.ms));
  const nodes = median(results.map((result) => result.nodes));
  reportWins('Kosynka, either size', results, 1, 98);
  verdict('Kosynka, either size: median', `${ms.toFixed(1)} ms, ${whole(nodes)} positions`, 'under 10 ms', ms < 10);
  reportRest('Kosynka, either size', results);
}

function benchFortyThieves(deals: number, quick: boolean): void {
  const results = dealsOf('forty-thieves', deals).map((game) => solveTimed(game, quick ? 1000 : 10_000));
  reportWins('Forty Thieves', results, 1, 55);
  if (!quick) reportWins('Forty Thieves', results, 10, 65);
  reportRest('Forty Thieves', results);
}

function benchHints(variant: Variant, deals: number): void {
  const times: number[] = [];
  const follower: Player = (game) => {
    const start = performance.now();
    const hint = finish(hintJob(game));
    times.push(performance.now() - start);
    return hint?.move;
  };
  const winsOf = (player: Player): number =>
    dealsOf(variant, deals).filter((game) => statusOf(playOut(game, player)) === 'won').length;
  const [hinted, greedy] = [winsOf(follower), winsOf(greedyPlayer)];
  const target =
    variant === 'forty-thieves'
      ? { text: '15%', isMet: percent(hinted, deals) >= 15 }
      : { text: '15 points over greedy', isMet: percent(hinted - greedy, deals) >= 15 };
  const result = `${share(hinted, deals)}; greedy player ${greedy}`;
  verdict(`${variant}: won by following Hint`, result, target.text, target.isMet);
  const [usual, slow, slowest] = [0.5, 0.99, 1].map((fraction) => quantile(times, fraction).toFixed(1));
  figure(`${variant}: time for a hint`, `median ${usual} ms, 99% ${slow} ms, most ${slowest} ms`);
}

/** Measures the solver and the hints on the first deals. Every line and every hint goes through the rules. */
export async function benchSolver({ quick }: { quick: boolean }): Promise<void> {
  const deals = quick ? 10 : 100;
  heading(`Solver, deals 1 to ${deals}`);
  if (quick) console.log('The targets are set for 100 deals: so few give only a rough idea.');
  benchKosynka(deals);
  benchFortyThieves(deals, quick);
  for (const variant of VARIANTS) benchHints(variant, deals);
}
