import { describe, expect, test } from 'vitest';
import { winningLine } from '../support/shell';
import { draws, startBrowser } from './tabs';

function playing(deal = '5', moves = 3) {
  const browser = startBrowser();
  const tab = browser.open({ deal });
  tab.play(draws(moves));
  return { browser, tab };
}

describe('one tab', () => {
  test('a crash keeps the place, the redo, the time and the mark of help', () => {
    const { browser, tab } = playing();
    tab.wait(7000);
    tab.press('Alt+u');
    tab.app.session.markAssisted();
    const next = browser.open();
    expect(next.app.session.current).toMatchObject({ id: tab.app.session.current.id, seconds: 7, assisted: true });
    expect(next.view()).toEqual(tab.view());
    next.press('Ctrl+y');
    expect(next.view().moves).toEqual(draws(3));
  });

  test('a reload of a deal resumes it after another game was chosen for the next New Game', () => {
    const { tab } = playing();
    tab.choose('Options', 'Forty Thieves');
    expect(tab.reload({ deal: '5' }).view()).toEqual(tab.view());
  });

  test.each(['New Game', 'Repeat Game'])('Undo takes back %s, and leaves no copy behind', (item) => {
    const { browser, tab } = playing();
    const before = tab.view();
    tab.choose('Game', item);
    tab.press('Alt+u');
    expect([tab.view(), browser.open().view()]).toEqual([before, before]);
    expect(tab.unfinished()).toEqual([]);
  });

  test('taking back Repeat Game takes back no time and no help', () => {
    const { tab } = playing();
    tab.choose('Game', 'Repeat Game');
    tab.press('ArrowRight');
    tab.wait(9000);
    tab.app.session.markAssisted();
    tab.press('Alt+u');
    expect(tab.app.session.current).toMatchObject({ seconds: 9, assisted: true, game: { movesMade: 3 } });
  });

  test('loading one slot again and again leaves one copy', () => {
    const { tab } = playing();
    tab.saveAs(1, 'A');
    for (let count = 0; count < 4; count++) {
      tab.loadSlot(1);
      tab.play(draws(4 - count));
    }
    tab.loadSlot(1);
    expect(tab.games()).toEqual(['#5, 3 moves, on the table', '#5, 7 moves']);
  });

  test('no game is dropped, however many there are, and deals that were only looked at are not listed', () => {
    const { browser, tab } = playing('1', 1);
    for (let deal = 2; deal <= 120; deal++) {
      tab.deal(String(deal));
      tab.play(['d']);
    }
    for (let deal = 500; deal < 520; deal++) browser.open({ deal: String(deal) });
    tab.deal('999');
    const deals = JSON.parse(tab.exportAll()).games.map(({ deal }) => Number(deal));
    expect(deals.reverse()).toEqual(Array.from({ length: 120 }, (_, index) => index + 1));
  });

  test('a won game is resumed by a plain visit, but is not unfinished and does not stand in for its deal', () => {
    const browser = startBrowser();
    browser.open({ deal: '1' }).play(winningLine('kosynka-10').moves);
    expect(browser.open().view().status).toBe('won');
    const named = browser.open({ deal: '1' });
    expect(named.view().moves).toEqual([]);
    expect(named.unfinished()).toEqual([]);
  });

  test.each([
    ['{"format":"kosy', '(damaged, and kept)'],
    ['{"version":2}', '(from a newer version)'],
  ])('its own record %s is kept, and the player told', (text, row) => {
    const { browser, tab } = playing();
    const key = `game:${tab.app.session.current.id}`;
    tab.app.session.flush();
    browser.records.set(key, text);
    const next = tab.reload({});
    expect(next.status()).toMatch(/could not be read/);
    next.play(['d']);
    expect(next.unfinished()).toEqual([row]);
    next.deal('6');
    expect(browser.records.get(key)).toBe(text);
  });
});
