import fc from 'fast-check';
import { expect, it } from 'vitest';
import { legalMoves, newGame, play, redo, undo, view } from '../../src/index';
import wins from '../fixtures/wins.json';

const choices = fc.array(fc.nat(), { minLength: 30, maxLength: 120 });

/** Random play from any deal, or from some way along a win, where columns are empty and foundations high. */
const walks = fc
  .tuple(fc.constantFrom(...wins), fc.option(fc.bigInt(1n, 10n ** 20n - 1n), { freq: 2 }), fc.nat(), choices)
  .map(([win, deal, depth, picks]) => {
    const opening = deal ? [] : win.moves.slice(0, depth % win.moves.length);
    const games = [
      opening.reduce((game, move) => play(game, move).value, newGame(win.game, String(deal ?? win.number))),
    ];
    for (const pick of picks) {
      const moves = legalMoves(games.at(-1));
      if (moves.length > 0) games.push(play(games.at(-1), moves[pick % moves.length]).value);
    }
    return games;
  });

const check = (numRuns: number, property) => fc.assert(fc.property(walks, property), { seed: 1992, numRuns });

const PACKS = [...'CSHD'].flatMap((suit) => [...'A23456789TJQK'].flatMap((rank) => [rank + suit, rank + suit])).sort();
const numbered = (letter: string, count: number) => Array.from({ length: count }, (_, index) => letter + (index + 1));
const PILES = ['s', 'w', ...numbered('f', 8), ...numbered('t', 10)];
const COUNTS = ['', ...numbered('/', 14).slice(1)];
const EVERY_MOVE = [
  'd',
  'r',
  ...PILES.flatMap((from) => PILES.flatMap((to) => COUNTS.map((n) => `${from}-${to}${n}`))),
];

it('always has all 104 cards, and a face-up card at the end of every column', () => {
  check(60, (games) => {
    for (const { columns, stock, waste, foundations } of games.map(view)) {
      expect([columns.map(({ down, up }) => [down, up]), stock, waste, foundations].flat(3).sort()).toEqual(PACKS);
      expect(columns.filter(({ down, up }) => down.length > 0 && up.length === 0)).toEqual([]);
    }
  });
});

it('restores the position by undo after any move, and the move by redo', () => {
  check(40, (games) => {
    games.slice(1).forEach((game, index) => {
      expect(view(undo(game))).toEqual(view(games[index]));
      expect(view(redo(undo(game)))).toEqual(view(game));
    });
  });
});

it('lists as legal exactly what play accepts, and changes no game in place', () => {
  check(40, (games) => {
    for (const game of [games[0], games[games.length >> 1], games.at(-1)]) {
      const before = view(game);
      expect(legalMoves(game).sort()).toEqual(EVERY_MOVE.filter((move) => play(game, move).ok).sort());
      expect(view(game)).toEqual(before);
    }
  });
});
