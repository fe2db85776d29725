import { expect, test } from 'vitest';
import { LOOKS_WORDS } from '../../../src/words/looks';
import { startShell } from '../../support/shell';

const offersMonitor = (shell) => shell.nodes().some(({ label }) => label?.startsWith('Monitor'));

test('the CRT is chosen in Looks, and kept', () => {
  const shell = startShell();
  shell.choose('Options', 'Looks', 'Monitor');
  expect(offersMonitor(shell)).toBe(true);
  shell.choose('OK');
  expect(startShell({}, { store: shell.host.store }).app.options.monitor).toBe('crt');
});

test('without WebGL, Looks says why it offers no CRT', () => {
  const shell = startShell({}, { canShowTube: () => false });
  shell.choose('Options', 'Looks');
  expect([offersMonitor(shell), shell.dialogText()]).toEqual([false, expect.stringContaining(LOOKS_WORDS.en.noTube)]);
});
