// Ways in which a game was once dropped or brought back.
import { describe, expect, test } from 'vitest';
import { addCounts } from '../../src/saves/counts';
import { winningLine } from '../support/shell';
import { contentOf, draws, startBrowser } from './tabs';

const { moves: win } = winningLine('kosynka-10');

function playing(moves = win.slice(0, 120), host = {}) {
  const browser = startBrowser();
  const tab = browser.open({ deal: '1' }, {}, {}, host);
  tab.play(moves);
  tab.pause();
  return { browser, tab };
}

function imported(...backups: string[]) {
  const tab = startBrowser().open({ deal: '9' });
  for (const backup of backups) tab.door.inbox.importFile(backup);
  return tab;
}

/** A solver that knows one win from the deal. */
const knowing = (line: string[]) => {
  const replies = [];
  const answers = {
    review: { winnableThrough: 0, line, lostFrom: undefined, done: 1, better: undefined },
    shortestWin: line,
    solve: { verdict: 'winnable', moves: line },
  };
  const ask = ({ kind }, reply) => replies.push(() => reply(answers[kind])) && (() => {});
  return { ask, answer: () => replies.splice(0).map((reply) => reply()) };
};

test("playing on from the review's win leaves the player's own moves under Games", () => {
  const solver = knowing(win);
  const { tab } = playing([...draws(49), 'r', ...draws(49), 'r', ...draws(20)], solver);
  tab.press('v');
  solver.answer();
  tab.press('Home', 's');
  solver.answer();
  tab.press('PageDown', 'ArrowRight', 'ArrowRight', 'p');
  expect(tab.view().moves).toEqual(win.slice(0, 12));
  expect(tab.games()).toEqual(['#1, 12 moves, on the table', '#1, 120 moves, lost']);
});

test('one Undo takes back a demo that was taken over, after a reload too', () => {
  const solver = knowing(win.slice(5));
  const { tab } = playing(win.slice(0, 5), solver);
  tab.choose('Solver', 'Demo');
  solver.answer();
  solver.answer();
  tab.settle(4000);
  tab.press('Escape');
  tab.pause();
  tab.choose('Take over');
  const { moves } = tab.view();
  const later = tab.reload();
  later.press('Alt+u');
  expect([moves.length > 8, later.view().moves]).toEqual([true, win.slice(0, 5)]);
  later.press('Ctrl+y');
  expect(later.view().moves).toEqual(moves);
});

describe.each([
  ['fails to open', (browser, tab) => Object.assign(browser.faults, { database: true }) && tab.reload()],
  ['is lost', (browser, tab) => [tab.reload(), Object.assign(browser.faults, { database: true })][0]],
])('with 30 games stored and a database that %s', (name, fail) => {
  function failing() {
    const { browser, tab } = playing(win);
    for (let deal = 101; deal < 130; deal++) tab.deal(String(deal)) && tab.play(['d']);
    tab.saveAs(1, 'Mine');
    addCounts(tab.app.storage, '1993-01-01', { visits: 1 });
    const whole = contentOf(tab.exportAll());
    return { browser, whole, tab: fail(browser, tab) };
  }

  test.each(['games', 'statistics', 'daily', 'files'])('%s says so, and is whole once it is back', (command) => {
    const { browser, tab, whole } = failing();
    tab.door.change(() => tab.app.commands.run(command));
    if (command === 'files') tab.choose('Export all');
    expect([tab.dialogText(), tab.log.downloads]).toEqual([expect.stringMatching(/cannot be read/), []]);
    browser.faults.database = false;
    expect(contentOf(tab.exportAll())).toEqual(whole);
  });

  test('the slots are shown as they are or not at all, and none is multiplied', () => {
    const { browser, tab } = failing();
    for (const key of ['F3', 'F2']) {
      tab.dismiss();
      tab.press(key);
      if (name === 'is lost') expect(tab.rows()[0]).toMatch(/^1 Mine/);
      else expect([tab.dialogText(), tab.rows()]).toEqual([expect.stringMatching(/cannot be read/), []]);
    }
    if (name === 'is lost') tab.press('Home', 'Enter', 'Enter', 'o');
    browser.faults.database = false;
    expect(tab.list('Load game').filter((row) => !row.includes('empty'))).toHaveLength(1);
  });

  test('an import is refused', () => {
    const { tab } = failing();
    tab.door.inbox.importFile('{"format":"kosynka-backup","version":1}');
    expect(tab.dialogText()).toMatch(/cannot be read/);
  });
});

test.each([
  ['loading an earlier save', (tab) => tab.loadSlot(1), '#1, 10 moves'],
  ['Repeat Game', (tab) => tab.choose('Game', 'Repeat Game'), '#1, 0 moves'],
])('the place that is left by %s travels in a backup', (_, goBack, row) => {
  const { tab } = playing(win.slice(0, 10));
  tab.saveAs(1, 'Ten');
  tab.play(win.slice(10, 120));
  goBack(tab);
  expect(imported(tab.exportAll()).unfinished()).toEqual([row, '#1, 120 moves']);
});

test('a later backup brings the later options, slots and deletions, and the earlier does not undo that', () => {
  const { tab } = playing(draws(2));
  tab.app.settings.choose('palette', 'amber');
  tab.saveAs(1, 'Old');
  tab.saveAs(2, 'Gone');
  tab.deal('2');
  tab.play(['d']);
  const earlier = tab.exportAll();
  tab.app.settings.choose('palette', 'green');
  tab.saveAs(1, 'New');
  tab.choose('Overwrite', 'Game', 'Load game', '2 Gone', 'Delete', 'Delete', 'Cancel');
  tab.choose('Game', 'Games', 'Kosynka 10 #1', 'Delete', 'Delete');
  const later = tab.exportAll();
  expect(imported(earlier, later).dialogText()).toMatch(/1 slot, 0 games.*Removed.*3 games/s);
  for (const elsewhere of [imported(earlier, later), imported(later, earlier)]) {
    expect([elsewhere.app.options.palette, elsewhere.unfinished()]).toEqual(['green', ['#2, 1 move']]);
    expect(elsewhere.list('Load game').slice(0, 2)).toEqual([expect.stringMatching(/^1 New/), '2 (empty)']);
  }
});

test('a game that is played on in two browsers keeps both lines, whichever is the later', () => {
  const { tab } = playing(draws(2));
  const elsewhere = imported(tab.exportAll());
  elsewhere.dismiss();
  elsewhere.choose('Game', 'Games', 'Kosynka 10 #1', 'Play');
  elsewhere.play([win[0], 'd']);
  tab.play(['d']);
  const backups = [elsewhere.exportAll(), tab.exportAll()];
  for (const [index, each] of [tab, elsewhere].entries()) {
    each.door.inbox.importFile(backups[index]);
    each.deal('8');
    expect(each.unfinished().sort()).toEqual(['#1, 3 moves', '#1, 4 moves']);
  }
});

describe('a deleted game', () => {
  function deleted() {
    const { browser, tab } = playing(draws(2));
    const kept = { browser, file: tab.door.remote.save(), backup: tab.exportAll(), back: tab.door.markPlace() };
    const other = browser.open();
    tab.choose('Game', 'New Game', 'Game', 'Games', 'Kosynka 10 #1', 'Delete', 'Delete', 'Close');
    return { ...kept, tab, other };
  }

  test.each([
    ['Undo', ({ tab }) => tab.press('Alt+u')],
    ['Back', ({ tab, back }) => tab.door.change(back)],
    ['an older backup', ({ tab, backup }) => tab.door.inbox.importFile(backup)],
    ['a backup of version 2', ({ tab, backup }) => tab.door.inbox.importFile(backup.replace(/"(tag|order)": .*/g, ''))],
    ['a move in a second tab', ({ other }) => other.play(['d'])],
    ['a reload of that tab', ({ other }) => other.reload()],
  ])('stays deleted after %s', (_, act) => {
    const state = deleted();
    act(state);
    const views = [state.tab, state.other].map((tab) => tab.view().deal);
    expect([...views, ...state.browser.open().games()].filter((text) => /^#?1\b/.test(text))).toEqual([]);
  });

  test('is taken off the table of a second tab, which is told', () => {
    expect(deleted().other.status()).toMatch(/deleted elsewhere/);
  });

  test('stays deleted though a second tab moves in the same instant', () => {
    const browser = startBrowser([], true);
    const tab = browser.open({ deal: '1' }).drain();
    tab.play(draws(2));
    const other = (tab.drain() && browser.open()).drain();
    for (const label of ['Game', 'Games', 'Delete', 'Delete']) tab.drain().choose(label);
    tab.drain();
    other.play(['d']);
    for (const each of [other, tab, other]) each.drain();
    expect([other.view().deal === '1', other.games().length]).toEqual([false, 1]);
  });

  test('comes back by its own file', () => {
    const { tab, file } = deleted();
    tab.load(file);
    expect(tab.games()).toEqual(['#1, 2 moves, on the table']);
  });

  test('is offered back by an import, and comes back once', () => {
    const { tab, backup } = deleted();
    tab.door.inbox.importFile(backup);
    expect(tab.dialogText()).toMatch(/Left out, as you have deleted or overwritten them here: 1 game/);
    tab.pause();
    tab.choose('Bring them back');
    tab.door.inbox.importFile(backup);
    expect([tab.dialogText(), tab.unfinished()]).toEqual([
      expect.stringMatching(/^The file has no .*here.$/),
      ['#1, 2 moves'],
    ]);
  });
});

test.each([
  ['an Undo', (tab) => tab.press('Alt+u'), 2],
  ['a move', (tab) => tab.play(['d']), 4],
  ['a list', (tab) => tab.list('Load game'), 3],
])("once the site's data is cleared, %s stores again what the tab knows", (_, act, moves) => {
  const { browser, tab } = playing(win.slice(0, 70));
  for (const deal of ['2', '3', '4']) tab.deal(deal) && tab.play(draws(3));
  tab.saveAs(1, 'Mine');
  tab.app.settings.choose('palette', 'amber');
  tab.drain();
  browser.clearSiteData();
  act(tab);
  const rows = [`#4, ${moves} moves, on the table`, '#3, 3 moves', '#2, 3 moves', '#1, 70 moves'];
  tab.crash();
  const next = browser.open();
  expect([next.games(), next.list('Load game')[0], next.app.options.palette]).toEqual([
    rows,
    expect.stringMatching(/^1 Mine/),
    'amber',
  ]);
  expect(JSON.parse(next.exportAll()).games.at(-1).moves).toEqual(win.slice(0, 70));
});

test("once the site's data is cleared, a game whose moves the tab never read is not listed", () => {
  const { browser, tab: first } = playing(win.slice(0, 70));
  for (let deal = 2; deal < 24; deal++) first.deal(String(deal)) && first.play(['d']);
  const tab = first.reload({});
  expect(tab.games()).toHaveLength(23);
  browser.clearSiteData();
  expect(tab.games().filter((row) => row.includes('moves'))).toEqual([]);
  expect([JSON.parse(tab.exportAll()).games.length, tab.dialog()]).toEqual([22, undefined]);
});

test('Delete acts on a row that can be seen, after the wheel', () => {
  const { tab } = playing(draws(1));
  for (let deal = 2; deal < 30; deal++) tab.deal(String(deal)) && tab.play(['d']);
  tab.choose('Game', 'Games', 'Kosynka 10 #28');
  tab.door.handleInput({ kind: 'wheel', rows: 15 });
  tab.choose('Delete');
  // The first row is #29, and fifteen have gone by.
  expect(tab.dialogText()).toContain('#14"');
});

test('games beyond the latest 200 that have ended are listed under Older', () => {
  const { tab } = playing(draws(1));
  const facts = { version: 1, variant: 'kosynka-9', status: 'won', moves: 200, assisted: false, date: '1992-01-01' };
  const results = Array.from({ length: 201 }, (_, at) => ({ ...facts, id: `r${at}`, deal: at + 1, order: at }));
  tab.door.inbox.importFile(JSON.stringify({ format: 'kosynka-backup', version: 1, results }));
  tab.dismiss();
  tab.choose('Game', 'Games', 'Older');
  expect(tab.rows().at(-1)).toMatch(/^Kosynka 9 #1, won/);
});

test('an option that is changed in one tab is followed by the other, even under a preview of another', () => {
  const { browser, tab } = playing(draws(1));
  const other = browser.open();
  other.app.settings.preview({ back: 'gzhel' });
  tab.choose('Options', 'Show the clock');
  expect(other.app.options).toMatchObject({ clock: true, back: 'gzhel' });
});

test('what is said of a save stays until it can have been read, however fast the player goes on', () => {
  const { tab } = playing(draws(1));
  tab.saveAs(1, 'Mine');
  tab.press(...'dddddddd');
  expect(tab.status()).toBe('Saved in slot 1.');
  tab.wait(2000);
  tab.press('d');
  expect(tab.status()).toBeUndefined();
});

test('a player on an iPhone is told that the Home Screen starts empty', () => {
  const { tab } = playing([], { storageLife: 'week' });
  tab.choose('Game', 'Games', 'Files');
  expect(tab.dialogText()).toMatch(/Home Screen, but a game there starts empty: export all here first/);
});
