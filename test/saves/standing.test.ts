// Played, won, lost and assisted, as the list, the statistics, the calendar and the ending have them.
import { expect, test } from 'vitest';
import { playedOut } from '../../src/core/automatic';
import { dailyDeal } from '../../src/deals/daily';
import { RULES } from '../../src/games/variants';
import { positionCode } from '../../src/saves/link';
import deadEnds from '../fixtures/dead-ends.json';
import { winGame } from '../support/deal-screens';
import { winningLine } from '../support/shell';
import { draws, startBrowser } from './tabs';

const { moves: win } = winningLine('kosynka-10');
const HOUR = 3_600_000;
const wonDays = (tab) => tab.list('Deal of the day').filter((row) => row.includes('won'));

function afterWinLossWin() {
  const tab = startBrowser().open();
  for (const moves of [win, draws(3), win]) {
    tab.deal(moves === win ? '1' : '2');
    tab.play(moves);
    if (moves !== win) tab.app.session.markLost();
  }
  tab.dismiss();
  tab.choose('Game', 'Games', 'Kosynka 10 #2', 'Play');
  expect(tab.statistics()).toMatchObject({ played: 3, streak: 1, longestStreak: 1 });
  return tab;
}

test('a loss between two wins still ends the run after Repeat Game and a move', () => {
  const tab = afterWinLossWin();
  tab.choose('Game', 'Repeat Game');
  tab.play(['d']);
  expect(tab.statistics()).toMatchObject({ played: 3, streak: 1, longestStreak: 1 });
  expect(tab.games().slice(0, 2)).toEqual(['#2, 1 move, on the table', '#2, 3 moves, lost']);
});

test('Undo from a dead end takes the loss back', () => {
  const tab = afterWinLossWin();
  tab.press('Alt+u');
  expect([tab.games()[0], tab.statistics().streak]).toEqual(['#2, 2 moves, on the table', 2]);
});

test('a game in which only an extra turn of the pack could help is lost, even if it is left at once', () => {
  const tab = startBrowser().open();
  tab.deal('6', 'kosynka-9');
  tab.play(deadEnds['kosynka-9 6'].split(' '));
  tab.think();
  expect([tab.dialog(), tab.games()[0]]).toEqual([undefined, expect.stringContaining('lost')]);
  tab.deal('6', 'kosynka-9');
  tab.play(deadEnds['kosynka-9 6'].split(' '));
  tab.deal('5');
  tab.think();
  expect(tab.games().slice(1)).toEqual(Array(2).fill(expect.stringContaining('lost')));
});

test('an extra turn of the pack loses the game, until it is taken back', () => {
  const tab = startBrowser().open({ deal: '1' });
  tab.play([...draws(49), 'r', ...draws(49), 'r']);
  expect(tab.games()).toEqual(['#1, 100 moves, lost, on the table']);
  tab.press('Alt+u');
  expect(tab.games()).toEqual(['#1, 99 moves, on the table']);
});

test('a game that is left with Finish on offer is won, and its real end gives the figures', () => {
  const tab = startBrowser().open({ deal: '1' });
  const rest = [...win];
  while (!playedOut(tab.app.session.game)) tab.play([rest.shift()]);
  tab.deal('2');
  expect([tab.games()[1], tab.statistics()]).toMatchObject([
    `#1, ${255 - rest.length} moves, won`,
    { won: 1, streak: 1 },
  ]);
  tab.choose('Game', 'Games', 'Kosynka 10 #1', 'Play');
  tab.play(rest.slice(0, 1));
  tab.wait(7000);
  tab.play(rest.slice(1));
  expect(tab.statistics()).toMatchObject({ played: 1, won: 1, bestSeconds: 7, fewestMoves: 255 });
});

test('the last move of a daily that someone else has won gives no win and no day, and the ending says so', () => {
  const friend = startBrowser().open({ deal: 'today' });
  winGame(friend);
  const tab = startBrowser().open();
  tab.door.inbox.openLink(positionCode(friend.app.session.game));
  tab.press('Alt+u');
  const later = tab.reload();
  later.play(friend.view().moves.slice(-1));
  later.settle();
  expect(later.dialogText()).toContain('It came already won, so it does not count.');
  expect([later.statistics().played, wonDays(later), wonDays(friend)]).toEqual([
    0,
    [],
    ['2 Jan, today, won on its day'],
  ]);
});

test.each([
  ['a demo before any move', (tab) => tab.choose('Solver', 'Demo') || tab.think() || tab.settle(2000)],
  [
    'the review of a game that took an extra pass',
    (tab) => {
      tab.play([...draws(49), 'r', ...draws(49), 'r', ...win]);
      tab.dismiss();
      tab.app.advisor.knowledge.add(tab.app.session.game, { winnableThrough: 0, line: win, lostFrom: 1 });
      tab.press('v', 'Home', 's');
      tab.think();
    },
  ],
])('a deal whose solution was seen in %s sets no record, here or after an import', (_, see) => {
  const tab = startBrowser().open({ deal: '1' });
  see(tab);
  tab.deal('2');
  const elsewhere = startBrowser().open();
  elsewhere.door.inbox.importFile(tab.exportAll());
  for (const each of [tab, elsewhere]) {
    each.deal('1');
    each.play(win);
    each.settle();
    expect(each.dialogText()).toContain('Assisted, so no record.');
    expect(each.statistics()).toMatchObject({ won: 1, assisted: 1, bestSeconds: undefined, fewestMoves: undefined });
  }
});

test('a daily from a later time zone is ticked when its day comes', () => {
  const tab = startBrowser().open();
  tab.door.inbox.openLink(`kosynka-10.0${dailyDeal(RULES['kosynka-10'], '1993-01-03')}.0.z`);
  winGame(tab);
  expect(wonDays(tab)).toEqual([]);
  tab.wait(24 * HOUR);
  expect(wonDays(tab)).toEqual(['3 Jan, today, won on its day']);
});

test("another game's daily leaves New Game at the player's own", () => {
  const tab = startBrowser().open();
  tab.choose('Game', 'Deal of the day');
  tab.press('Shift+Tab', 'ArrowRight', 'Enter');
  expect(tab.view().variant).toBe('forty-thieves');
  tab.choose('Game', 'New Game');
  expect(tab.view().variant).toBe('kosynka-10');
});
