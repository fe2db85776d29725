import { expect, test } from 'vitest';
import { MOVE_LIMIT } from '../../src/core/game';
import { lookAt, reload, saveAs, slotNames, storedRecords, useProfile } from '../saves/browser-profile';
import { draws, fixture } from '../saves/tabs';
import {
  call,
  clickLabels,
  dialogOf,
  dragMove,
  playByScript,
  press,
  viewOf,
  waitForDialog,
  waitForNode,
  waitForSpeech,
} from '../support/player';
import { winningLine } from '../support/shell';

const profile = useProfile({ 'blank.html': '<title>Blank</title>' });
const { moves: win } = winningLine('kosynka-10');

async function store(records: Record<string, string>) {
  const page = await profile.context.newPage();
  await page.goto(`${profile.site.url}blank.html`);
  await page.evaluate((all) => void Object.assign(localStorage, all), records);
  await page.close();
}

const listenToErrors = (page) =>
  page.evaluateOnNewDocument(() => {
    window.reported = [];
    addEventListener('kosynka-error', ({ detail }) => reported.push(detail.code));
  });

function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (localStorage.f0) throw new DOMException('The quota is used up', 'QuotaExceededError');
    return put.apply(this, values);
  };
  for (let size = 2 ** 22, index = 0; size >= 1; index++) {
    try {
      localStorage.setItem(`f${index}`, 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

async function expectFileInPlaceOfSlot(page, moves: string[]) {
  await saveAs(page, 'Lost');
  expect((await waitForDialog(page, 'Not saved')).text).toContain('full or blocked');
  await clickLabels(page, 'Export game');
  expect((await profile.downloaded(/\.json$/)).json.moves).toEqual(moves);
  expect(await slotNames(page)).toEqual([]);
  expect(await page.evaluate(() => reported)).toEqual(['storage-failed']);
}

test('a reload, and a tab closed straight after a move, resume exactly there, with the options', async () => {
  const page = await profile.open();
  await clickLabels(page, 'Options', 'Forty Thieves');
  for (const move of draws(3)) await dragMove(page, move);
  await press(page, 'Alt+u');
  const before = await viewOf(page);
  await reload(page);
  expect(await viewOf(page)).toEqual(before);
  await press(page, 'Control+y');
  await dragMove(page, 'd');
  await page.close();
  const next = await profile.open();
  expect(await viewOf(next)).toMatchObject({ deal: before.deal, moves: draws(4) });
  await press(next, 'Alt+g', 'n');
  expect(await viewOf(next)).toMatchObject({ variant: 'forty-thieves', moves: [] });
});

test("two tabs lose none of each other's slots, statistics or games", async () => {
  const tabs = [await profile.open(), await profile.open()];
  for (const [index, tab] of tabs.entries()) {
    await tab.bringToFront();
    await call(tab, 'newGame', 'kosynka-10', '1');
    await playByScript(tab, win);
    await call(tab, 'newGame', 'kosynka-9', `${index + 5}`);
    await playByScript(tab, draws(index + 1));
    await saveAs(tab, `Tab ${index}`);
    await waitForSpeech(tab, /Saved in slot/);
  }
  for (const [index, tab] of tabs.entries()) {
    await tab.bringToFront();
    await reload(tab);
    expect(await viewOf(tab)).toMatchObject({ deal: `${index + 5}`, moves: draws(index + 1) });
  }
  for (const tab of tabs) await tab.close();
  const page = await profile.open('?deal=99');
  expect(await slotNames(page)).toEqual(['1 Tab 0', '2 Tab 1']);
  expect((await lookAt(page, 'Statistics')).text).toContain('Whole games: played 2, won 0');
  expect((await lookAt(page, 'Games')).rows.map((row) => /#\d+/.exec(row)[0])).toEqual(['#99', '#6', '#5', '#1', '#1']);
});

test('a win counts once through undo, a slot and a reload', async () => {
  const page = await profile.open('?deal=1');
  await playByScript(page, win.slice(0, -1));
  await saveAs(page, 'Nearly');
  await playByScript(page, win.slice(-1));
  await reload(page);
  await press(page, 'Alt+u');
  await dragMove(page, win.at(-1));
  await reload(page);
  await press(page, 'F3', 'Enter');
  await playByScript(page, win.slice(-1));
  await reload(page);
  expect((await lookAt(page, 'Statistics')).text).toContain('Whole games: played 1, won 1');
});

test('the clock stops while the page is hidden, and a reload keeps its time', async () => {
  const page = await profile.open('', (opening) =>
    opening.evaluateOnNewDocument(() => {
      const now = performance.now.bind(performance);
      window.skipped = 0;
      performance.now = () => now() + skipped;
    }),
  );
  const skipHours = (hours: number) =>
    page.evaluate((ms) => {
      skipped += ms;
    }, hours * 3_600_000);
  await dragMove(page, 'd');
  await skipHours(1);
  await (await profile.context.newPage()).bringToFront();
  await page.waitForFunction(() => document.hidden, { polling: 20 });
  await skipHours(10);
  await page.bringToFront();
  await page.waitForFunction(() => !document.hidden);
  await dragMove(page, 'd');
  await skipHours(2);
  await reload(page);
  expect(Math.floor(JSON.parse(await call(page, 'save')).seconds / 3600)).toBe(3);
});

test('full storage: the game plays on, says so once, offers the file, and catches up when there is room', async () => {
  const page = await profile.open('?deal=5', listenToErrors);
  await dragMove(page, 'd');
  await page.evaluate(fillStorage);
  await playByScript(page, draws(20));
  await waitForNode(page, '[role=paragraph]', 'Not saved');
  await expectFileInPlaceOfSlot(page, draws(21));
  await page.evaluate(() => localStorage.removeItem('f0'));
  await reload(page);
  expect((await viewOf(page)).moves).toEqual(draws(21));
});

test('storage that throws at a touch: the game plays on, says so once, and offers the file', async () => {
  const page = await profile.open('', async (opening) => {
    await listenToErrors(opening);
    await opening.evaluateOnNewDocument(() => {
      const get = () => {
        throw new DOMException('Access is denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
    });
  });
  await waitForNode(page, '[role=paragraph]', 'cannot keep games');
  for (const move of draws(2)) await dragMove(page, move);
  await expectFileInPlaceOfSlot(page, draws(2));
});

test('a database that another tab holds locked is reported, and has the moves once it is free', async () => {
  const page = await profile.open('?deal=5');
  await playByScript(page, draws(1));
  const holder = await profile.context.newPage();
  await holder.goto(`${profile.site.url}blank.html`);
  await holder.evaluate(
    () =>
      new Promise((locked) => {
        indexedDB.open('kosynka:kosynka').onsuccess = ({ target }) => {
          const store = target.result.transaction('records', 'readwrite').objectStore('records');
          const hold = () => {
            store.count().onsuccess = () => locked(hold());
          };
          hold();
        };
      }),
  );
  await page.bringToFront();
  await playByScript(page, draws(1));
  await clickLabels(page, 'Game', 'Statistics');
  expect((await waitForDialog(page, 'Not read')).text).toContain('other tabs');
  await holder.close();
  await press(page, 'Escape');
  expect((await lookAt(page, 'Games')).rows).toEqual([expect.stringContaining('#5, 2 moves')]);
});

test("once the site's data is cleared, an open tab stores its games and slots again", async () => {
  const page = await profile.open('?deal=5');
  await playByScript(page, draws(2));
  await saveAs(page, 'Mine');
  await waitForSpeech(page, /Saved in slot/);
  await call(page, 'newGame', 'kosynka-10', '6');
  await playByScript(page, draws(3));
  await lookAt(page, 'Games');
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
  await call(page, 'undo');
  await lookAt(page, 'Games');
  await page.close();
  const next = await profile.open();
  expect(await slotNames(next)).toEqual(['1 Mine']);
  expect((await lookAt(next, 'Games')).rows.map((row) => /#.*?moves/.exec(row)[0])).toEqual([
    '#6, 2 moves',
    '#5, 2 moves',
  ]);
});

test("version 1's records open, beside a damaged slot and a newer version's data, which are kept", async () => {
  const unreadable = {
    'kosynka:kosynka:slot:2': '{"format":"kosynka-save","vers',
    'kosynka:kosynka:slot:3': '{"format":"kosynka-save","version":2}',
    'kosynka:kosynka:game:later': '{"format":"kosynka-save","version":2}',
    'kosynka:kosynka:result:later': '{"version":2}',
    'kosynka:kosynka:option:back': 'palekh',
    'kosynka:kosynka:trophy:1': 'gold',
  };
  await store({ ...JSON.parse(fixture('storage.json')), ...unreadable });
  const page = await profile.open();
  expect(await viewOf(page)).toMatchObject({ variant: 'kosynka-9', deal: '1', waste: ['TH'] });
  expect(await slotNames(page)).toEqual(['1 Бабушкина & <b>', '2 (damaged', '3 (from a newer version)', '10 Sunday']);
  await clickLabels(page, 'Game', 'Save game', '2 ', 'Save');
  expect((await dialogOf(page)).text).toMatch(/cut short.*It is kept/s);
  await clickLabels(page, 'Close', '3 ', 'Save');
  expect((await dialogOf(page)).text).toMatch(/newer version.*It is kept/s);
  await clickLabels(page, 'Close', 'Cancel', 'Game', 'Load game', '1 ', 'Load');
  expect(await viewOf(page)).toMatchObject({ deal: '12345678901234567890' });
  await dragMove(page, 'd');
  await reload(page);
  expect(await storedRecords(page)).toMatchObject(unreadable);
});

test('the longest game fits in a slot and in the autosave', async () => {
  const page = await profile.open();
  const count = () => page.$eval('kosynka-game', (game) => game.view().moves.length);
  await page.$eval(
    'kosynka-game',
    (game, length) => {
      const moves = Array.from({ length }, (_, made) => (made % 50 === 49 ? 'r' : 'd'));
      game.load(JSON.stringify({ format: 'kosynka-save', version: 1, variant: 'kosynka-10', deal: '1', moves }));
    },
    MOVE_LIMIT,
  );
  await saveAs(page, 'Long');
  await reload(page);
  expect(await count()).toBe(MOVE_LIMIT);
  await press(page, 'Alt+u', 'F3', 'Enter');
  expect(await count()).toBe(MOVE_LIMIT);
  expect(await dialogOf(page)).toBeNull();
});
