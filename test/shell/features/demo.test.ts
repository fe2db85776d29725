import { expect, it } from 'vitest';
import { viewOf } from '../../../src/core/view';
import { readResults } from '../../../src/saves/results';
import { shellAlongWin, startShell } from '../../support/shell';

function startDemo(count: number) {
  const shell = shellAlongWin('kosynka-10', count);
  const own = shell.view();
  shell.app.commands.run('demo');
  const demo = shell.app.layers.top;
  shell.think();
  return { shell, own, shown: () => viewOf(demo.view.game) };
}

it('plays the game out, with no result, no congratulations and a way back', () => {
  const { shell, shown } = startDemo(0);
  shell.settle(600_000);
  expect([shown().status, shell.dialog().label, readResults(shell.app.storage)]).toEqual(['won', 'Demo', []]);
  expect(shell.log.events.filter(({ name }) => name === 'end')).toEqual([]);
  shell.pause();
  shell.choose('Back to my game');
  expect([shell.layer(), shell.view().moves]).toEqual(['Table', []]);
});

it("keeps the player's own game through a reload and a New Game", () => {
  const { shell, own } = startDemo(40);
  shell.settle(600_000);
  expect(startShell({}, { store: shell.host.store }).view()).toEqual(own);
  shell.pause();
  shell.choose('New Game');
  shell.press('Alt+u');
  expect(shell.view()).toEqual(own);
  expect(shell.app.session.current.assisted).toBe(true);
});

it('keeps to a few moves a second, and stops at a key, which does nothing else', () => {
  const { shell, shown } = startDemo(0);
  shell.settle(5000);
  const { moves } = shown();
  expect(moves.length).toBeGreaterThan(5);
  expect(moves.length).toBeLessThan(18);
  shell.press('d');
  shell.settle();
  expect([shown().moves, shell.view().moves]).toEqual([moves, []]);
});

it("becomes the player's game only if they take over, and one Undo takes that back", () => {
  const { shell, own, shown } = startDemo(10);
  shell.settle(5000);
  shell.press('x');
  shell.pause();
  shell.choose('Take over');
  expect([shell.layer(), shell.view()]).toEqual(['Table', shown()]);
  shell.press('Alt+u');
  expect(shell.view()).toEqual(own);
});
