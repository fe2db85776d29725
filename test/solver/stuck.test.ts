import { expect, it } from 'vitest';
import type { Game } from '../../src/core/game';
import { cardsHome, cardsIn, PACK, type Position, WASTE } from '../../src/core/position';
import { VARIANTS } from '../../src/games/variants';
import { finish, stuckJob } from '../../src/solver';
import { deal, laidOut, played, randomEnding, reaches, seeded, WINS } from './support';

const isStuck = (game: Game): boolean => finish(stuckJob(game));

it('is true in a dead end, within its first step', () => {
  expect(stuckJob(laidOut('kosynka-9', { columns: ['9S', '5H'], waste: 'JC 2D' })).next()).toEqual({
    done: true,
    value: true,
  });
});

it('is true where cards can only move to and fro', () => {
  expect(isStuck(laidOut('kosynka-9', { columns: ['9S 8H', '9C', '2D'] }))).toBe(true);
});

it('is false where the only way on is part of a run', () => {
  const layout = { columns: ['4D 3S 2H', '3C', 'JD'], home: [0, 2] };
  expect(isStuck(laidOut('kosynka-9', layout))).toBe(false);
  expect(isStuck(laidOut('kosynka-9', { ...layout, columns: ['4D 3S 2H', '7C', 'JD'] }))).toBe(true);
});

it('is false where the only way on is a card off a foundation', () => {
  expect(isStuck(laidOut('kosynka-9', { columns: ['6H', '4D'], home: [0, 5] }))).toBe(false);
  expect(isStuck(laidOut('kosynka-9', { columns: ['8H', '4D'], home: [0, 5] }))).toBe(true);
});

it('counts a card that an extra turn would bring up', () => {
  expect(isStuck(laidOut('kosynka-9', { columns: ['9S'], waste: '8H 2C', pass: 2 }))).toBe(false);
  expect(isStuck(laidOut('kosynka-9', { columns: ['9S'], waste: '2C', pack: '8H 3C', pass: 2 }))).toBe(false);
});

it('judges the pack only once it has been seen', () => {
  expect(isStuck(laidOut('kosynka-9', { columns: ['9S'], pack: '2C', pass: 1 }))).toBe(false);
  expect(isStuck(laidOut('kosynka-9', { columns: ['9S'], pack: '2C', pass: 2 }))).toBe(true);
});

it('sees only the top of the waste in Forty Thieves', () => {
  const columns = ['2C', '2C', '2S', '2S', '2H', '2H', '2D', '2D', '9S', 'KH'];
  expect(isStuck(laidOut('forty-thieves', { columns, waste: '8S 5H' }))).toBe(true);
  expect(isStuck(laidOut('forty-thieves', { columns, waste: '5H 8S' }))).toBe(false);
});

it.each(WINS)('is false all along a win of $variant, and at its end', ({ variant, number, moves }) => {
  let game = deal(variant, number);
  for (const move of moves) {
    game = played(game, [move]);
    expect(isStuck(game)).toBe(false);
  }
});

it.each(VARIANTS)(
  'is true in %s only where a plain search finds no way on',
  (variant) => {
    const random = seeded(4);
    const toPlay = (at: Position): number =>
      at.faceDown.reduce((sum, count) => sum + count, cardsIn(at, PACK).length + cardsIn(at, WASTE).length);
    let deadEnds = 0;
    for (let round = 0; round < 400; round++) {
      const game = randomEnding(variant, random, 13);
      if (!isStuck(game)) continue;
      const { position } = game;
      const found = reaches(game, (at) => toPlay(at) < toPlay(position) || cardsHome(at) > cardsHome(position), 300);
      expect(found).not.toBe(true);
      if (found === false) deadEnds++;
    }
    expect(deadEnds).toBeGreaterThan(5);
  },
  60_000,
);
