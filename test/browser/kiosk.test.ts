import { expect, test } from 'vitest';
import { HISTORY_MS } from '../../src/scenes/history';
import { PROMPT_MS } from '../../src/scenes/prompt';
import { TITLE_MS } from '../../src/scenes/title';
import { passTime } from '../support/clock';
import { fingersOn } from '../support/finger';
import { call, clickLabels, dialogOf, pointOf, press, spoken, viewOf, waitForDialog } from '../support/player';
import { eventsOf, useVisits } from '../support/visit';

const visit = useVisits({
  'museum.html': `<!doctype html><script src="kosynka.js"></script><a href="away.html">A way out</a>
    <div style="width: 200px"><kosynka-game kiosk deal="1"></kosynka-game></div>`,
});

const KIOSK = '?kiosk&idle-seconds=30&deal=1';
const TOUCH_SCREEN = { width: 640, height: 480, hasTouch: true, isMobile: true };
const RESET_MS = 40_000;

/** Past the show and the welcome. */
async function atTable(...address) {
  const page = await visit(...address);
  await call(page, 'newGame', undefined, new URL(page.url()).searchParams.get('deal'));
  return page;
}

const leave = (page) => passTime(page, RESET_MS + 1000, 1000);
const isShowing = async (page) => (await page.$('kosynka-game >>> [aria-label^="Touch the screen"]')) !== null;
const until = (value) => expect.poll(value, { timeout: 60_000 });

test('it covers its page, takes the keys wherever the focus is, and goes full screen on the first', async () => {
  const page = await visit('museum.html', { width: 1000, height: 600 });
  expect(await (await page.$('kosynka-game')).boundingBox()).toEqual({ x: 0, y: 0, width: 1000, height: 600 });
  await page.focus('a');
  await press(page, 'x', 'Escape', 'Enter', 'Tab', 'd');
  expect((await viewOf(page)).moves).toEqual(['d', 'd']);
  const fullScreen = () => page.evaluate(() => document.fullscreenElement?.localName);
  await until(fullScreen).toBe('kosynka-game');
  await page.evaluate(() => document.exitFullscreen());
  await page.mouse.click(500, 500);
  await until(fullScreen).toBe('kosynka-game');
  expect(page.url()).toMatch(/museum\.html$/);
});

test("it refuses the browser's keys, its menu, zooming, selecting and a dropped file", async () => {
  const page = await atTable(KIOSK, TOUCH_SCREEN);
  const finger = await fingersOn(page);
  await page.evaluate(() => {
    window.seen = [];
    for (const type of ['keydown', 'contextmenu', 'wheel', 'drop']) {
      addEventListener(type, (event) => seen.push(event), { capture: true, passive: true });
    }
  });
  await press(page, 'F5', 'F11', 'F12', 'Tab', 'Escape', 'Control+o', 'Control+p', 'Control+a', 'Alt+ArrowLeft');
  await page.mouse.click(300, 400, { button: 'right' });
  await page.keyboard.down('Control');
  await page.mouse.wheel({ deltaY: -200 });
  await page.keyboard.up('Control');
  await page.$eval('kosynka-game', (game) => {
    const dataTransfer = new DataTransfer();
    game.play('d');
    dataTransfer.items.add(new File([game.save()], 'game.json'));
    game.undo();
    const drop = new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true });
    game.shadowRoot.querySelector('canvas').dispatchEvent(drop);
  });
  await Promise.all([finger.down({ x: 300, y: 380 }), finger.down({ x: 340, y: 380 }, 1)]);
  for (const reach of [60, 140, 220]) await finger.move({ x: 340 + reach, y: 380 }, 1);
  await finger.cancel();

  await until(() => page.evaluate(() => new Set(seen.map(({ type }) => type)).size)).toBe(4);
  const allowed = await page.evaluate(() => seen.filter((event) => !event.defaultPrevented).map(({ type }) => type));
  expect(allowed).toEqual([]);
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, '']);
  expect((await viewOf(page)).moves).toEqual([]);
});

test.each([
  [1920, 1080],
  [1080, 1920],
])('on a touch screen of %i by %i, Undo and Hint are written as large as the menu bar', async (width, height) => {
  const page = await atTable(KIOSK, { ...TOUCH_SCREEN, width, height });
  const letterHeights = () =>
    page.$$eval('kosynka-game >>> button:is([aria-label=Undo], [aria-label=Hint]) svg', (labels) =>
      labels.map((label) => Math.round(24 * label.getScreenCTM().d)),
    );
  // The bar's letters are 24 of the picture's pixels high, each 2.25 of the screen's.
  await until(letterHeights).toEqual([54, 54]);
});

test('it keeps the display awake, asks again when the lock is taken, and lets go when it ends', async () => {
  const page = await atTable(KIOSK, undefined, () => {
    // A browser with no display grants no lock.
    window.locks = [];
    navigator.wakeLock.request = async (type) => {
      const lock = Object.assign(new EventTarget(), { type, released: false });
      lock.release = async () => Object.assign(lock, { released: true }).dispatchEvent(new Event('release'));
      locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => locks.filter(({ released }) => !released).map(({ type }) => type));
  await press(page, 'd');
  expect(await held()).toEqual(['screen']);
  await page.evaluate(() => locks[0].release());
  expect(await held()).toEqual(['screen']);
  await page.$eval('kosynka-game', (game) => game.removeAttribute('kiosk'));
  expect(await held()).toEqual([]);
});

test('left alone it counts down, shows its scenes and a game that plays itself, and a tap brings the welcome', async () => {
  const page = await atTable(KIOSK, TOUCH_SCREEN);
  const finger = await fingersOn(page);
  await finger.play('t9-t4');
  await passTime(page, 29_000);
  expect(await dialogOf(page)).toBeNull();
  await passTime(page, 1500);
  expect(await dialogOf(page)).toMatchObject({
    title: 'Are you still there?',
    text: expect.stringContaining(' 10 seconds'),
  });
  await passTime(page, 9000);
  expect((await dialogOf(page)).text).toContain(' 1 second.');
  await passTime(page, 1000);
  expect([await eventsOf(page), await spoken(page)]).toEqual([['idle'], 'Touch the screen or press a key to play']);

  const firstFoundation = await pointOf(page, 'f1');
  const look = () =>
    page.$eval(
      'kosynka-game >>> canvas',
      (canvas, { x, y }) => {
        const { data } = canvas.getContext('2d').getImageData(x - 28, y - 38, 8 * 64 - 8, 76);
        const isWhite = (index) => data[index] > 220 && data[index + 1] > 220 && data[index + 2] > 220;
        let white = 0;
        for (let index = 0; index < data.length; index += 4) white += isWhite(index);
        return { picture: canvas.toDataURL(), whiteShare: white / (data.length / 4) };
      },
      firstFoundation,
    );
  const pictures = new Set();
  for (const ms of [PROMPT_MS, TITLE_MS, HISTORY_MS]) {
    await passTime(page, ms / 2, 2000);
    pictures.add((await look()).picture);
    await passTime(page, ms / 2, 2000);
  }
  expect(pictures.size).toBe(3);
  await passTime(page, 1000);
  expect((await look()).whiteShare).toBeLessThan(0.05);
  // Cards pile up on the foundations.
  const playOn = async () => {
    await passTime(page, 3000, 300);
    return [(await viewOf(page)).moves, (await look()).whiteShare > 0.2];
  };
  await until(playOn).toEqual([[], true]);

  await finger.tap(await pointOf(page, 's'));
  expect([(await dialogOf(page)).title, (await viewOf(page)).moves]).toEqual(['Welcome! Choose how to begin.', []]);
  expect([await eventsOf(page), page.errors]).toEqual([['idle'], []]);
});

test('a held key, Shift alone, the mouse and the wheel each end the show and make no move', async () => {
  const page = await atTable(KIOSK);
  const pack = await pointOf(page, 's');
  const ways = [
    async () => {
      for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
    },
    () => press(page, 'Shift'),
    () => press(page, 'Shift+D'),
    () => page.mouse.move(pack.x, pack.y, { steps: 2 }),
    () => page.mouse.wheel({ deltaY: 100 }),
  ];
  for (const wake of ways) {
    await press(page, 'Escape', 'd');
    await leave(page);
    expect(await isShowing(page)).toBe(true);
    await wake();
    await until(() => isShowing(page)).toBe(false);
    expect((await viewOf(page)).moves).toEqual([]);
  }
});

test('play by touch alone, and one long drag, go past the idle time with no reset', async () => {
  const page = await atTable(KIOSK, TOUCH_SCREEN);
  const finger = await fingersOn(page);
  for (let count = 0; count < 3; count++) {
    await finger.play('d');
    await passTime(page, 25_000, 1000);
  }
  const [from, to] = [await pointOf(page, 't9'), await pointOf(page, 't4')];
  await finger.down(from);
  await finger.move(to);
  await passTime(page, 10 * RESET_MS, 1000);
  await finger.lift(to);
  await passTime(page, 25_000, 1000);
  expect([await eventsOf(page), await dialogOf(page)]).toEqual([[], null]);
  expect((await viewOf(page)).moves).toEqual(['d', 'd', 'd', 't9-t4']);
});

test("a visitor saves with no typing; afterwards their data is gone and the operator's settings are back", async () => {
  const setUp = await visit('');
  await clickLabels(setUp, 'Options', '9 columns');
  await setUp.close();

  const page = await atTable('?kiosk&idle-seconds=30');
  const ticked = async () => {
    await press(page, 'F10', 'ArrowRight', 'Enter');
    const items = await page.$$eval('kosynka-game >>> [aria-checked=true]', (all) => all.map((item) => item.ariaLabel));
    await press(page, 'Escape');
    return items;
  };
  const tickedBefore = await ticked();
  expect(tickedBefore).toEqual(expect.arrayContaining(['9 columns']));
  await press(page, 'd', 'F2');
  await clickLabels(page, 'Save');
  expect(await page.$eval('kosynka-game >>> input', (field) => field.inputMode)).toBe('none');
  await press(page, 'Enter');
  expect(await spoken(page)).toBe('Saved in slot 1. Games are kept for this visit only.');
  await clickLabels(page, 'Options', 'Forty', 'Options', 'Language', 'Русский', 'OK');
  expect(await ticked()).not.toEqual(tickedBefore);

  await leave(page);
  await press(page, 'x', 'Escape');
  expect(await ticked()).toEqual(tickedBefore);
  expect((await viewOf(page)).variant).toBe('kosynka-9');
  await press(page, 'F3');
  expect((await waitForDialog(page, 'Load game')).rows.filter((row) => !row.endsWith('(empty)'))).toEqual([]);

  const staff = await visit('');
  await press(staff, 'F3');
  expect((await waitForDialog(staff, 'Load game')).rows.filter((row) => !row.endsWith('(empty)'))).toEqual([]);
  expect((await viewOf(staff)).variant).toBe('kosynka-9');
});
