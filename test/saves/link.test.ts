import { expect, test } from 'vitest';
import { readLinkCode } from '../../src/saves/link';
import { openLink } from '../../src/shell/dialogs/files';
import { startShell } from '../support/shell';
import { fixture, household } from './household';

const code = fixture('link.txt').trim().split('=')[1];

test('a link that is cut anywhere in its moves is refused', () => {
  for (let end = 'kosynka-9.1.'.length; end < code.length; end++) {
    expect(readLinkCode(code.slice(0, end))).toEqual({ ok: false, fault: { code: 'bad-link' } });
  }
});

test.each([
  [`${code}).`, { ok: true, value: { game: { movesMade: 8 } } }],
  [code.replace('xx', 'x'), { fault: { code: 'bad-link' } }],
  [code.replace('qm', 'qm0'), { fault: { code: 'bad-link' } }],
  [code.replace('xx', 'xy'), { fault: { code: 'illegal-move', number: 7 } }],
  ['v2.anything', { fault: { code: 'newer-version', version: 2 } }],
])('%s', (text, outcome) => expect(readLinkCode(text)).toMatchObject(outcome));

test('a link that was opened before resumes its game', () => {
  const tab = household().open();
  openLink(tab.app, code);
  tab.play(['d']);
  tab.deal('6');
  openLink(tab.app, code);
  expect(tab.view().moves).toHaveLength(9);
});

test('a link that the browser will not copy is shown', () => {
  const shell = startShell({ deal: '5' }, { copy: (_, done) => done(false) });
  shell.choose('Game', 'Copy link', 'This deal');
  expect(shell.nodes().find(({ field }) => field).field.value).toBe('https://example.org/#kosynka=kosynka-10.5');
});
