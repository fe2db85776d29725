import { readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.mjs';
import { openGame, viewOf, whenReady } from '../support/player';
import { serveSite } from '../support/site';
import { askHint, clickPack, seen, until, watch } from '../support/watch';

const built = (name: string) => readFileSync(`dist/web/${name}`, 'utf8');
const PARTS = readdirSync('dist/web').filter((name) => name.startsWith('part-'));
const VERSIONED = ['index.html', 'first.js', 'too-old.js', 'title.js', 'service-worker.js', ...PARTS];
/** A network that is too slow counts as none, so on a busy machine a load may have to be repeated. */
const PATIENTLY = { timeout: 60_000, interval: 200 };

let browser;
let site;
let version;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

beforeEach(async () => {
  // Without the browser's own cache, whatever works offline is the service worker's doing.
  site = await serveSite({ base: '/games/kosynka/', headers: { 'cache-control': 'no-store' } });
  for (const name of VERSIONED) site.pages[name] = built(name);
  site.pages['host.html'] = '<!doctype html><title>Host</title><link rel="icon" href="icon-192.png">';
  version = site.pages['index.html'].match(/\?v=(\w+)/)[1];
});
afterEach(async () => {
  for (const page of (await browser.pages()).slice(1)) await page.close();
  await site.close();
});

async function install(address = '?deal=1') {
  const page = await openGame(browser, site.url + address, watch);
  await until(page, () => navigator.serviceWorker.controller?.state === 'activated');
  return page;
}

async function openHostPage() {
  const page = await browser.newPage();
  await page.goto(`${site.url}host.html`);
  return page;
}

/** Every script of the next build marks the page that runs it. The files that it replaces are gone. */
function publish(names: string[]) {
  for (const name of names) {
    const mark = name === 'first.js' || PARTS.includes(name) ? 'self.isNext = true;' : '';
    site.pages[name] = '';
    site.pages[name.replace(version, 'nextbuild')] = mark + built(name).replaceAll(version, 'nextbuild');
  }
}

const isNext = (page) => page.evaluate(() => self.isNext === true);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const ownCache = (build: string) => `kosynka ${site.url} ${build}`;

const stateAfterUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing?.state === 'installing')
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing?.state ?? 'unchanged';
  });

/** Waits until a new service worker has taken over the page. */
const takeUpdate = (page) =>
  page.evaluate(async () => {
    const taken = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });

test('it can be installed, and after one visit it plays offline, whatever the parameters', async () => {
  const page = await install();
  const session = await page.createCDPSession();
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { icons, start_url: start } = JSON.parse(built('manifest.webmanifest'));
  for (const { src, sizes } of icons) {
    const { width, height } = PNG.sync.read(readFileSync(`dist/web/${src}`));
    expect(`${width}x${height}`).toBe(sizes);
  }
  await clickPack(page);
  await site.close();
  await askHint(page);
  expect(await seen(page, 'answers')).toBeGreaterThan(0);

  for (const [address, expected] of [
    [start, { deal: '1', moves: ['d'] }],
    ['?variant=forty-thieves&deal=617&from=mail#top', { deal: '617' }],
  ]) {
    await page.goto(site.url + address);
    await whenReady(page);
    expect(await viewOf(page)).toMatchObject(expected);
  }
  await askHint(page);
  expect([(await seen(page, 'answers')) > 0, page.errors]).toEqual([true, []]);
});

test("an open game keeps its own version, and afterwards only the game's own old cache goes", async () => {
  const foreign = ['archive', `kosynka ${site.url}beta/ ${version}`];
  const outside = await openHostPage();
  await outside.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), foreign);
  await outside.close();
  const old = await install();
  await clickPack(old);
  publish(VERSIONED);
  await takeUpdate(old);
  await askHint(old);
  expect([(await seen(old, 'answers')) > 0, await isNext(old), old.errors]).toEqual([true, false, []]);

  const next = await openGame(browser, site.url);
  await expect.poll(async () => (await isNext(next)) || !(await next.reload()), PATIENTLY).toBe(true);
  await whenReady(next);
  expect((await viewOf(next)).moves).toEqual(['d']);
  await Promise.all([old.close(), next.close()]);

  const page = await browser.newPage();
  await site.close();
  await expect
    .poll(async () => {
      await page.goto(site.url);
      const names = await cacheNames(page);
      await page.goto('about:blank');
      return names;
    }, PATIENTLY)
    .toEqual([...foreign, ownCache('nextbuild')]);
  await page.goto(site.url);
  await whenReady(page);
  expect(await isNext(page)).toBe(true);
});

test('after an upgrade from version 1.0.0, one visit is enough to play offline', async () => {
  const worker = readFileSync('test/fixtures/service-worker-1.0.0.js', 'utf8');
  Object.assign(site.pages, {
    'index.html': "<script>navigator.serviceWorker.register('service-worker.js')</script>",
    'kosynka.js': `// Build ${worker.match(/[\da-f]{12}/)}`,
    'service-worker.js': worker,
  });
  const page = await browser.newPage();
  await page.goto(site.url);
  await until(page, () => navigator.serviceWorker.controller?.state === 'activated');

  for (const name of VERSIONED) site.pages[name] = built(name);
  await expect.poll(() => page.goto(`${site.url}?deal=1`).then(() => page.$('kosynka-game')), PATIENTLY).toBeTruthy();
  await until(
    page,
    async (name) => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return (await caches.has(name)) && !installing && !waiting;
    },
    ownCache(version),
  );
  await site.close();
  await page.reload();
  await whenReady(page);
  await clickPack(page);
  await askHint(page);
});

test.each([
  ['its first script', 'first.js'],
  ['a part', PARTS[0]],
])('a version that is uploaded without %s is not kept', async (_, missing) => {
  const page = await install();
  publish(VERSIONED.filter((name) => name !== missing));
  await expect.poll(() => stateAfterUpdate(page), PATIENTLY).toBe('redundant');
  expect(await cacheNames(page)).toEqual([ownCache(version)]);
});

test.each([
  ['with the service worker', true],
  ['where no service worker runs', false],
])(
  'though the host lets the page be cached for a year, the next visit gets a new version, %s',
  async (_, hasWorker) => {
    await site.close();
    site = await serveSite({ headers: { 'cache-control': 'max-age=31536000' } });
    if (!hasWorker) site.pages['service-worker.js'] = '';
    const page = await (hasWorker ? install('') : openGame(browser, site.url));
    await page.goto('about:blank');
    publish(VERSIONED.filter((name) => hasWorker || name !== 'service-worker.js'));
    await page.goto(site.url);
    // Puppeteer's own calls count as the player's input, which would keep the old page in place.
    await expect.poll(() => site.requests.some((path) => path.includes('nextbuild')), PATIENTLY).toBe(true);
    await until(page, () => self.isNext);
  },
);

test('offline, the address opens without its last slash too', async () => {
  const page = await install();
  await site.close();
  await page.goto(site.url.slice(0, -1));
  await whenReady(page);
  expect(page.url()).toBe(site.url);
});

test("the host's files in the same folder, and a page that replaces the game, come from the host", async () => {
  const page = await install();
  expect((await page.goto(`${site.url}host.html`)).fromServiceWorker()).toBe(false);
  site.pages['index.html'] = '<!doctype html><title>Closed for repairs</title>';
  await expect.poll(() => page.goto(site.url).then(() => page.title()), PATIENTLY).toBe('Closed for repairs');
});

test("the host's own service worker for the folder stays", async () => {
  site.pages['theirs.js'] = '// Does nothing.';
  const page = await openHostPage();
  await page.evaluate(() => navigator.serviceWorker.register('theirs.js').then(() => navigator.serviceWorker.ready));
  await page.goto(site.url);
  await page.waitForSelector('link[rel=manifest]');
  await stateAfterUpdate(page);
  const scripts = await page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return [installing, waiting, active].flatMap((worker) => worker?.scriptURL ?? []);
  });
  expect(scripts).toEqual([`${site.url}theirs.js`]);
});
