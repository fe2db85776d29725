// What a keeper chooses for the first look: `start="title"`, `width` and `height`.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { call, nextFrame, openGame, press, viewOf, waitForNode, whenReady } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { clickPack, coloursShown, hostPage, seen, takeEvents, until, watch } from '../support/watch';

let site;
let context;

beforeAll(async () => {
  site = await serveSite();
});
afterEach(() => context?.close());
afterAll(() => site?.close());

function watchWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.kinds = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    kinds.add(kind);
    return getContext.call(this, kind, ...rest);
  };
}

async function visit(address: string, body = '') {
  site.pages['host.html'] = hostPage(body);
  context = await borrowBrowser();
  return openGame(context, site.url + address, async (page) => {
    await watch(page);
    await page.evaluateOnNewDocument(watchWebGl);
  });
}

const tracesOf = (page) =>
  page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
  ]);

const buttonsOf = (page) => page.$$eval('kosynka-game >>> [role=button]', (all) => all.map((node) => node.ariaLabel));
const waitForTable = (page) => waitForNode(page, '[aria-label="Card table"]');
const TITLED = '<kosynka-game start="title" monitor="crt" width="400"></kosynka-game><p style="height: 3000px">';

test('the title stores nothing, starts nothing and takes no key; Play begins the game, and later resumes it', async () => {
  const page = await visit('host.html', TITLED);
  expect([await buttonsOf(page), (await coloursShown(page)) > 10]).toEqual([['Play'], true]);
  await page.focus('kosynka-game');
  await press(page, 'd', 'h', 'F10', 'ArrowDown');
  await until(page, () => scrollY > 0);
  await page.mouse.move(100, 100);
  await nextFrame(page);
  expect([(await viewOf(page)).moves, await buttonsOf(page), await tracesOf(page)]).toEqual([[], ['Play'], []]);
  const started = [await seen(page, 'workers'), await seen(page, 'contexts'), await page.evaluate(() => [...kinds])];
  expect(started).toEqual([[], [], ['2d']]);

  await press(page, 'Enter');
  await waitForTable(page);
  await until(page, () => kinds.size > 1);
  await press(page, 'd');
  const played = await viewOf(page);
  expect(played.moves).toEqual(['d']);

  await page.reload();
  await whenReady(page);
  await page.click('kosynka-game');
  await expect.poll(() => viewOf(page), { timeout: 60_000 }).toEqual(played);
  await until(page, () => window.seen.events.length > 0);
  expect((await takeEvents(page)).at(-1)).toMatchObject({ name: 'change', cause: 'load', view: played });
  expect(page.errors).toEqual([]);
});

test('a start at DOS stores and starts nothing, and a key that skips it is still the page’s', async () => {
  const page = await visit('host.html', TITLED.replace('"title"', '"dos"'));
  // Paused, so that a slow machine cannot come to the title by itself.
  await call(page, 'pause');
  expect(await buttonsOf(page)).toEqual(['DOS is starting. Skip to the title']);
  await page.focus('kosynka-game');
  await page.evaluate(() =>
    addEventListener('keydown', (event) => Object.assign(window, { isLeft: !event.defaultPrevented })),
  );
  await press(page, 'ArrowDown');
  expect(await page.evaluate(() => window.isLeft)).toBe(true);
  const started = [await seen(page, 'workers'), await seen(page, 'contexts'), await page.evaluate(() => [...kinds])];
  expect([await buttonsOf(page), await tracesOf(page), started]).toEqual([['Play'], [], [[], [], ['2d']]]);
  await press(page, 'Enter');
  await waitForTable(page);
  expect(page.errors).toEqual([]);
});

test("a script's move is made at once behind the title, which then goes; a refused one leaves it", async () => {
  const page = await visit('host.html', TITLED);
  await call(page, 'setAttribute', 'deal', '1');
  await page.$eval('kosynka-game', (game) => document.body.prepend(game));
  expect([(await call(page, 'play', 't1-f1')).ok, await buttonsOf(page)]).toEqual([false, ['Play']]);
  const moves = await page.$eval('kosynka-game', (game) => game.play('d') && game.play('t9-t4').value.moves);
  expect(moves).toEqual(['d', 't9-t4']);
  await waitForTable(page);
  await clickPack(page);
  expect(await viewOf(page)).toMatchObject({ deal: '1', moves: ['d', 't9-t4', 'd'] });
});

test("on the game's own page, the offline copy waits for Play too", async () => {
  const page = await visit('?start=title&variant=kosynka-9&deal=1');
  await expect.poll(() => coloursShown(page), { timeout: 60_000 }).toBeGreaterThan(10);
  expect(await tracesOf(page)).toEqual([]);
  await page.click('kosynka-game');
  await expect.poll(() => viewOf(page), { timeout: 60_000 }).toMatchObject({ variant: 'kosynka-9', deal: '1' });
  await until(page, () => navigator.serviceWorker.getRegistration());
});

test("width and height size it as they would an iframe, and the host's CSS wins", async () => {
  const page = await visit(
    'host.html',
    `<style>* { margin: 0 } .own { width: 200px }</style><div style="width: 700px">
     <kosynka-game width="400" height="350"></kosynka-game><kosynka-game width="400"></kosynka-game>
     <kosynka-game height="150"></kosynka-game><kosynka-game width="50%"></kosynka-game>
     <kosynka-game width="400" class="own"></kosynka-game><kosynka-game width="wide"></kosynka-game>`,
  );
  const sizes = () =>
    page.$$eval('kosynka-game', (all) => all.map((game) => `${game.offsetWidth}x${game.offsetHeight}`));
  expect(await sizes()).toEqual(['400x350', '400x300', '200x150', '350x263', '200x150', '700x525']);
  await until(page, () => window.seen.events.some(({ code }) => code === 'bad-width'));
  await call(page, 'removeAttribute', 'height');
  await call(page, 'setAttribute', 'width', '320');
  expect((await sizes())[0]).toBe('320x240');
  await page.goto(`${site.url}?width=480`);
  await whenReady(page);
  expect(await sizes()).toEqual(['480x360']);
});
