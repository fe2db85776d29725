import { describe, expect, test } from 'vitest';
import { winningLine } from '../support/shell';
import { draws, startBrowser } from './tabs';

const { moves: win } = winningLine('kosynka-10');
/** A move that is open from the deal on, and is not a draw. */
const [shift] = win;

function playing(slow = false) {
  const browser = startBrowser([], slow);
  const tab = browser.open({ deal: '1' }).drain();
  tab.play(draws(3));
  return { browser, tab: tab.drain() };
}

function winFromStart(tab) {
  tab.door.remote.repeat();
  tab.play(win);
}

describe('a second tab', () => {
  test.each([
    ['draws two more', (other) => other.play(draws(2)), 5],
    ['only opens a menu', (other) => other.choose('Game'), 3],
  ])('that %s leaves one game, and its moves outlive a win by other moves', (_, act, moves) => {
    const { browser, tab } = playing();
    const other = browser.open();
    act(other);
    expect(tab.view()).toEqual(other.view());
    for (const each of [other, tab]) each.close();
    const next = browser.open();
    expect(next.games()).toEqual([`#1, ${moves} moves, on the table`]);
    winFromStart(next);
    expect(next.games()).toEqual(['#1, 255 moves, won, on the table', `#1, ${moves} moves, earlier try`]);
  });

  test('follows undo and redo, and tells its page', () => {
    const { browser, tab } = playing();
    const other = browser.open();
    tab.press('Alt+u', 'Alt+u');
    other.press('Ctrl+y');
    expect([tab.view().moves, other.view().moves]).toEqual([draws(2), draws(2)]);
    expect(tab.log.events.at(-1)).toEqual({ name: 'change', detail: { cause: 'load', view: other.view() } });
  });

  test.each([
    ['the same move', 'd', ['#1, 4 moves, on the table']],
    ['different moves', shift, ['#1, 4 moves, on the table', '#1, 4 moves']],
  ])('forks only for different moves: %s in the same instant', (_, move, rows) => {
    const { browser, tab } = playing(true);
    const other = browser.open().drain();
    tab.play(['d']);
    other.play([move]);
    for (const each of [tab, other, tab]) each.drain();
    expect([tab.games(), other.games()]).toEqual([rows, rows]);
    expect([tab, other].map((each) => each.reload({}).drain().view().moves.at(-1))).toEqual(['d', move]);
    expect(browser.open().drain().statistics().played).toBe(1);
  });

  test('that closes does not bring back a game that has been deleted', () => {
    const { browser, tab } = playing();
    const other = browser.open({ deal: '6' });
    other.choose('Game', 'Games', 'Kosynka 10 #1', 'Delete', 'Delete');
    tab.wait(5000);
    tab.close();
    expect(browser.open().games()).toEqual(['#6, 0 moves, on the table']);
  });

  test.each([['Play'], ['Delete', 'Delete']])('spares the moves made since its list was opened: %s', (...buttons) => {
    const { browser, tab } = playing();
    const other = browser.open({ deal: '6' });
    other.choose('Game', 'Games', 'Kosynka 10 #1', ...buttons.slice(1));
    tab.play(['d']);
    other.choose(buttons[0]);
    expect(other.dialogText()).toMatch(/Another tab/);
    expect(other.unfinished()).toEqual(['#1, 4 moves']);
  });

  test('has its moves kept by Undo after New Game in the first', () => {
    const { browser, tab } = playing();
    const other = browser.open();
    tab.choose('Game', 'New Game');
    other.play([shift]);
    tab.press('Alt+u');
    expect(tab.view()).toEqual(other.view());
  });
});

describe('each try is listed once', () => {
  test('after saving, playing on, loading, Repeat Game and a win', () => {
    const { tab } = playing();
    tab.saveAs(1, 'Three');
    tab.play(draws(4));
    tab.loadSlot(1);
    expect(tab.unfinished()).toEqual(['#1, 7 moves']);
    winFromStart(tab);
    tab.deal('6');
    expect(tab.games()).toEqual([
      '#6, 0 moves, on the table',
      '#1, 255 moves, won',
      '#1, 3 moves, earlier try',
      '#1, 7 moves, earlier try',
    ]);
  });

  test('after a backup and then a later one', () => {
    const { tab } = playing();
    const backups = [tab.exportAll()];
    tab.press('Alt+u');
    tab.play([shift]);
    backups.push(tab.exportAll());
    winFromStart(tab);
    backups.push(tab.exportAll());
    const elsewhere = startBrowser().open({ deal: '6' });
    const rows = [...backups, backups[0]].map((backup) => {
      elsewhere.door.inbox.importFile(backup);
      return elsewhere.games().slice(1);
    });
    const won = ['#1, 255 moves, won', '#1, 3 moves, earlier try'];
    expect(rows).toEqual([['#1, 3 moves'], ['#1, 3 moves'], won, won]);
  });
});

test('a win keeps its moves when it is taken back and played otherwise', () => {
  const { tab } = playing();
  winFromStart(tab);
  tab.app.session.undoTo(0);
  tab.play(draws(2));
  expect(tab.games()).toEqual([
    '#1, 2 moves, replaying, on the table',
    '#1, 255 moves, won',
    '#1, 3 moves, earlier try',
  ]);
});

test('the game that was played last is resumed, though the clock was set back for it', () => {
  const { browser, tab } = playing();
  browser.clock.now -= 365 * 86_400_000;
  tab.deal('6');
  tab.play(['d']);
  tab.deal('7');
  tab.play(['d']);
  expect(browser.open().games()).toEqual(['#7, 1 move, on the table', '#6, 1 move', '#1, 3 moves']);
});

describe('a streak', () => {
  function twoWinsAndAThirdGame() {
    const browser = startBrowser();
    const tab = browser.open();
    for (const moves of [win, win, ['d']]) {
      tab.deal('1');
      tab.play(moves);
    }
    return { browser, tab };
  }

  test('is the same in a second tab, after an import elsewhere, and once the third game is left', () => {
    const { browser, tab } = twoWinsAndAThirdGame();
    const elsewhere = startBrowser().open();
    elsewhere.door.inbox.importFile(tab.exportAll());
    const tabs = [tab, browser.open({ deal: '6' }), elsewhere];
    expect(tabs.map((each) => each.statistics().streak)).toEqual([2, 2, 2]);
    tab.deal('7');
    expect(tab.statistics()).toMatchObject({ played: 3, streak: 2 });
  });

  test('ends with "No more moves", which lists the game as lost, until it is played on', () => {
    const { tab } = twoWinsAndAThirdGame();
    tab.door.change(() => tab.app.session.markLost());
    expect([tab.games()[0], tab.statistics().streak]).toEqual(['#1, 1 move, lost, on the table', 0]);
    winFromStart(tab);
    expect(tab.statistics()).toMatchObject({ played: 3, streak: 3 });
  });

  test('ends when an unfinished game is deleted, as the question says', () => {
    const { tab } = twoWinsAndAThirdGame();
    tab.choose('Game', 'Games', 'Delete');
    expect(tab.dialogText()).toMatch(/count as lost/);
    tab.choose('Delete', 'Close');
    tab.press('Alt+u');
    expect(tab.games().map((row) => /\d+ moves?/.exec(row)[0])).toEqual(['0 moves', '255 moves', '255 moves']);
    expect(tab.statistics()).toMatchObject({ played: 3, streak: 0, longestStreak: 2 });
  });
});

test.each([
  ['Statistics', ['Game', 'Statistics']],
  ['Games', ['Game', 'Games']],
  ['the question before deleting', ['Game', 'Games', 'Delete']],
])('Enter in %s discards nothing and restarts nothing', (_, labels) => {
  const { tab } = playing();
  const before = [tab.view(), tab.statistics()];
  tab.choose(...labels);
  for (const _ of labels.slice(1)) tab.press('Enter');
  expect([tab.view(), tab.statistics()]).toEqual(before);
  if (labels.length === 2) expect(tab.dialog()).toBeUndefined();
});

test("a tab that has shown another's move never steps back while that is committed", () => {
  const browser = startBrowser([], true);
  const first = browser.open({ deal: '1' }).drain();
  first.play(draws(3));
  const second = (first.drain() && browser.open()).drain();
  first.drain();
  second.door.change(() => second.app.settings.choose('palette', 'amber'));
  second.drain().play(['d']);
  first.app.storage.refresh();
  const shown = [];
  first.app.session.subscribe(() => shown.push(first.view().moves.length));
  while (shown.length === 0) first.store.tasks.shift()();
  second.drain();
  first.drain();
  expect(shown).toEqual([4]);
});
