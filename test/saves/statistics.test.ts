import { describe, expect, test } from 'vitest';
import { statusOf } from '../../src/core/game';
import { readSave, writeSave } from '../../src/index';
import { positionCode } from '../../src/saves/link';
import { winningLine } from '../support/shell';
import { draws, startBrowser } from './tabs';

const { moves } = winningLine('kosynka-10');
const last = moves.slice(-1);

function nearlyWon(browser = startBrowser(), left = 1) {
  const tab = browser.open({ deal: '1' });
  tab.play(moves.slice(0, -left));
  tab.wait(100_000);
  return tab;
}

describe('a win counts once, with its first time,', () => {
  test.each([
    ['undone and made again', (tab) => tab.press('Alt+u', 'Ctrl+y', 'Alt+u')],
    ['loaded from a slot', (tab) => tab.loadSlot(1)],
    ['loaded from a file', (tab, { file }) => tab.load(file)],
    ['passed through the library', (tab, { file }) => tab.load(writeSave(readSave(file).value))],
    ["opened from the player's own link", (tab, { link }) => tab.door.inbox.openLink(link)],
    [
      'repeated',
      (tab) => {
        tab.choose('Game', 'Repeat Game');
        tab.play(moves.slice(0, -1));
      },
    ],
    [
      'imported',
      (tab) => {
        tab.door.inbox.importFile(tab.exportAll());
        tab.dismiss();
        tab.press('Alt+u');
      },
    ],
  ])('%s', (_, goBack) => {
    const tab = nearlyWon();
    tab.saveAs(1, 'Nearly');
    const kept = { file: tab.door.remote.save(), link: positionCode(tab.app.session.game) };
    tab.wait(5000);
    tab.play(last);
    tab.dismiss();
    goBack(tab, kept);
    tab.play(last);
    expect(tab.statistics()).toMatchObject({ played: 1, won: 1, streak: 1, bestSeconds: 105, fewestMoves: 255 });
  });

  test('made in two tabs', () => {
    const browser = startBrowser([], true);
    const tabs = [nearlyWon(browser).drain(), browser.open().drain()];
    for (const tab of tabs) tab.play(last);
    for (const tab of tabs) tab.drain();
    expect(tabs[1].statistics()).toMatchObject({ played: 1, won: 1, bestSeconds: 100 });
  });
});

test('a game that is carried on from its own link is one game, and won', () => {
  const tab = nearlyWon();
  tab.door.inbox.openLink(positionCode(tab.app.session.game));
  tab.play(last);
  expect(tab.statistics()).toMatchObject({ played: 1, won: 1 });
});

test("a friend's game counts once from any number of links, and sets no record", () => {
  const friend = nearlyWon(startBrowser(), 100);
  const tab = startBrowser().open();
  for (const left of [100, 101]) {
    tab.door.inbox.openLink(positionCode(friend.app.session.game));
    tab.play(moves.slice(-left));
    friend.press('Alt+u');
  }
  expect(tab.statistics()).toMatchObject({ played: 1, won: 1, bestSeconds: undefined, fewestMoves: undefined });
});

test('watching the demo and then loading an earlier save makes an assisted win', () => {
  const tab = nearlyWon(startBrowser(), 100);
  tab.saveAs(1, 'Before');
  tab.choose('Solver', 'Demo');
  tab.think();
  tab.settle();
  expect([statusOf(tab.app.layers.visible[0].view.game), tab.statistics().won]).toEqual(['won', 0]);
  tab.dismiss();
  tab.loadSlot(1);
  tab.play(moves.slice(-100));
  expect(tab.statistics()).toMatchObject({ won: 1, assisted: 1, bestSeconds: undefined });
});

test('the dialog shows streaks and records', () => {
  const tab = startBrowser().open({ deal: '1' });
  const win = (seconds: number, detour: string[] = []) => {
    tab.deal('1');
    tab.play([...detour, ...moves.slice(0, -1)]);
    tab.wait(seconds * 1000);
    tab.play(last);
  };
  win(200);
  win(61);
  win(5, [...draws(49), 'r', ...draws(49), 'r']);
  win(300);
  tab.deal('9'.repeat(20), 'forty-thieves');
  tab.play(['d']);
  tab.deal('2');
  tab.play(['d']);
  tab.choose('Game', 'Statistics');
  expect(tab.dialogText()).toContain('Whole games: played 5, won 3 (60%), best time 1:01, fewest moves 255.');
  expect(tab.dialogText()).toContain('Wins in a row: 1. Longest: 2.\nAssisted wins: 0. With an extra pass: 1.');
});

test('the clock runs from the first move, and not while paused or after the end', () => {
  const tab = startBrowser().open({ deal: '1' });
  tab.wait(50_000);
  tab.play(moves.slice(0, -1));
  tab.wait(2000);
  tab.door.setPaused(true);
  tab.wait(50_000);
  tab.door.setPaused(false);
  tab.wait(3000);
  tab.play(last);
  tab.wait(50_000);
  expect(tab.reload().app.session.current.seconds).toBe(5);
});

test("a newer version's result is left as it is", () => {
  const browser = startBrowser();
  const tab = nearlyWon(browser);
  const key = `result:${tab.app.session.current.id}`;
  browser.records.set(key, '{"version":2}');
  tab.play(last);
  expect(browser.records.get(key)).toBe('{"version":2}');
});
