import { describe, expect, test } from 'vitest';
import { statusLineOf } from '../../src/shell/kernel/layers/bars';
import { winningLine } from '../support/shell';
import { draws, releasedRecords, startBrowser } from './tabs';

describe('without a database', () => {
  function withoutDatabase(entries = []) {
    const browser = startBrowser(entries);
    browser.faults.database = true;
    return browser;
  }

  test('the local store keeps everything, the player is told, and a database that comes back takes it all', () => {
    const browser = withoutDatabase();
    const tab = browser.open({ deal: '1' });
    expect([tab.status(), tab.errors()]).toEqual([expect.stringMatching(/a crash may lose/), []]);
    tab.play(winningLine('kosynka-10').moves);
    tab.deal('5');
    tab.play(draws(3));
    tab.saveAs(1, 'Kept');
    expect(tab.status()).toMatch(/Saved in slot 1.$/);
    tab.crash();
    for (const hasDatabase of [false, true]) {
      browser.faults.database = !hasDatabase;
      const next = browser.open();
      expect(next.games()).toEqual(['#5, 3 moves, on the table', '#1, 255 moves, won']);
      expect(next.list('Load game')[0]).toMatch(/^1 Kept/);
      next.close();
    }
    expect([...browser.local.keys()].filter((key) => key.startsWith('journal:'))).toEqual([]);
  });

  test('the warning is taken back once the database responds', () => {
    const browser = withoutDatabase();
    const tab = browser.open({ deal: '5' });
    browser.faults.database = false;
    tab.play(['d']);
    expect([tab.status(), browser.records.has(`game:${tab.app.session.current.id}`)]).toEqual([
      expect.stringMatching(/working again/),
      true,
    ]);
  });

  test("version 1's records open", () => {
    const tab = withoutDatabase(releasedRecords()).open();
    expect(tab.view()).toMatchObject({ variant: 'kosynka-9', waste: ['TH'] });
    expect(tab.statistics()).toMatchObject({ won: 1 });
  });
});

test('a full local store alone loses nothing, and needs no word', () => {
  const browser = startBrowser();
  browser.faults.local = true;
  const tab = browser.open({ deal: '5' });
  tab.play(draws(3));
  expect([tab.status(), tab.errors()]).toEqual([undefined, []]);
  expect(browser.open().view()).toEqual(tab.view());
});

describe('when both stores fill up', () => {
  function full() {
    const browser = startBrowser();
    const tab = browser.open({ deal: '5' });
    tab.play(draws(2));
    const setFull = (isFull: boolean) => Object.assign(browser.faults, { writes: isFull, local: isFull });
    setFull(true);
    return { browser, tab, setFull };
  }

  test('the game plays on from memory, says so once, and can be exported', () => {
    const { browser, tab, setFull } = full();
    tab.play(draws(4));
    tab.press('Alt+u');
    expect(String(statusLineOf(tab.app).counters)).toMatch(/Not saved/);
    expect(JSON.parse(tab.exportAll()).games[0]).toMatchObject({ moves: draws(5), undone: ['d'] });
    expect(tab.errors()).toEqual(['storage-failed']);
    tab.crash();
    setFull(false);
    expect(browser.open().view().moves).toEqual(draws(2));
  });

  test('a slot is not called saved', () => {
    const { tab } = full();
    tab.saveAs(1, 'Lost');
    expect(tab.dialog().label).toBe('Not saved');
    expect(tab.list('Load game')[0]).toBe('1 (empty)');
  });

  test('what was refused is stored once there is room', () => {
    const { browser, tab, setFull } = full();
    tab.play(['d']);
    tab.app.settings.choose('fourColours', true);
    tab.deal('1');
    tab.play(winningLine('kosynka-10').moves);
    tab.deal('7');
    setFull(false);
    tab.play(['d']);
    expect(String(statusLineOf(tab.app).counters)).not.toMatch(/Not saved/);
    const next = browser.open();
    expect(next.statistics()).toMatchObject({ played: 3, won: 1 });
    expect(next.app.options.fourColours).toBe(true);
    expect(next.unfinished()).toEqual(['#5, 3 moves']);
  });
});
