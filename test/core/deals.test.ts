import { describe, expect, it } from 'vitest';
import { newGame, play, view } from '../../src/index';
import deals from '../fixtures/deals.json';
import wins from '../fixtures/wins.json';

describe('numbered deals', () => {
  it.each(deals)('deals $game $number card for card', ({ game, number, columns, stock }) => {
    const dealt = view(newGame(game, number));
    expect(dealt.columns.map(({ down, up }) => [...down, ...up])).toEqual(columns);
    expect(dealt.stock).toEqual(stock);
    expect(dealt.columns.map(({ up }) => up.length)).toEqual(columns.map(() => (game === 'forty-thieves' ? 4 : 1)));
    expect(dealt).toMatchObject({ deal: number, waste: [], pass: 1, moves: [], status: 'playing' });
  });

  it.each(['#617', '00617', 'ms617', 'MS617', ' 617 '])('reads "%s" as 617', (text) => {
    expect(view(newGame('kosynka-9', text))).toEqual(view(newGame('kosynka-9', '617')));
  });

  it.each(['0', '', '-1', '1.5', '1e3', '6 17', 'ms32000', '100000000000000000000', 2 ** 64, undefined])(
    'refuses the deal %s by name',
    (deal) => {
      expect(() => newGame('kosynka-9', deal)).toThrow(RangeError);
      expect(() => newGame('kosynka-9', deal)).toThrow(`The deal "${deal}"`);
    },
  );

  it.each(['klondike', 'toString', ''])('refuses the variant "%s" by name', (variant) => {
    expect(() => newGame(variant, '1')).toThrow(RangeError);
    expect(() => newGame(variant, '1')).toThrow(`The variant "${variant}"`);
  });

  it.each(wins)('wins $game $number along its known line', ({ game, number, moves }) => {
    const end = view(moves.reduce((current, move) => play(current, move).value, newGame(game, number)));
    expect(end).toMatchObject({ status: 'won', moves });
  });
});
