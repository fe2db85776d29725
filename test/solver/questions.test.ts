import { expect, it } from 'vitest';
import { rewind, statusOf } from '../../src/core/game';
import { carryOver, finish } from '../../src/solver';
import { jobFor } from '../../src/solver/questions';
import { deal, played, WINS } from './support';

const ask = (question) => finish(jobFor({ nodes: 0, ...question }, () => 0));

it.each(WINS)('uses what is known of a game of $variant, without a search', ({ variant, number, moves }) => {
  const whole = played(deal(variant, number), moves);
  const game = rewind(whole, 5);
  const known = carryOver(ask({ kind: 'review', game: whole }), whole, game);
  expect(ask({ kind: 'solve', game })).toEqual({ verdict: 'unknown' });
  expect(ask({ kind: 'solve', game, known })).toEqual({ verdict: 'winnable', moves: moves.slice(5) });
  expect(ask({ kind: 'solve', game, known: { winnableThrough: -1, line: [], lostFrom: 3 } }).verdict).toBe('lost');
  expect(ask({ kind: 'shortestWin', game })).toBeUndefined();
  expect(statusOf(played(game, ask({ kind: 'shortestWin', game, known })))).toBe('won');
});
