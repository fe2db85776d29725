import { expect, it } from 'vitest';
import { type Game, statusOf, stepsMade } from '../../src/core/game';
import { formatMove } from '../../src/core/moves';
import { finish } from '../../src/solver';
import { tidy } from '../../src/solver/tidy';
import { deal, laidOut, played, WINS } from './support';

function tidied(game: Game, line: readonly string[]): string[] {
  const moves = stepsMade(played(game, line)).map((step) => step.move);
  return finish(tidy(game.rules, game.position, moves)).map(formatMove);
}

const home = [13, 13, 13, 13, 13, 13, 13, 10];

it('drops a move there and back', () => {
  const game = laidOut('forty-thieves', { columns: ['KD QD JD'], home });
  expect(tidied(game, ['t1-t2', 't2-t1', 't1-f', 't1-f', 't1-f'])).toEqual(['t1-f8', 't1-f8', 't1-f8']);
});

it('joins two moves of one card, and keeps a move that is needed', () => {
  const game = laidOut('forty-thieves', { columns: ['JD QD', 'KD'], home });
  const line = tidied(game, ['t1-t3', 't3-t2', 't1-f', 't2-f', 't2-f']);
  expect(line).toHaveLength(4);
  expect(statusOf(played(game, line))).toBe('won');
});

it('leaves a card at home that was fetched for nothing', () => {
  const game = laidOut('kosynka-9', { columns: ['KD', 'QD', 'JD'], home });
  expect(tidied(game, ['f1-t4', 't2-t4', 't3-f', 't4-f', 't4-f', 't1-f'])).toEqual(['t3-f8', 't2-f8', 't1-f8']);
});

it.each(WINS)('keeps a whole game of $variant won', ({ variant, number, moves }) => {
  const game = deal(variant, number);
  const line = tidied(game, moves);
  expect(statusOf(played(game, line))).toBe('won');
  expect(line.length).toBeLessThanOrEqual(moves.length);
});
