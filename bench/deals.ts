import { type Game, startGame, statusOf } from '../src/core/game';
import type { Variant } from '../src/core/public-types';
import { dailyDeal } from '../src/deals/daily';
import { addDays } from '../src/deals/days';
import { playFairly } from '../src/deals/frozen-player/player';
import { GRADES, type Grade, LIST_NAMES, listedDeals } from '../src/deals/grades';
import { shortGame } from '../src/deals/short';
import { RULES, VARIANTS } from '../src/games/variants';
import { finish, hintJob } from '../src/solver/index';
import { figure, heading, median, quantile, verdict } from './report';
import { greedyPlayer, type Player, playOut } from './solver-players';

/** Far from the seeds that graded the deals. */
const FRESH_SEEDS = Array.from({ length: 10 }, (_, index) => 1000 + index);
/** The least fall from one grade to the next that counts as clear, in points. */
const CLEAR_FALL = 10;

const LIMITS: Readonly<Record<Grade, readonly [number, number]>> = { easy: [60, 100], medium: [20, 50], hard: [0, 15] };

const fairHints: Player = (game) => finish(hintJob(game))?.move;

/** Neither had a part in the grading. The greedy player wins almost no Forty Thieves, and Hint almost all Kosynka. */
const secondPlayer = (variant: Variant): [string, Player] =>
  variant === 'forty-thieves' ? ['Hint', fairHints] : ['the greedy player', greedyPlayer];

function sample(variant: Variant, grade: Grade, count: number): Game[] {
  const deals = listedDeals(variant, grade);
  const step = Math.max(1, Math.floor(deals.length / count));
  return deals
    .filter((_, index) => index % step === 0)
    .slice(0, count)
    .map((deal) => startGame(RULES[variant], deal));
}

const percentOf = (wins: readonly boolean[]): number => Math.round((100 * wins.filter(Boolean).length) / wins.length);

function benchGrades(variant: Variant, count: number): void {
  const [name, player] = secondPlayer(variant);
  const rates = GRADES.map((grade) => {
    const games = sample(variant, grade, count);
    const own = percentOf(
      games.flatMap(({ rules, position }) => FRESH_SEEDS.map((seed) => playFairly(rules, position, seed).won)),
    );
    const [least, most] = LIMITS[grade];
    verdict(
      `${grade}: won by the grader, on fresh seeds`,
      `${own}%`,
      `${least} to ${most}%`,
      own >= least && own <= most,
    );
    return percentOf(games.map((game) => statusOf(playOut(game, player)) === 'won'));
  });
  const falls = rates.slice(1).every((rate, index) => (rates[index] as number) - rate >= CLEAR_FALL);
  verdict(`Won by ${name}`, `${rates.join(', ')}%`, `steps of ${CLEAR_FALL} or more`, falls);
}

function timeEach(name: string, count: number, work: (index: number) => unknown): void {
  const times = Array.from({ length: count }, (_, index) => {
    const before = process.cpuUsage();
    work(index);
    return process.cpuUsage(before).user / 1000;
  });
  figure(name, `median ${median(times).toFixed(0)} ms, longest ${quantile(times, 1).toFixed(0)} ms of processor time`);
}

export async function benchDeals({ quick }: { quick: boolean }): Promise<void> {
  const count = quick ? 10 : 100;
  for (const variant of VARIANTS) {
    heading(`Deals of ${variant}, ${count} of each kind`);
    const lengths = LIST_NAMES.map((list) => listedDeals(variant, list).length);
    verdict(`Listed: ${LIST_NAMES.join(', ')}`, lengths.join(', '), '1000 of each', Math.min(...lengths) >= 1000);
    benchGrades(variant, count);
    timeEach('Finding the deal of the day', count, (index) => dailyDeal(RULES[variant], addDays('2027-01-01', index)));
    const shortDeals = listedDeals(variant, 'short');
    timeEach('Cutting a short game', count, (index) => shortGame(RULES[variant], shortDeals[index] as string));
  }
}
