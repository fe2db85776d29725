import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { call, nextFrame, openGame, press, viewOf, whenReady } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { askHint, clickPack, coloursShown, expectSound, hostPage, seen, until, watch } from '../support/watch';

const GAME = '<kosynka-game deal="1" no-storage style="width: 640px"></kosynka-game>';

let browser;
let games;
let host;
let page;

beforeAll(async () => {
  [browser, games, host] = await Promise.all([borrowBrowser(), serveSite(), serveSite()]);
});
afterAll(() => Promise.all([browser?.close(), games?.close(), host?.close()]));
afterEach(async () => {
  expect(page.errors).toEqual([]);
  await page.close();
});

/** The script comes from the other origin. */
async function visit(body: string, prepare = watch) {
  host.pages['host.html'] = hostPage(body, `${games.url}kosynka.js`);
  page = await openGame(browser, `${host.url}host.html`, prepare);
}

const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.localName);

test('it takes no focus, and keys only while it has the focus', async () => {
  await visit(`<input id="before" autofocus>${GAME}<input id="after"><div style="height: 3000px"></div>`);
  await page.focus('#before');
  await page.evaluate((game) => document.body.insertAdjacentHTML('beforeend', game), GAME);
  await page.evaluate(() => document.body.lastElementChild.ready.then(() => document.body.lastElementChild.remove()));
  await call(page, 'newGame', 'kosynka-10', '2');
  await call(page, 'play', 'd');
  await press(page, 'h', 'Alt+u', 'Space');
  expect([await focused(), await page.$eval('#before', (input) => input.value)]).toEqual(['before', 'h ']);
  expect((await viewOf(page)).moves).toEqual(['d']);

  await press(page, 'Tab');
  expect(await focused()).toBe('kosynka-game');
  await page.evaluate(() => {
    window.keys = [];
    addEventListener('keydown', (event) => window.keys.push(event), true);
  });
  await press(page, 'Alt+u');
  expect((await viewOf(page)).moves).toEqual([]);
  await press(page, 'ArrowDown', 'PageDown', 'End', 'Space', 'Home', 'PageUp', 'ArrowUp');
  const leftToBrowser = () => window.keys.filter((key) => !key.defaultPrevented && key.key !== 'Alt').length;
  expect([await page.evaluate(leftToBrowser), await page.evaluate(() => scrollY)]).toEqual([0, 0]);

  await press(page, 'Tab');
  expect(await focused()).toBe('after');
  await press(page, 'Shift+Tab', 'ArrowLeft', 'Shift+Tab');
  expect(await focused()).toBe('before');
  await press(page, 'Tab', 'F10', 'Tab');
  expect(await focused()).toBe('after');
  await call(page, 'play', 'd');
  await page.evaluate(() => document.activeElement.blur());
  await press(page, 'PageDown');
  await until(page, () => scrollY > 0);
});

test('the styles of the host do not reach in', async () => {
  await visit(`${GAME}`);
  const before = await (await page.$('kosynka-game')).screenshot({ encoding: 'base64' });
  await page.addStyleTag({
    content: `html { font: 60px/3 serif; letter-spacing: 1em; text-align: right; direction: rtl; color: red; cursor: wait }
      div, canvas, input, .root, .frame, [role] { display: none !important; padding: 40px !important }
      kosynka-game { writing-mode: vertical-rl; image-rendering: auto; text-indent: 5em; white-space: pre }`,
  });
  await nextFrame(page);
  expect((await (await page.$('kosynka-game')).screenshot({ encoding: 'base64' })) === before).toBe(true);
  await clickPack(page);
});

test('nothing leaks out: no global, style, request or service worker, and no sound before the first input', async () => {
  const requests = [];
  const snapshot = () => [window, Object.prototype, Array.prototype].flatMap(Reflect.ownKeys).map(String).sort();
  await visit(GAME, async (opened) => {
    await watch(opened);
    await opened.evaluateOnNewDocument(`Object.defineProperty(document, 'namesBefore', { value: (${snapshot})() })`);
    opened.on('request', (request) => requests.push(request.url()));
  });
  await call(page, 'newGame', 'kosynka-10', '1');
  await call(page, 'play', 'd');
  await page.mouse.move(100, 100);
  await nextFrame(page);
  expect(await seen(page, 'contexts')).toEqual([]);
  await expectSound(page);
  await askHint(page);
  expect(await seen(page, 'answers')).toBeGreaterThan(0);

  const namesBefore = await page.evaluate(() => document.namesBefore);
  const added = (await page.evaluate(snapshot)).filter((name) => !namesBefore.includes(name));
  expect(added.filter((name) => !/^(__ariaQuerySelector|puppeteer_)/.test(name))).toEqual([]);
  const traces = await page.evaluate(async () => [
    document.title,
    document.styleSheets.length + document.adoptedStyleSheets.length,
    [...document.querySelectorAll('*')].map(({ localName }) => localName).join(' '),
    await navigator.serviceWorker.getRegistrations(),
    await caches.keys(),
    document.cookie,
  ]);
  expect(traces).toEqual(['Host', 0, 'html head title link script body kosynka-game', [], [], '']);
  const own = [`${host.url}host.html`, `${host.url}icon-192.png`, `${games.url}kosynka.js`];
  expect(requests.filter((url) => !own.includes(url) && !/^(blob|data):/.test(url))).toEqual([]);
});

test("several games share a page with a second copy of the script, and with the host's own PixiJS and howler", async () => {
  host.pages['pixi.js'] = readFileSync('node_modules/pixi.js/dist/pixi.min.js', 'utf8');
  host.pages['howler.js'] = readFileSync('node_modules/howler/dist/howler.min.js', 'utf8');
  host.pages['host.html'] = hostPage(
    `<script src="howler.js"></script>
     <script>const theirs = [PIXI, Howl, Howler, Sound]; Howler.volume(0.25); const context = Howler.ctx</script>
     <script src="${games.url}kosynka.js"></script>
     <kosynka-game id="a" deal="1" storage="a" style="width: 320px"></kosynka-game>
     <kosynka-game id="b" deal="2" storage="b" style="width: 320px"></kosynka-game>
     <script src="kosynka.js"></script>`,
    'pixi.js',
  );
  page = await openGame(browser, `${host.url}host.html`, watch);
  await expectSound(page);
  await clickPack(page, page, '#b');
  await clickPack(page, page, '#b');
  await press(page, 'Alt+u');
  const views = await page.$$eval('kosynka-game', (all) => all.map((game) => game.view()));
  expect(views).toMatchObject([
    { deal: '1', moves: [] },
    { deal: '2', moves: ['d'] },
  ]);

  await page.$eval('#a', (game) => game.remove());
  await expectSound(page);
  expect(await coloursShown(page, '#b')).toBeGreaterThan(5);
  await page.$eval('#b', (game) => game.remove());
  const afterwards = await page.evaluate(`(async () => {
    const renderer = await PIXI.autoDetectRenderer({ preference: 'canvas', width: 8, height: 8 });
    renderer.render(new PIXI.Graphics().rect(0, 0, 8, 8).fill('red'));
    return [
      [PIXI, Howl, Howler, Sound].every((value, index) => value === theirs[index]),
      Howler.ctx === context && context.state !== 'closed', Howler.volume(), Howler._howls.length,
      PIXI.Ticker.system.autoStart, [...renderer.canvas.getContext('2d').getImageData(4, 4, 1, 1).data],
    ];
  })()`);
  expect(afterwards).toEqual([true, true, 0.25, 0, true, [255, 0, 0, 255]]);
});

test('moving it keeps its game: at once, later, or into another document', async () => {
  await visit(`${GAME}<div id="other"></div><iframe width="700" height="500" srcdoc="<body>"></iframe>`);
  expect(await coloursShown(page)).toBeGreaterThan(5);
  await clickPack(page);
  await page.$eval('kosynka-game', (game) => document.querySelector('#other').append(game));
  await clickPack(page);
  const game = await page.$('kosynka-game');
  await game.evaluate((element) => element.remove());
  await nextFrame(page);
  await game.evaluate((element) => document.body.prepend(element));
  await expect.poll(() => coloursShown(page), { timeout: 60_000 }).toBeGreaterThan(5);
  await clickPack(page);
  await game.evaluate((element) => frames[0].document.body.append(element));
  const frame = page.frames()[1];
  const pack = await game.evaluate((element) => element.locate('s').toJSON());
  const around = await (await page.$('iframe')).boundingBox();
  await page.mouse.click(around.x + pack.x + pack.width / 2, around.y + pack.y + pack.height / 2);
  await expect.poll(() => coloursShown(frame), { timeout: 60_000 }).toBeGreaterThan(5);
  expect((await viewOf(frame)).moves).toEqual(['d', 'd', 'd', 'd']);
});

test('removing it frees its worker, its audio, its listeners and itself', async () => {
  await visit(GAME);
  await page.evaluate(() => document.body.replaceChildren());
  const session = await page.createCDPSession();
  const listeners = async () => {
    const expression = '[window, document].flatMap((target) => Object.values(getEventListeners(target)).flat()).length';
    return (await session.send('Runtime.evaluate', { expression, includeCommandLineAPI: true })).result.value;
  };
  const before = await listeners();
  await page.evaluate((game) => document.body.insertAdjacentHTML('beforeend', game), GAME);
  await whenReady(page);
  await expectSound(page);
  await askHint(page);
  expect([(await seen(page, 'workers')).length, (await listeners()) > before]).toEqual([1, true]);

  await page.evaluate(() => {
    window.removed = new WeakRef(document.querySelector('kosynka-game'));
    document.body.replaceChildren(document.createElement('input'));
  });
  // The browser itself holds on to the last thing clicked.
  await page.click('input');
  await until(
    page,
    () => window.seen.workers.length === 0 && window.seen.contexts.every(({ state }) => state === 'closed'),
  );
  expect(await listeners()).toBe(before);
  const isAlive = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.removed.deref() !== undefined);
  };
  await expect.poll(isAlive, { timeout: 30_000 }).toBe(false);
});

test('out of sight it does no work, and catches up when it is back', async () => {
  await visit(`${GAME}<div style="height: 3000px"></div>`);
  const pixels = () => page.$eval('kosynka-game >>> canvas', (canvas) => canvas.toDataURL());
  const hidings = [
    (on) => scrollTo(0, on ? 2000 : 0),
    (on) => document.querySelector('kosynka-game').toggleAttribute('hidden', on),
  ];
  for (const [index, hide] of hidings.entries()) {
    await clickPack(page);
    await askHint(page);
    await page.evaluate(hide, true);
    await until(page, () => window.seen.workers.length === 0);
    const before = [await pixels(), await seen(page, 'wakeUps')];
    await call(page, 'newGame', 'kosynka-10', String(index + 2));
    await nextFrame(page);
    expect([(await pixels()) === before[0], await seen(page, 'wakeUps')]).toEqual([true, before[1]]);
    await page.evaluate(hide, false);
    await expect.poll(async () => (await pixels()) === before[0], { timeout: 60_000 }).toBe(false);
  }
});
