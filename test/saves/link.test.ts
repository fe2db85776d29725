import { describe, expect, test } from 'vitest';
import { dealCode, positionCode, readLinkCode } from '../../src/saves/link';
import { startShell } from '../support/shell';
import { draws, fixture, startBrowser } from './tabs';

const code = fixture('link.txt').trim().split('=')[1];

test('a released link that is cut anywhere in its moves is refused', () => {
  for (let end = 'kosynka-9.1.8'.length; end < code.length; end++) {
    expect(readLinkCode(code.slice(0, end))).toEqual({ ok: false, fault: { code: 'bad-link' } });
  }
});

const { game } = readLinkCode('forty-thieves.123456.3.xxxz').value;

test.each([
  [dealCode(game), 'forty-thieves.0123456.0.z'],
  [positionCode(game), 'forty-thieves.0123456.3.xxxz'],
  [dealCode(game, { givenMoves: 2 }), 'forty-thieves.0123456.2g2.xxz'],
])('%s is refused wherever it is cut', (written, expected) => {
  expect([written, readLinkCode(written).ok]).toEqual([expected, true]);
  for (let end = 0; end < written.length; end++) {
    for (const stop of ['', '.'])
      expect(readLinkCode(written.slice(0, end) + stop).fault).toEqual({ code: 'bad-link' });
  }
});

test.each(['kosynka-9.617', 'kosynka-9.00617', 'kosynka-9.0617.0.z'])('%s opens with punctuation after it', (link) => {
  for (const stop of [
    '',
    '.',
    ')',
    ').',
    ',',
    '"',
    "'",
    '>',
    '»',
    '…',
    '*',
    '**',
    '%20',
    '%22',
    '%C2%BB.',
    '%E2%80%A6',
  ])
    expect(readLinkCode(link + stop).value.game.deal).toBe('617');
});

test.each([
  [positionCode(game, { givenMoves: 2 }), { value: { origin: { givenMoves: 2 }, seconds: undefined } }],
  [dealCode(game, { givenMoves: 2 }), { value: { origin: { givenMoves: 2 }, seconds: 0 } }],
  [`${code}).`, { ok: true, value: { game: { movesMade: 8 } } }],
  [code.replace('xx', 'x'), { fault: { code: 'bad-link' } }],
  [code.replace('qm', 'qm0'), { fault: { code: 'bad-link' } }],
  [code.replace('xx', 'xy'), { fault: { code: 'illegal-move', number: 7 } }],
  ['x'.repeat(600_001), { fault: { code: 'bad-link', limit: 600_000 } }],
  ['v2.anything', { fault: { code: 'newer-version', version: 2 } }],
])('a link (%#)', (text, outcome) => expect(readLinkCode(text)).toMatchObject(outcome));

test('a link that was opened before resumes its game', () => {
  const tab = startBrowser().open();
  tab.door.inbox.openLink(code);
  tab.play(['d']);
  tab.deal('6');
  tab.door.inbox.openLink(code);
  expect(tab.view().moves).toHaveLength(9);
});

test('a link that the browser will not copy is shown', () => {
  const shell = startShell({ deal: '5' }, { copy: (_, done) => done(false) });
  shell.choose('Game', 'Share', 'This deal');
  expect(shell.nodes().find(({ field }) => field).field.value).toBe('https://example.org/#kosynka=kosynka-10.05.0.z');
});

describe('a link to a game that the player has played on in', () => {
  const dealLink = 'kosynka-9.01.0.z';
  function playedOn() {
    const tab = startBrowser().open();
    tab.door.inbox.openLink(code);
    tab.play(draws(2));
    return tab;
  }

  test.each([
    ['the same position', code, 8],
    ['its deal', dealLink, 0],
  ])('says that their own game is resumed, and one press shows what was sent: %s', (_, link, moves) => {
    for (const isOnTable of [true, false]) {
      const tab = playedOn();
      if (!isOnTable) tab.deal('6');
      tab.door.inbox.openLink(link);
      expect([tab.view().moves.length, tab.dialogText()]).toEqual([10, expect.stringMatching(/your own game/)]);
      tab.press('s');
      expect([tab.view().moves.length, tab.unfinished()]).toEqual([moves, ['#1, 10 moves']]);
    }
  });

  test('does not double the game, if it is their own link', () => {
    const tab = startBrowser().open({ deal: '5' });
    tab.play(draws(3));
    const own = positionCode(tab.app.session.game);
    tab.door.inbox.openLink(own);
    expect(tab.dialog()).toBeUndefined();
    tab.deal('6');
    tab.door.inbox.openLink(own);
    expect(tab.games()).toEqual(['#5, 3 moves, on the table']);
  });

  test("shows the sender's cards, if those came by other moves", () => {
    const tab = startBrowser().open({ preset: { variant: 'kosynka-9' }, deal: '1' });
    tab.play(draws(2));
    tab.door.inbox.openLink(code);
    expect(tab.games()).toEqual(['#1, 8 moves, on the table', '#1, 2 moves']);
  });
});

test("a friend's 9-column link leaves New Game at the player's own kind", () => {
  const tab = startBrowser().open();
  tab.door.inbox.openLink(code);
  tab.choose('Game', 'New Game');
  expect(tab.view().variant).toBe('kosynka-10');
});
