import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SHELF_SIZE } from '../../src/saves/shelf';
import { statusLineOf } from '../../src/shell/layers/status';
import { winningLine } from '../support/shell';
import { draws, household } from './household';

function playing(deal = '5', moves = 3) {
  const home = household();
  const tab = home.open({ deal });
  tab.play(draws(moves));
  return { home, tab };
}

describe('one tab', () => {
  test('a crash keeps the place, the redo, the time and the mark of help', () => {
    const { home, tab } = playing();
    tab.wait(7000);
    tab.press('Alt+u');
    tab.app.session.markAssisted();
    const next = home.open();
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
    const { home, tab } = playing();
    const before = tab.view();
    tab.choose('Game', item);
    expect(tab.unfinished()).toEqual(['#5, 3 moves']);
    tab.press('Alt+u');
    expect([tab.view(), home.open().view()]).toEqual([before, before]);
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
    for (let count = 0; count < 4; count++) tab.loadSlot(1);
    tab.deal('6');
    expect(tab.unfinished()).toEqual(['#5, 3 moves']);
  });

  test('only the oldest games go, and deals that were only looked at push out none', () => {
    const { home, tab } = playing('1', 1);
    for (let deal = 2; deal <= SHELF_SIZE + 1; deal++) {
      tab.deal(String(deal));
      tab.play(['d']);
    }
    for (let deal = 500; deal < 520; deal++) home.open({ deal: String(deal) });
    tab.deal('999');
    const deals = JSON.parse(tab.exportAll()).games.map(({ deal }) => Number(deal));
    expect(deals.reverse()).toEqual(Array.from({ length: SHELF_SIZE }, (_, index) => index + 2));
  });

  test('a won game is resumed by a plain visit, but is not unfinished and does not stand in for its deal', () => {
    const home = household();
    home.open({ deal: '1' }).play(winningLine('kosynka-10').moves);
    expect(home.open().view().status).toBe('won');
    const named = home.open({ deal: '1' });
    expect(named.view().moves).toEqual([]);
    expect(named.unfinished()).toEqual([]);
  });

  test.each([
    ['{"format":"kosy', '(damaged, and kept)'],
    ['{"format":"kosynka-save","version":2}', '(from a newer version)'],
  ])('its own record %s is kept, and the player told', (text, row) => {
    const { home, tab } = playing();
    const key = `game:${tab.host.bookmark.get()}`;
    home.disk.set(key, text);
    const next = tab.reload({});
    expect(next.status()).toMatch(/could not be read/);
    next.play(['d']);
    expect(next.unfinished()).toEqual([row]);
    next.deal('6');
    expect(home.disk.get(key)).toBe(text);
  });
});

describe('several tabs', () => {
  test('three that play on in one game each reload their own', () => {
    const { home, tab } = playing();
    const tabs = [tab, home.open(), home.open()];
    for (const index of [1, 2, 0]) tabs[index].play(draws(index + 1));
    expect(tabs.map((each) => each.reload().view().moves.length)).toEqual([4, 5, 6]);
  });

  test('an idle tab that closes last does not bring back the older position', () => {
    const { home } = playing();
    const [idle, busy] = [home.open(), home.open()];
    busy.play(draws(5));
    busy.close();
    idle.close();
    expect(home.open().view().moves).toHaveLength(8);
  });

  test('a game that another tab has played on is listed', () => {
    const { home, tab } = playing();
    const other = home.open();
    tab.play(['d']);
    expect(other.unfinished()).toEqual(['#5, 4 moves']);
  });

  test.each([['Play'], ['Delete', 'Delete']])('%s in an old list spares the moves made since', (...buttons) => {
    const { home, tab } = playing();
    const other = home.open({ deal: '6' });
    other.choose('Game', 'Unfinished');
    tab.play(['d']);
    other.choose(...buttons);
    expect(other.unfinished()).toEqual(['#5, 4 moves']);
  });

  test('Undo after New Game spares another line of the same game', () => {
    const home = household();
    const first = home.open({ deal: '1' });
    first.play(['d']);
    const second = home.open();
    first.play(['d']);
    first.choose('Game', 'New Game');
    const [move] = winningLine('kosynka-10').moves.filter((each) => each !== 'd');
    second.play([move]);
    first.press('Alt+u');
    expect(JSON.parse(first.exportAll()).games.map(({ moves }) => moves)).toEqual([draws(2), ['d', move]]);
  });

  test('whatever three tabs do, each reloads its own game, and all three are there once they have closed', () => {
    const actions = [
      (tab) => tab.play(['d']),
      (tab) => tab.play(['d', 'd']),
      (tab) => tab.press('Alt+u'),
      (tab) => tab.press('Ctrl+y'),
      (tab) => tab.choose('Game', 'New Game'),
      (tab) => tab.view().moves.length > 0 && tab.choose('Game', 'Repeat Game'),
      (tab) => tab.unfinished().length > 0 && tab.choose('Game', 'Unfinished', 'Play'),
      (tab) => tab.close(),
    ];
    const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(actions.length)), { maxLength: 22, size: 'max' });
    const run = (list) => {
      const { home, tab } = playing();
      const tabs = [tab, home.open(), home.open()];
      for (const [index, action] of list) {
        const before = tabs[index].view();
        if (actions[action]) actions[action](tabs[index]);
        else {
          tabs[index] = tabs[index].reload({});
          expect(tabs[index].view()).toEqual(before);
        }
      }
      for (const each of tabs) each.close();
      const { games } = JSON.parse(home.open().exportAll());
      for (const { deal, moves } of tabs.map((each) => each.view()).filter(({ moves }) => moves.length > 0)) {
        expect(games).toContainEqual(expect.objectContaining({ deal, moves }));
      }
    };
    fc.assert(fc.property(steps, run), { seed: 1992, numRuns: 200 });
  });
});

describe('a store that fills up', () => {
  test('keeps the last state that it took, whole', () => {
    const { home, tab } = playing();
    tab.press('Alt+u');
    home.faults.full = true;
    tab.play(draws(4));
    tab.press('Alt+u');
    expect(statusLineOf(tab.app).counters).toMatch(/Not saved/);
    expect(JSON.parse(tab.exportAll()).games[0]).toMatchObject({ moves: draws(5), undone: ['d'] });
    expect(home.open().view().moves).toEqual(draws(2));
    expect(tab.errors()).toEqual(['storage-failed']);
  });

  test('gets the win, the option and the game that it refused once there is room', () => {
    const { home, tab } = playing();
    home.faults.full = true;
    tab.play(['d']);
    tab.choose('Options', 'Looks', 'Suits', 'OK');
    tab.deal('1');
    tab.play(winningLine('kosynka-10').moves);
    tab.deal('7');
    home.faults.full = false;
    tab.play(['d']);
    expect(statusLineOf(tab.app).counters).not.toMatch(/Not saved/);
    const next = home.open();
    expect(next.statistics()).toMatchObject({ played: 3, won: 1 });
    expect(next.app.options.fourColours).toBe(true);
    expect(next.unfinished()).toEqual(['#5, 4 moves']);
  });

  test("does not get a refused record over another tab's later one", () => {
    const home = household();
    const tab = home.open({ deal: '1' });
    const other = home.open();
    home.faults.full = true;
    tab.play(['d']);
    home.faults.full = false;
    other.play(winningLine('kosynka-10').moves);
    tab.close();
    expect(home.open().statistics()).toMatchObject({ played: 1, won: 1 });
  });
});
