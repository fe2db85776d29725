import { describe, expect, it } from 'vitest';
import { carelessPlayer, playOut } from '../../bench/solver-players';
import { type Game, MOVE_LIMIT, rewind, statusOf } from '../../src/core/game';
import { formatMove } from '../../src/core/moves';
import { isComplete } from '../../src/core/position';
import { tuningOf, VARIANTS } from '../../src/games/variants';
import { finish, solveJob } from '../../src/solver';
import { Deadlines } from '../../src/solver/deadlines/deadlines';
import { movesOf } from '../../src/solver/line';
import { Search } from '../../src/solver/search';
import { strategyFor } from '../../src/solver/strategy';
import { deal, laidOut, played, randomEnding, reaches, seeded, WINS } from './support';

/** The verdict, with a winning line checked against the rules. */
function verdictOf(game: Game, nodes: number): string {
  const { solution } = finish(solveJob(game, { nodes }));
  if (solution.verdict === 'winnable') expect(statusOf(played(game, solution.moves))).toBe('won');
  return solution.verdict;
}

describe.each(VARIANTS)('%s', (variant) => {
  it('agrees with a plain exhaustive search on small endings', () => {
    const random = seeded(1);
    const compared = { winnable: 0, lost: 0 };
    for (let round = 0; round < 100; round++) {
      const game = randomEnding(variant, random, 13);
      const canWin = reaches(game, isComplete, 300);
      if (canWin === undefined) continue;
      const expected = canWin ? 'winnable' : 'lost';
      expect(verdictOf(game, 100_000), JSON.stringify(game.position)).toBe(expected);
      compared[expected]++;
    }
    expect(Math.min(compared.winnable, compared.lost)).toBeGreaterThan(10);
  }, 60_000);
});

it('agrees with a plain exhaustive search on late positions of Forty Thieves that it calls lost', () => {
  let compared = 0;
  for (let number = 1; number <= 15; number++) {
    const end = playOut(deal('forty-thieves', number), carelessPlayer(number));
    const game = rewind(end, end.movesMade - (number % 5));
    const canWin = verdictOf(game, 3000) === 'lost' ? reaches(game, isComplete, 500) : undefined;
    expect(canWin, `deal ${number}`).not.toBe(true);
    if (canWin === false) compared++;
  }
  expect(compared).toBeGreaterThan(2);
}, 60_000);

it('comes to the same verdicts when it joins draws to plays, and to a loss through fewer positions', () => {
  const counts = { won: 0, lost: 0, apart: 0, joined: 0 };
  for (let number = 1; number <= 27; number++) {
    const end = playOut(deal('forty-thieves', number), carelessPlayer(number));
    const game = rewind(end, Math.round(end.movesMade * (number % 2 === 0 || number > 22 ? 0.05 : 0.6)));
    const { rules, position } = game;
    const [apart, joined] = [false, true].map((joinsDraws) => {
      const search = new Search(rules);
      const strategy = { ...strategyFor(tuningOf(rules), 0), isThorough: true, joinsDraws, nodes: Infinity };
      const result = finish(search.run(position, strategy, { nodes: 20_000 }, Deadlines.from(rules, position)));
      if (typeof result === 'string') return { verdict: result, nodes: search.nodes };
      expect(statusOf(played(game, movesOf(position, result).map(formatMove)))).toBe('won');
      return { verdict: 'won', nodes: 0 };
    });
    if (apart.verdict === 'unknown' || joined.verdict === 'unknown') continue;
    expect(joined.verdict, `deal ${number}`).toBe(apart.verdict);
    counts[apart.verdict === 'won' ? 'won' : 'lost']++;
    counts.apart += apart.nodes;
    counts.joined += joined.nodes;
  }
  expect(Math.min(counts.won, counts.lost)).toBeGreaterThan(2);
  expect(counts.joined).toBeLessThan(counts.apart);
});

it.each(WINS)(
  'calls no position along a known win of $variant lost',
  ({ variant, number, moves }) => {
    let game = deal(variant, number);
    for (const move of moves) {
      expect(verdictOf(game, 4000)).not.toBe('lost');
      game = played(game, [move]);
    }
    expect(finish(solveJob(game, { nodes: 0 })).solution).toEqual({ verdict: 'winnable', moves: [] });
  },
  60_000,
);

describe('the real rules', () => {
  const home = [13, 13, 13, 13, 13, 13, 13, 11];

  it('knows no win after an extra turn of the pack', () => {
    expect(verdictOf(laidOut('kosynka-9', { columns: ['KD', 'QD'], home, pass: 2 }), 100)).toBe('winnable');
    expect(verdictOf(laidOut('kosynka-9', { columns: ['KD', 'QD'], home, pass: 3 }), 100)).toBe('lost');
  });

  it('fetches cards back from a foundation where nothing else wins', () => {
    const game = laidOut('kosynka-9', { columns: ['JD | QD', 'KD'], home: [13, 13, 13, 13, 13, 13, 13, 10] });
    const { solution } = finish(solveJob(game, { nodes: 10_000 }));
    expect(solution.verdict === 'winnable' && solution.moves[0]).toMatch(/^f\d-t\d$/);
  });

  it('gives no line that the longest game has no room for', () => {
    const game = laidOut('kosynka-9', { columns: ['KD', 'QD'], home });
    expect(verdictOf({ ...game, movesMade: MOVE_LIMIT - 2 }, 100)).toBe('winnable');
    expect(verdictOf({ ...game, movesMade: MOVE_LIMIT - 1 }, 100)).toBe('unknown');
  });
});

describe('the budget', () => {
  const hard = deal('forty-thieves', 1001);

  it('stops within one position of its nodes', () => {
    const { solution, nodes } = finish(solveJob(hard, { nodes: 3000 }));
    expect(solution.verdict).toBe('unknown');
    expect(nodes).toBeGreaterThanOrEqual(3000);
    expect(nodes).toBeLessThan(3100);
  });

  it("stops when the caller's clock says so", () => {
    let polls = 0;
    const { solution, nodes } = finish(solveJob(hard, { nodes: Infinity, expired: () => ++polls > 5 }));
    expect(solution.verdict).toBe('unknown');
    expect(nodes).toBeLessThan(3000);
  });

  it('gives the same answers to jobs that take turns', () => {
    const jobs = () => VARIANTS.map((variant) => solveJob(deal(variant, 1), { nodes: 40_000 }));
    const running = jobs();
    const answers = new Map<number, unknown>();
    while (answers.size < running.length) {
      running.forEach((job, index) => {
        const step = answers.has(index) ? undefined : job.next();
        if (step?.done) answers.set(index, step.value);
      });
    }
    expect(running.map((_, index) => answers.get(index))).toEqual(jobs().map(finish));
  });
});
