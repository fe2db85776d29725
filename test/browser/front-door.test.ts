// The title of a first visit: as a plain picture before the game arrives, and where it must not show.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { UPRIGHT } from '../support/finger';
import { call, clickLabels, onGame, press, viewOf, waitForNode } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { hostPage } from '../support/watch';

const DOOR = '[role=dialog] [role=button]';
const TABLE = '[aria-label="Card table"]';

let site;
let context;
let errors;

beforeAll(async () => {
  site = await serveSite({
    headers: { 'content-security-policy': "default-src 'self'" },
    pages: {
      'element.html': hostPage('<kosynka-game></kosynka-game>'),
      'framed.html': '<!doctype html><link rel="icon" href="icon-192.png"><iframe src="index.html"></iframe>',
    },
  });
});
beforeEach(async () => {
  context = await borrowBrowser();
  errors = [];
});
afterEach(() => context.close());
afterAll(() => site.close());

/** Opens the address with the game's script held back until `release`. By then title.js has run. */
async function arrive(address: string, viewport = { width: 800, height: 600 }) {
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const held = new Promise((resolve) => {
    page.on('request', (request) => (request.url().includes('first.js') ? resolve(request) : request.continue()));
  });
  await page.setViewport(viewport);
  await page.setBypassServiceWorker(true);
  await page.setRequestInterception(true);
  const loaded = page.goto(site.url + address);
  const request = await held;
  const frame = request.frame();
  await frame.waitForFunction(() => document.adoptedStyleSheets.length > 0, { polling: 20 });
  const picture = await frame.$eval('img', async (image) => {
    if (image.hidden) return undefined;
    await image.decode();
    return { name: image.currentSrc.split('/').at(-1), box: image.getBoundingClientRect().toJSON() };
  });
  return { page, frame, picture, release: () => Promise.all([request.continue(), loaded]) };
}

test('a first visit has the picture before the game, then the same title in its place; a second has neither', async () => {
  const { page, picture, release } = await arrive('?utm_source=friend');
  expect(picture.name).toBe('title-wide-en.png');
  await release();
  await waitForNode(page, DOOR);
  const canvas = await onGame(page, (game) => game.shadowRoot.querySelector('canvas').getBoundingClientRect().toJSON());
  expect([canvas, await page.$('img')]).toEqual([picture.box, null]);
  await clickLabels(page, 'Play');
  await press(page, 'd');
  const played = await viewOf(page);
  await page.close();

  const later = await arrive('');
  expect(later.picture).toBeUndefined();
  await later.release();
  await waitForNode(later.page, TABLE);
  await onGame(later.page, (game) => game.ready);
  expect([played.moves, await viewOf(later.page), errors]).toEqual([['d'], played, []]);
});

test("a tap on an upright phone's Russian picture is not lost, and a further one plays no card", async () => {
  const { page, picture, release } = await arrive('?lang=ru', UPRIGHT);
  expect(picture.name).toBe('title-upright-ru.png');
  const { x, y, width } = picture.box;
  for (const _ of [1, 2, 3]) await page.touchscreen.tap(x + (128 * width) / 480, y + (592 * width) / 480);
  await release();
  await waitForNode(page, '[role=paragraph]', 'Шаг 1 из 7');
  expect([(await viewOf(page)).moves, errors]).toEqual([[], []]);
});

test('keys that come early are not lost', async () => {
  const { page, release } = await arrive('');
  await press(page, 'ArrowRight', 'Enter', 'd');
  await release();
  await waitForNode(page, TABLE);
  expect(await viewOf(page)).toMatchObject({ deal: expect.stringMatching(/^20\d{8}$/), moves: [] });
});

test.each(['?start=table', '?deal=1', '?variant=kosynka-9', '?no-storage', '#kosynka=kosynka-9.1', 'framed.html'])(
  '%s opens on the table, and the picture never shows',
  async (address) => {
    const { frame, picture, release } = await arrive(address);
    expect(picture).toBeUndefined();
    await release();
    await waitForNode(frame, TABLE);
    expect(errors).toEqual([]);
  },
);

test("an element on a host's page opens on the table, and kosynka.html on the title", async () => {
  const page = await context.newPage();
  await page.goto(`${site.url}element.html`);
  await waitForNode(page, TABLE);
  const single = await serveSite({ pages: { 'index.html': readFileSync('dist/kosynka.html', 'utf8') } });
  await page.goto(single.url);
  await waitForNode(page, DOOR).finally(single.close);
});

test("a script's move is made at once behind the title, which then goes", async () => {
  const { page, release } = await arrive('');
  await release();
  await waitForNode(page, DOOR);
  expect(await call(page, 'play', 'd')).toMatchObject({ ok: true, value: { moves: ['d'] } });
  await waitForNode(page, TABLE);
});
