import { expect, test } from 'vitest';
import * as allParts from '../../src/shell/parts/all';
import { PART_IMPORTS } from '../../src/shell/parts/imports';
import { en } from '../../src/words/en';
import { HELP_WORDS } from '../../src/words/help';
import { PART_WORDS } from '../../src/words/parts';
import { ru } from '../../src/words/ru';
import { startShell, winningLine } from '../support/shell';

const parts = { ...allParts };

/** A shell whose parts come, or fail to, when the test says. */
function startWithoutParts(setup = {}) {
  const arrived = {};
  let replies = [];
  const source = { get: (name) => arrived[name], load: (name, done) => replies.push({ name, done }) };
  const settle = (succeeds: boolean) => {
    while (replies.length > 0) {
      const due = replies;
      replies = [];
      for (const { name, done } of due) {
        if (succeeds) arrived[name] = parts[name];
        done();
      }
    }
  };
  const shell = startShell({ deal: '1', ...setup }, { parts: source });
  return { ...shell, arrived, arrive: () => settle(true), fail: () => settle(false) };
}

test('the site loads under each name what kosynka.js holds under it', async () => {
  for (const [name, load] of Object.entries(PART_IMPORTS)) expect(await load(), name).toBe(parts[name]);
});

test('a command runs when its part arrives, and the cards can be played meanwhile', () => {
  const shell = startWithoutParts();
  shell.press('F1');
  expect([shell.status(), shell.dialog()]).toEqual([PART_WORDS.en.loading, undefined]);
  shell.click(shell.at('s'));
  expect(shell.view().moves).toEqual(['d']);
  shell.arrive();
  expect(shell.dialog()?.label).toBe(HELP_WORDS.en.keysTitle);
});

test('keys pressed during the wait go to what it opens, and not to the table', () => {
  const shell = startWithoutParts();
  shell.press('F1', 'd', 'Enter', 'F1');
  shell.arrive();
  expect([shell.view().moves, shell.dialog()?.label]).toEqual([[], HELP_WORDS.en.keysTitle]);
});

test.each([
  ['Esc', (shell) => shell.press('Escape')],
  ['a menu that is opened', (shell) => shell.choose('Game')],
  ['the removal of the element', (shell) => shell.door.stop()],
])('%s calls the command off', (_, act) => {
  const shell = startWithoutParts();
  shell.press('F1');
  act(shell);
  shell.arrive();
  expect(shell.dialog()).toBeUndefined();
  expect(shell.status()).not.toBe(PART_WORDS.en.loading);
});

test('a failure is said, play goes on, and the next try asks again', () => {
  const shell = startWithoutParts();
  shell.press('F1');
  shell.fail();
  expect([shell.status(), shell.log.speech.at(-1)]).toEqual([PART_WORDS.en.failed, PART_WORDS.en.failed]);
  shell.press('d', 'F1');
  shell.arrive();
  expect([shell.view().moves, shell.dialog()?.label]).toEqual([['d'], HELP_WORDS.en.keysTitle]);
});

test('the game speaks English until the chosen language arrives', () => {
  const shell = startWithoutParts({ preset: { language: 'ru' } });
  expect(shell.door.words).toBe(en);
  shell.arrived.ru = parts.ru;
  expect(shell.door.words).toBe(ru);
});

test('a win is said at once, and its scene follows when it arrives', () => {
  const { number, moves } = winningLine('kosynka-10');
  const shell = startWithoutParts({ deal: number });
  shell.play(moves);
  expect([shell.status(), shell.layer()]).toEqual([en.ending.congratulations, 'Table']);
  shell.arrive();
  expect(shell.layer()).toBe('Victory');
});
