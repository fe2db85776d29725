import { expect, it } from 'vitest';
import { layoutDialog } from '../../../src/widgets/dialog-layout';
import deadEnds from '../../fixtures/dead-ends.json';
import { winGame } from '../../support/deal-screens';
import { shellAlongWin, startShell, winningLine } from '../../support/shell';

function win(shell, deal: string, seconds: number, before = () => {}) {
  shell.door.remote.newGame('kosynka-10', deal);
  before();
  winGame(shell, seconds);
  shell.settle();
  shell.pause();
  return shell.dialogText().split('\n');
}

it('sets the time and the moves beside the best, and names a record only where one is set', () => {
  const shell = startShell();
  const again = (seconds: number, before?) => win(shell, 'today', seconds, before);
  const [time, moves] = again(600);
  const count = shell.view().moves.length;
  expect([time, moves]).toEqual(['Time 10:00. Your first record!', `${count} moves. Your first record!`]);
  expect(again(700)).toEqual([
    'Time 11:40. Your best is 10:00.',
    `${count} moves. Your best is ${count}.`,
    `Par is ${count}. Looking for a shorter win…`,
    'Days in a row: 1. Wins in a row: 2.',
  ]);
  expect(again(500)[0]).toBe('Time 8:20. A new record! It was 10:00.');
  const assisted = again(100, () => shell.app.session.markAssisted());
  expect([assisted[0], assisted[3]]).toEqual([
    'Time 1:40. Your best is 8:20.',
    'Assisted, so no record. Days in a row: 1.',
  ]);
  const short = win(shell, 'short', 50);
  expect([short[0], short[1], short[3]]).toEqual(['Time 0:50.', '90 moves.', 'A short game sets no record.']);
});

it.each([
  ['kosynka-9', 'victory'],
  ['forty-thieves', 'cave'],
])('ends %s with the tune %s', (variant, tune) => {
  expect(shellAlongWin(variant, Infinity).log.sounds.at(-1)).toBe(tune);
});

it.each([
  ['its button', (shell) => shell.choose('Result')],
  ['a key', (shell) => shell.press('e')],
  ['a gamepad', (shell) => shell.door.handlePad({ button: 'hint', layout: 'standard', repeat: false })],
])('opens again by %s, while the won game is on the table', (_, open) => {
  const shell = startShell();
  const lines = win(shell, 'today', 600);
  shell.choose('Close');
  shell.pause();
  open(shell);
  expect(shell.dialogText().split('\n')).toEqual(lines);
  shell.press('Escape', 'Alt+u', 'e');
  expect(shell.layer()).toBe('Table');
});

it.each(['the menu', 'the ending', 'a dead end'])(
  'deals the player’s own game after a friend’s dare, from %s',
  (where) => {
    const shell = startShell();
    shell.door.inbox.openLink(where === 'a dead end' ? 'kosynka-9.6' : 'kosynka-9.1');
    if (where === 'the menu') shell.choose('Game');
    else if (where === 'the ending') shell.play(winningLine('kosynka-9').moves);
    else {
      shell.play(deadEnds['kosynka-9 6'].split(' '));
      shell.press('h');
      shell.think();
    }
    shell.settle();
    shell.pause();
    expect(shell.view().variant).toBe('kosynka-9');
    shell.choose('New Game');
    expect([shell.view().variant, shell.view().moves]).toEqual(['kosynka-10', []]);
  },
);

it('names the shortest win once the solver has found it', () => {
  const shell = startShell();
  win(shell, 'today', 600);
  shell.think();
  const shortest = Number(/Shortest win known: (\d+) moves/.exec(shell.dialogText())[1]);
  expect(shortest).toBeGreaterThan(104);
  expect(shortest).toBeLessThan(shell.view().moves.length);
});

it.each(['hard', 'today', 'short'])('copies a dare whose link opens the same %s game', (kind) => {
  const shell = startShell();
  win(shell, kind, 75);
  shell.choose('Dare a friend');
  const [, code] = /^I won Kosynka, 10 columns #\d+, .*: \d+ moves, 1:15\. Can you do better\? \S+=(\S+)$/.exec(
    shell.log.copied[0],
  );
  expect(shell.dialogText()).toContain('The dare is copied');
  const friend = startShell();
  friend.door.inbox.openLink(code);
  expect(friend.app.session.current.origin).toEqual(shell.app.session.current.origin);
  expect([friend.view().deal, friend.app.session.canUndo]).toEqual([shell.view().deal, false]);
});

it.each([
  ['Review', 'Review', 'won'],
  ['New Game', 'Table', 'playing'],
])('goes on to %s at one press', (label, layer, status) => {
  const shell = startShell();
  win(shell, 'easy', 60);
  shell.choose(label);
  expect([shell.layer(), shell.view().status]).toEqual([layer, status]);
});

it.each(['en', 'ru'])('leaves the subject of the picture in view, in %s, with text for fingers too', (language) => {
  const shell = startShell({ preset: { language } });
  for (const seconds of [40_000, 36_000]) win(shell, 'today', seconds);
  for (const touch of [false, true]) {
    expect(
      layoutDialog(shell.app.layers.top.open.dialog, { ...shell.app.device, touchLayout: touch }).panel.y,
    ).toBeGreaterThanOrEqual(300);
  }
});
