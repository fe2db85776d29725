import { expect, test } from 'vitest';
import { startBrowser } from '../../saves/tabs';

/** Games has been chosen, and the database has yet to answer. */
function waitForGames() {
  const tab = startBrowser([], true).open({ deal: '1' }).drain();
  tab.press('Alt+g', 'g');
  return tab;
}

test('a command runs when its records have been read, and the cards can be played meanwhile', () => {
  const tab = waitForGames();
  expect([tab.status(), tab.dialog()]).toEqual(['Reading your games… Esc cancels.', undefined]);
  tab.click(tab.at('s'));
  expect(tab.view().moves).toEqual(['d']);
  expect(tab.drain().dialog()?.label).toBe('Games');
});

test('keys pressed during the wait go to what it opens, and not to the table', () => {
  const tab = waitForGames();
  tab.press('d', 'f');
  tab.drain();
  expect([tab.view().moves, tab.dialog()?.label]).toEqual([[], 'Files']);
});

test.each([
  ['Esc', (tab) => tab.press('Escape')],
  ['a menu that is opened', (tab) => tab.choose('Game')],
  ['the removal of the element', (tab) => tab.door.stop()],
])('%s calls the command off', (_, act) => {
  const tab = waitForGames();
  act(tab);
  tab.drain();
  expect([tab.dialog(), tab.app.feedback.message]).toEqual([undefined, undefined]);
});
