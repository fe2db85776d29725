import { describe, expect, it } from 'vitest';
import { playedOut, sendSafeCardsHome } from '../../src/core/automatic';
import { legalMoves, newGame, play, redo, repeat, undo, view } from '../../src/index';
import { gameAt } from '../support/positions';
import { winningLine } from '../support/shell';

const after = (game, ...moves) => moves.reduce((current, move) => play(current, move).value, game);

describe('refusals', () => {
  const kosynka = gameAt('kosynka-9', {
    columns: ['2C | 9S 8H', '', '9C', '9H', 'KD QS', 'AH'],
    foundations: ['2D', 'AD'],
    pack: '4S',
    waste: '5S 3D',
  });
  const thieves = gameAt('forty-thieves', { columns: ['9S 8H', '9C', '3D'], foundations: ['2D'], waste: '5S' });

  it.each([
    [kosynka, 'x', 'bad-move'],
    [kosynka, 't1-t11', 'bad-move'],
    [kosynka, 't1-t3/0', 'bad-move'],
    [kosynka, 't1-t10', 'no-such-pile'],
    [kosynka, 't2-t1', 'empty-pile'],
    [kosynka, 't3-t1/2', 'not-enough-cards'],
    [kosynka, 't1-t2/3', 'face-down'],
    [kosynka, 's-t1', 'face-down'],
    [kosynka, 't1-t1', 'same-pile'],
    [kosynka, 't1-w', 'bad-target'],
    [kosynka, 'w-t1/2', 'one-card-only'],
    [kosynka, 't1-f/2', 'one-card-only'],
    [kosynka, 't1-t4', 'column-order'],
    [kosynka, 't1-t2', 'needs-king'],
    [kosynka, 'w-f3', 'needs-ace'],
    [kosynka, 'w-f2', 'foundation-order'],
    [kosynka, 't1-f', 'no-foundation'],
    [kosynka, 'f1-f2', 'between-foundations'],
    [kosynka, 'r', 'pack-not-empty'],
    [gameAt('kosynka-9', {}), 'r', 'nothing-to-turn'],
    [thieves, 'd', 'pack-empty'],
    [thieves, 'r', 'no-turning'],
    [thieves, 't1-t2', 'column-order'],
    [thieves, 't1-t5/2', 'not-a-run'],
    [thieves, 'f1-t3', 'stays-home'],
  ])('%#: refuses with a code and a sentence', (game, move, code) => {
    expect(play(game, move)).toEqual({ ok: false, code, message: expect.stringMatching(/^\S.+\.$/) });
  });

  it('names the cards that would fit', () => {
    expect(play(kosynka, 't1-t4').message).toBe(
      'Only the eight of clubs or the eight of spades goes on the nine of hearts here.',
    );
  });

  it('sends a card to the leftmost foundation that takes it, and lists an ace once for each empty one', () => {
    expect(view(after(kosynka, 't6-f', 'w-f')).moves).toEqual(['t6-f3', 'w-f1']);
    expect(legalMoves(kosynka).filter((move) => move.startsWith('t6-f'))).toHaveLength(6);
  });
});

describe('the Forty Thieves shortcut', () => {
  const withEmpty = (count: number) =>
    gameAt('forty-thieves', {
      columns: ['9S 8S 7S 6S 5S 4S 3S 2S AS', 'TS', ...'KC KH KD QC QH QD JC JH'.split(' ').slice(count)],
    });
  const longestTo = (game, pile) =>
    Math.max(
      0,
      ...legalMoves(game).flatMap((move) => (move.startsWith(`t1-${pile}`) ? [Number(move.split('/')[1] ?? 1)] : [])),
    );

  it.each([
    [1, 1],
    [2, 2],
    [3, 4],
    [4, 8],
  ])('with %i empty columns carries %i cards into one of them', (empty, cards) => {
    expect(longestTo(withEmpty(empty), 't10')).toBe(cards);
  });

  it('carries nine cards onto a card only through four empty columns, as one move', () => {
    expect(play(withEmpty(3), 't1-t2/9').code).toBe('run-too-long');
    expect(view(undo(after(withEmpty(4), 't1-t2/9')))).toEqual(view(withEmpty(4)));
  });
});

describe('the record', () => {
  const { number, moves } = winningLine('kosynka-10');
  const start = newGame('kosynka-10', number);
  const won = after(start, ...moves);

  it('allows no move once every card is home, but undo', () => {
    expect(legalMoves(won)).toEqual([]);
    expect(play(won, 'f1-t1').code).toBe('game-over');
    expect(view(undo(won)).status).toBe('playing');
  });

  it('stops undo at the deal and redo at the end', () => {
    expect(undo(start)).toBe(start);
    expect(redo(won)).toBe(won);
  });

  it('repeats the deal with every move left to redo, until another is made', () => {
    expect(view(repeat(won))).toEqual(view(start));
    expect(view(moves.reduce(redo, repeat(won)))).toEqual(view(won));
    expect(view(redo(after(repeat(won), 'd'))).moves).toEqual(['d']);
  });

  it('ends finished after an extra turn, and won once that is undone', () => {
    const last = gameAt('kosynka-9', { foundations: 'KC KC KS KS KH KH KD QD'.split(' '), waste: 'KD', pass: 2 });
    expect(view(after(last, 'r', 'd', 'w-f'))).toMatchObject({ status: 'finished', pass: 3 });
    expect(view(after(undo(after(last, 'r')), 'w-f'))).toMatchObject({ status: 'won', pass: 2 });
  });
});

describe('automatic moves', () => {
  const sent = (variant, foundations, card) =>
    view(sendSafeCardsHome(gameAt(variant, { foundations, columns: [card] }))).moves.length === 1;

  it.each([
    ['kosynka-9', [], 'AH', true],
    ['kosynka-9', ['AH'], '2H', false],
    ['kosynka-9', ['AH', 'AH'], '2H', true],
    ['kosynka-9', ['2H', '2H', '2C', '2C', '2S', 'AS'], '3H', false],
    ['kosynka-9', ['2H', '3H', '2C', '2C', '2S', '5S'], '3H', true],
    ['forty-thieves', ['5H', '4H'], '6H', false],
    ['forty-thieves', ['5H', '5H'], '6H', true],
  ])('in %s with %j home, %s is safe: %s', (variant, foundations, card, isSafe) => {
    expect(sent(variant, foundations, card)).toBe(isSafe);
  });

  it('plays a game out only when no card is hidden and none is in the way', () => {
    const foundations = 'KC KC KS KS KH KH KD JD'.split(' ');
    expect(view(playedOut(gameAt('forty-thieves', { foundations, columns: ['KD'], pack: 'QD' }))).status).toBe('won');
    expect(playedOut(gameAt('forty-thieves', { foundations, columns: ['QD KD'] }))).toBeUndefined();
    expect(playedOut(gameAt('kosynka-9', { foundations, columns: ['KD | QD'] }))).toBeUndefined();
  });
});
