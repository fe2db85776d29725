import { expect, test } from 'vitest';
import { WORDS } from '../../../src/words/languages';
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
  expect([offersMonitor(shell), shell.dialogText()]).toEqual([false, expect.stringContaining(WORDS.en.looks.noTube)]);
});

test('has the button for full screen, and stays open', () => {
  let switches = 0;
  const shell = startShell({}, { toggleFullScreen: () => switches++ });
  shell.choose('Options', 'Looks', 'Full screen');
  expect([switches, shell.dialog().label]).toEqual([1, 'Looks']);
});
