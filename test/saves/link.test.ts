import { expect, test } from 'vitest';
import { dealCode, positionCode, readLinkCode } from '../../src/saves/link';
import { openLink } from '../../src/shell/dialogs/files';
import { startShell } from '../support/shell';
import { fixture, startBrowser } from './tabs';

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
  for (const stop of ['', '.', ')', ').', ',']) expect(readLinkCode(link + stop).value.game.deal).toBe('617');
});

test.each([
  [positionCode(game, { givenMoves: 2 }), { value: { origin: { givenMoves: 2 }, seconds: undefined } }],
  [dealCode(game, { givenMoves: 2 }), { value: { origin: { givenMoves: 2 }, seconds: 0 } }],
  [`${code}).`, { ok: true, value: { game: { movesMade: 8 } } }],
  [code.replace('xx', 'x'), { fault: { code: 'bad-link' } }],
  [code.replace('qm', 'qm0'), { fault: { code: 'bad-link' } }],
  [code.replace('xx', 'xy'), { fault: { code: 'illegal-move', number: 7 } }],
  ['v2.anything', { fault: { code: 'newer-version', version: 2 } }],
])('%s', (text, outcome) => expect(readLinkCode(text)).toMatchObject(outcome));

test('a link that was opened before resumes its game', () => {
  const tab = startBrowser().open();
  openLink(tab.app, code);
  tab.play(['d']);
  tab.deal('6');
  openLink(tab.app, code);
  expect(tab.view().moves).toHaveLength(9);
});

test('a link that the browser will not copy is shown', () => {
  const shell = startShell({ deal: '5' }, { copy: (_, done) => done(false) });
  shell.choose('Game', 'Share', 'This deal');
  expect(shell.nodes().find(({ field }) => field).field.value).toBe('https://example.org/#kosynka=kosynka-10.05.0.z');
});
