import { expect, it } from 'vitest';
import { type Game, rewind, statusOf } from '../../src/core/game';
import { parseMove } from '../../src/core/moves';
import { finish, solveJob } from '../../src/solver';
import { carryOver, type Findings, knownWinFrom, NO_FINDINGS, verdictAt } from '../../src/solver/findings';
import { type Review, reviewJob } from '../../src/solver/review';
import { shortestWinJob } from '../../src/solver/shortest-win';
import deadEnds from '../fixtures/dead-ends.json';
import { deal, laidOut, played, WINS } from './support';

const wins = (game: Game, line: readonly string[] = []): boolean => statusOf(played(game, line)) === 'won';

/** The final answer. Every report on the way must hold a true line, and take nothing back. */
function review(game: Game, nodes = 200_000, known: Findings = NO_FINDINGS): Review {
  const job = reviewJob(game, { nodes }, known);
  let last = { ...known, done: 0 };
  for (;;) {
    const { done, value } = job.next();
    if (!value) continue;
    const { winnableThrough, line, lostFrom = Infinity } = value;
    if (winnableThrough >= 0) expect(wins(rewind(game, winnableThrough), line)).toBe(true);
    expect(winnableThrough).toBeGreaterThanOrEqual(last.winnableThrough);
    expect(lostFrom).toBeLessThanOrEqual(last.lostFrom ?? Infinity);
    expect(lostFrom).toBeGreaterThan(winnableThrough);
    expect(value.done).toBeGreaterThanOrEqual(last.done);
    if (value.better) expect(wins(rewind(game, winnableThrough), value.better.line)).toBe(true);
    if (done) return value;
    last = value;
  }
}

/** With one column, the nine must be played as soon as it is drawn: no column takes the card that would cover it. */
function ending(): Game {
  const home = [13, 13, 13, 8, 13, 13, 13, 13];
  const game = laidOut('forty-thieves', { columns: ['QD TD'], pack: 'JD KD 9D', home });
  const { piles, faceDown, pass } = game.position;
  return {
    ...game,
    rules: { ...game.rules, faceDown: [0] },
    position: { piles: piles.slice(0, 11), faceDown: faceDown.slice(0, 1), pass },
  };
}

it('finds the move that lost the game, and a better one', () => {
  expect(review(played(ending(), ['d', 'd', 'd']))).toMatchObject({
    winnableThrough: 1,
    lostFrom: 2,
    done: 1,
    better: { move: parseMove('w-f4'), preparation: 0, reason: 'safe-home' },
  });
});

it('returns the present position if that can be won', () => {
  expect(review(played(ending(), ['d']))).toMatchObject({ winnableThrough: 1, lostFrom: undefined, better: undefined });
});

it('tells a lost deal from one that it could not decide', () => {
  const lost = { ...played(ending(), ['d', 'd']), past: undefined, movesMade: 0 };
  expect(review(played(lost, ['d']))).toMatchObject({ winnableThrough: -1, lostFrom: 0 });
  expect(review(deal('forty-thieves', 1001), 500)).toMatchObject({ winnableThrough: -1, lostFrom: undefined });
});

it('finds its way back through thousands of moves and extra turns', () => {
  const pass = [...new Array<string>(49).fill('d'), 'r'];
  const answer = review(played(deal('kosynka-10', 1), new Array<string[]>(100).fill(pass).flat()));
  expect(answer.winnableThrough).toBeGreaterThan(20);
  expect(answer.lostFrom).toBeLessThanOrEqual(2 * pass.length);
}, 60_000);

it.each(WINS)(
  'needs no search for a won game of $variant, and shortens it from any move',
  ({ variant, number, moves }) => {
    const game = played(deal(variant, number), moves);
    const answer = review(game, 0);
    expect(answer).toMatchObject({ winnableThrough: moves.length, line: [], lostFrom: undefined });
    const line = finish(shortestWinJob(rewind(game, 30), { nodes: 20_000 }, knownWinFrom(game, answer, 30) ?? []));
    expect(wins(rewind(game, 30), line)).toBe(true);
    expect(line.length).toBeLessThanOrEqual(moves.length - 30);
  },
);

it('knows that a player who follows its line has not lost', () => {
  const start = deal('forty-thieves', 24);
  const { solution } = finish(solveJob(start, { nodes: 3_000_000 }));
  const line = solution.verdict === 'winnable' ? solution.moves : [];
  const game = played(start, line.slice(0, 20));
  const known = carryOver({ winnableThrough: 0, line, lostFrom: undefined }, start, game);
  expect(review(game, 0, known)).toMatchObject({ winnableThrough: 20, lostFrom: undefined });
}, 120_000);

it('keeps of its findings just what holds after an undo or another move', () => {
  const game = played(ending(), ['d', 'd']);
  const findings = review(game);
  const verdicts = (other: Game): string[] =>
    Array.from({ length: other.movesMade + 1 }, (_, at) => verdictAt(carryOver(findings, game, other), at));
  expect(verdicts(played(game, ['d']))).toEqual(['winnable', 'winnable', 'lost', 'lost']);
  expect(verdicts(played(rewind(game, 1), ['w-f']))).toEqual(['winnable', 'winnable', 'winnable']);
  const undone = rewind(game, 0);
  expect(carryOver(findings, game, undone).lostFrom).toBeUndefined();
  expect(wins(undone, carryOver(findings, game, undone).line)).toBe(true);
});

it.each([
  [6, 120],
  [31, 140],
] as const)(
  'finds the last winnable move of a long game of deal %i with 9 columns',
  (number, last) => {
    const game = played(deal('kosynka-9', number), deadEnds[`kosynka-9 ${number}`].split(' '));
    expect(review(game, 5_000_000)).toMatchObject({ winnableThrough: last, lostFrom: last + 1 });
  },
  120_000,
);
