import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { PALETTE_NAMES, PALETTES } from '../../src/gfx/palettes';
import { newGame, view } from '../../src/index';
import { call, nextFrame, openGame, viewOf, whenReady } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { clickPack, expectSound, hostPage, takeEvents, until, watch } from '../support/watch';

let browser;
let site;
let page;

beforeAll(async () => {
  [browser, site] = await Promise.all([borrowBrowser(), serveSite()]);
  site.pages['host.html'] = hostPage('<kosynka-game no-storage></kosynka-game>');
  page = await openGame(browser, `${site.url}host.html`, watch);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));
afterEach(() => expect(page.errors.splice(0)).toEqual([]));

async function show(attributes: string) {
  await page.evaluate((text) => {
    document.body.innerHTML = `<kosynka-game style="width: 700px" ${text}></kosynka-game>`;
  }, attributes);
  await whenReady(page);
}

const set = (name: string, value: string) => call(page, 'setAttribute', name, value);
const language = (where = page) => where.$eval('kosynka-game >>> [role=application]', (root) => root.lang);
const canvasWidth = (where = page) => where.$eval('kosynka-game >>> canvas', (canvas) => canvas.clientWidth);
const storedNames = () => page.evaluate(() => [...new Set(Object.keys(localStorage).map((key) => key.split(':')[1]))]);

async function screenshot(where = page) {
  const encoded = await where.$eval('kosynka-game', async (game) =>
    btoa(Array.from(await (await game.screenshot()).bytes(), (byte) => String.fromCharCode(byte)).join('')),
  );
  return PNG.sync.read(Buffer.from(encoded, 'base64'));
}

async function paletteShown(where = page) {
  const colours = [...new Set(new Uint32Array(Uint8Array.from((await screenshot(where)).data).buffer))];
  const isIn = (name) => (colour) =>
    PALETTES[name].some(([r, g, b]) => (colour & 0xffffff) === (r | (g << 8) | (b << 16)));
  return PALETTE_NAMES.find((name) => colours.every(isIn(name)));
}

beforeEach(async () => {
  await page.evaluate(() => document.body.replaceChildren());
  const client = await page.createCDPSession();
  await client.send('Storage.clearDataForOrigin', { origin: site.origin, storageTypes: 'indexeddb' });
  await page.evaluate(() => localStorage.clear());
  await takeEvents(page);
});

test('hold from the start, and again when changed', async () => {
  await show('variant="forty-thieves" deal="617" lang="ru" palette="amber" scaling="fill"');
  expect(await viewOf(page)).toEqual(view(newGame('forty-thieves', '617')));
  expect([await language(), await paletteShown(), await canvasWidth()]).toEqual(['ru', 'amber', 700]);

  const changes = {
    variant: 'kosynka-9',
    deal: '99999999999999999999',
    lang: 'en',
    palette: 'ega',
    scaling: 'sharp',
  };
  for (const [name, value] of Object.entries(changes)) await set(name, value);
  await nextFrame(page);
  expect(await viewOf(page)).toEqual(view(newGame('kosynka-9', changes.deal)));
  expect([await language(), await paletteShown(), await canvasWidth()]).toEqual(['en', 'ega', 640]);

  await call(page, 'removeAttribute', 'palette');
  await call(page, 'removeAttribute', 'deal');
  expect([await paletteShown(), (await viewOf(page)).deal]).toEqual(['vga', changes.deal]);
});

test('have defaults, and the language is that of the page around', async () => {
  await page.evaluate(() => {
    document.body.innerHTML = '<div lang="ru-RU" style="width: 400px"><kosynka-game></kosynka-game></div>';
  });
  await whenReady(page);
  expect([(await viewOf(page)).variant, await language(), await storedNames()]).toEqual([
    'kosynka-10',
    'ru',
    ['kosynka'],
  ]);
  expect(await page.$eval('kosynka-game', (game) => game.clientHeight)).toBe(300);
});

const BAD = {
  variant: 'spider',
  lang: 'xx',
  palette: 'cga',
  scaling: 'big',
  monitor: 'plasma',
  mode: '1995',
  deal: '0',
  storage: ' ',
  'idle-seconds': '-1',
};
const faults = Object.keys(BAD).map((name) => ({ name: 'error', code: `bad-${name}`, message: expect.any(String) }));

test('report a bad value, at the start or later, and fall back', async () => {
  await show(
    Object.entries(BAD)
      .map(([name, value]) => `${name}="${value}"`)
      .join(' '),
  );
  const events = await takeEvents(page);
  expect(events).toEqual(faults);
  expect(events[0].message).toContain('spider');
  expect([(await viewOf(page)).variant, await language(), await paletteShown()]).toEqual(['kosynka-10', 'en', 'vga']);

  await show('deal="5" palette="green"');
  await call(page, 'play', 'd');
  await takeEvents(page);
  for (const [name, value] of Object.entries(BAD)) await set(name, value);
  expect(await takeEvents(page)).toEqual(faults);
  expect([await viewOf(page), await paletteShown()]).toMatchObject([{ deal: '5', moves: ['d'] }, 'vga']);
});

test('resume the game that they name, from the storage that they name', async () => {
  await show('deal="7" storage="hall"');
  await call(page, 'play', 'd');
  await set('deal', '8');
  await set('deal', '7');
  expect((await viewOf(page)).moves).toEqual(['d']);
  await show('deal="7" storage="foyer"');
  expect((await viewOf(page)).moves).toEqual([]);
  await set('storage', 'hall');
  expect((await viewOf(page)).moves).toEqual(['d']);
  expect((await storedNames()).sort()).toEqual(['foyer', 'hall']);
});

test('no-storage stores nothing, until it is taken off', async () => {
  await page.evaluate(() => sessionStorage.clear());
  await show('no-storage');
  await call(page, 'play', 'd');
  const keys = await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
  // The elements of the test before may still be finishing a commit.
  expect(keys.filter((key) => !/:(hall|foyer):/.test(key))).toEqual([]);
  await call(page, 'removeAttribute', 'no-storage');
  await show('');
  expect((await viewOf(page)).moves).toEqual(['d']);
});

test('muted keeps it silent, until it is taken off', async () => {
  await show('muted');
  const contexts = () => page.evaluate(() => [window.seen.contexts.length, window.seen.sounds]);
  const before = await contexts();
  for (let draws = 0; draws < 5; draws++) await clickPack(page).then(() => nextFrame(page));
  expect(await contexts()).toEqual(before);
  await call(page, 'removeAttribute', 'muted');
  await expectSound(page);
});

test('kiosk fills the window, and idle-seconds takes effect when changed', async () => {
  await show('no-storage');
  await set('kiosk', '');
  expect(await page.$eval('kosynka-game', (game) => [game.clientWidth, game.clientHeight])).toEqual([800, 600]);
  await call(page, 'play', 'd');
  await set('idle-seconds', '1');
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + skipped;
    // Half a minute at most, which the default would outlast.
    window.skip = () => {
      skipped = Math.min(skipped + 2000, 30_000);
      document.querySelector('kosynka-game').save();
    };
  });
  await until(page, () => window.skip() || window.seen.events.some(({ name }) => name === 'idle'));
  await call(page, 'removeAttribute', 'kiosk');
  expect(await page.$eval('kosynka-game', (game) => game.clientWidth)).toBe(700);
});

test('are parameters of the page too', async () => {
  const query = 'variant=kosynka-9&deal=3&lang=ru&palette=green&scaling=fill&muted&storage=url&idle-seconds=9';
  const own = await openGame(browser, `${site.url}?${query}&kiosk=0&no-storage=false`, watch);
  const flags = () =>
    own.$eval('kosynka-game', (game) => ['muted', 'kiosk', 'no-storage'].filter((name) => game.hasAttribute(name)));
  expect(await viewOf(own)).toEqual(view(newGame('kosynka-9', '3')));
  expect([await language(own), await paletteShown(own), await canvasWidth(own)]).toEqual(['ru', 'green', 800]);
  expect([await flags(), await call(own, 'getAttribute', 'idle-seconds')]).toEqual([['muted'], '9']);
  expect(await own.evaluate(() => [document.activeElement.localName, Object.keys(localStorage)[0]])).toEqual([
    'kosynka-game',
    expect.stringContaining(':url:'),
  ]);

  await own.goto(`${site.url}index.html?${new URLSearchParams(BAD)}&kiosk=1&no-storage&muted=false`);
  await whenReady(own);
  expect([await takeEvents(own), await flags(), own.errors]).toEqual([faults, ['kiosk', 'no-storage'], []]);
  await own.close();
  await page.bringToFront();
});

test('screenshot is the framebuffer, whatever the size on the page', async () => {
  await show('scaling="fill"');
  expect(await screenshot()).toMatchObject({ width: 640, height: 480 });
});
