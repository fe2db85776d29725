import { describe, expect, test } from 'vitest';
import { winningLine } from '../support/shell';
import { draws, fixture, startBrowser } from './tabs';

test('a tab that is closed before its commit loses nothing', () => {
  const browser = startBrowser([], true);
  const tab = browser.open({ deal: '5' }).drain();
  tab.play(draws(3));
  tab.crash();
  const next = browser.open();
  expect(next.view().moves).toEqual(draws(3));
  browser.local.clear();
  expect(next.drain().reload().drain().view().moves).toEqual(draws(3));
});

test('"Saved" is said only after the commit, and moves do not wait for it', () => {
  const browser = startBrowser([], true);
  const tab = browser.open({ deal: '5' }).drain();
  tab.saveAs(1, 'Mine');
  tab.play(['d']);
  expect([tab.status(), browser.records.has('slot:1'), tab.view().moves]).toEqual([undefined, false, ['d']]);
  tab.drain();
  expect([tab.status(), browser.records.has('slot:1')]).toEqual(['Saved in slot 1.', true]);
});

describe('after a crash that has cost the local store its last writes', () => {
  function crashed(age: 'empty' | 'earlier moves' | 'an earlier game') {
    const browser = startBrowser([], true);
    const tab = browser.open({ deal: '5' }).drain();
    const states = { empty: [] };
    const remember = (name: string) => Object.assign(states, { [name]: tab.drain() && [...browser.local] });
    tab.play(['d']);
    remember('an earlier game');
    tab.deal('1');
    tab.play(['d']);
    remember('earlier moves');
    tab.press('Alt+u');
    tab.play(winningLine('kosynka-10').moves.slice(0, 150));
    tab.app.settings.choose('palette', 'amber');
    tab.drain().crash();
    browser.local.clear();
    for (const [key, text] of states[age]) browser.local.set(key, text);
    return { browser, before: tab.view() };
  }

  test.each(['empty', 'earlier moves', 'an earlier game'] as const)('the database puts it right: %s', (age) => {
    const { browser, before } = crashed(age);
    const tab = browser.open();
    const views = [];
    tab.door.whenResumed(() => views.push(tab.view()));
    expect([views, tab.drain().app.options.palette]).toEqual([[before], 'amber']);
    expect(tab.games()).toEqual(['#1, 150 moves, on the table', '#5, 1 move']);
  });

  test('a move made before the database replies stands, and costs the stored game nothing', () => {
    const tab = crashed('earlier moves').browser.open();
    tab.play(['d']);
    expect(tab.drain().games()).toEqual(['#1, 2 moves, on the table', '#1, 150 moves', '#5, 1 move']);
  });

  test('a deal that the page names later is found too', () => {
    const tab = crashed('empty').browser.open().drain();
    tab.door.openNamedGame('kosynka-10', '5');
    expect(tab.view().deal).toBe('5');
    expect(tab.drain().games()).toEqual(['#5, 1 move, on the table', '#1, 150 moves']);
  });
});

test('the browser is asked to keep the data once, at a save or an import, and not at a move', () => {
  for (const keep of [(tab) => tab.saveAs(1, 'Mine'), (tab) => tab.door.inbox.importFile(fixture('backup.json'))]) {
    const browser = startBrowser();
    const tab = browser.open();
    tab.play(draws(2));
    expect(browser.traffic.persistRequests).toBe(0);
    keep(tab);
    expect(browser.traffic.persistRequests).toBe(1);
    tab.reload().saveAs(5, 'Later');
    expect(browser.traffic.persistRequests).toBe(1);
  }
});

describe('the amount', () => {
  const lap = [...draws(49), 'r'];
  const laps = (count: number) => Array.from({ length: count }, () => lap).flat();

  test("that a move writes does not grow with the game's length", () => {
    const [short, long] = [2, 400].map((count) => {
      const browser = startBrowser();
      const tab = browser.open();
      tab.load(
        JSON.stringify({ format: 'kosynka-save', version: 1, variant: 'kosynka-10', deal: '1', moves: laps(count) }),
      );
      const before = browser.traffic.written;
      tab.play(laps(2).slice(0, 64));
      return browser.traffic.written - before;
    });
    expect(long / short).toBeLessThan(1.1);
  });

  test("that a start reads and a move writes does not grow with the profile's age", () => {
    const [young, old] = [25, 200].map((games) => {
      const browser = startBrowser();
      const tab = browser.open();
      for (let deal = 0; deal < games; deal++) {
        tab.deal(String(1000 + deal));
        tab.play(['d']);
      }
      tab.close();
      Object.assign(browser.traffic, { read: 0, written: 0 });
      browser.open().play(draws(10));
      return { ...browser.traffic, local: browser.local.size };
    });
    expect(young.read).toBeGreaterThan(0);
    // The number of a tab's last change has a digit more.
    expect(old).toEqual({ ...young, read: expect.closeTo(young.read, -1) });
  });

  test('that is stored does not grow with the number of tabs that have been opened', () => {
    const browser = startBrowser();
    const sizes = [30, 30].map((tabs) => {
      for (let count = 0; count < tabs; count++) {
        const tab = browser.open({ deal: '5' });
        tab.play(['d']);
        tab.press('Alt+u');
        tab.close();
      }
      return [browser.records.size, browser.local.size];
    });
    expect(sizes[1]).toEqual(sizes[0]);
  });
});

test('keys that are pressed while a list is being read go to that list', () => {
  const tab = startBrowser([], true).open({ deal: '5' }).drain();
  tab.play(['d']);
  tab.deal('6');
  tab.choose('Game', 'Games');
  tab.press('ArrowDown', 'Enter');
  expect(tab.drain().view()).toMatchObject({ deal: '5', moves: ['d'] });
});
