import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'acorn';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.mjs';
import { openGame, viewOf, whenReady } from '../support/player';
import { serveSite } from '../support/site';
import { askHint, clickPack, coloursShown, expectSound, hostPage, seen, takeEvents, watch } from '../support/watch';

const STRICT = "default-src 'self'";

let browser;

beforeAll(async () => {
  browser = await launchBrowser({ args: ['--disable-3d-apis'] });
});
afterAll(() => browser?.close());

async function serve(options) {
  const site = await serveSite(options);
  onTestFinished(site.close);
  return site;
}

async function expectPlayable(url: string, prepare = watch) {
  const page = await openGame(browser, url, prepare);
  onTestFinished(() => page.close());
  expect(await coloursShown(page)).toBeGreaterThan(5);
  await expectSound(page);
  await askHint(page);
  expect((await takeEvents(page)).filter(({ name }) => name === 'error')).toEqual([]);
  return page;
}

test.each(['?deal=1', 'host.html'])(`%s plays under ${STRICT}, deep in a path, with WebGL off`, async (address) => {
  const base = '/dos%20games/1992/';
  const pages = { 'host.html': hostPage('<kosynka-game deal="1"></kosynka-game>') };
  const site = await serve({ base, pages, headers: { 'content-security-policy': STRICT } });
  const page = await expectPlayable(site.url + address);
  expect(await seen(page, 'answers')).toBeGreaterThan(0);
  expect([await seen(page, 'violations'), page.errors]).toEqual([[], []]);
  expect(site.requests.filter((path) => !`${path}/`.startsWith(base))).toEqual([]);
  expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl'))).toBeNull();
});

test('where no worker may start, hints come from the page itself', async () => {
  const site = await serve({ headers: { 'content-security-policy': `${STRICT}; worker-src 'none'` } });
  const page = await expectPlayable(`${site.url}?deal=1`);
  expect(await seen(page, 'answers')).toBe(0);
  expect(page.errors.filter((text) => !/worker/i.test(text))).toEqual([]);
});

test('the script is all ASCII, so a host in KOI8-R or Windows-1251 reads it alike', () => {
  expect(readFileSync('dist/web/kosynka.js', 'utf8').match(/[\u0080-\uffff]/g)).toBeNull();
});

test('kosynka.html plays from a disk, alone in its folder, and keeps its game', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'kosynka disk '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync('dist/kosynka.html', join(folder, 'Косынка.html'));
  const url = `${pathToFileURL(join(folder, 'Косынка.html'))}?deal=1`;
  const requests = [];
  const page = await expectPlayable(url, (opened) =>
    watch(opened.on('request', (request) => requests.push(request.url()))),
  );
  expect(await seen(page, 'answers')).toBeGreaterThan(0);
  expect(requests.filter((each) => !/^(data|blob):/.test(each))).toEqual([url]);
  await clickPack(page);
  await page.reload();
  await whenReady(page);
  expect([(await viewOf(page)).moves, page.errors]).toEqual([['d'], []]);
});

test("the site's folder plays from a disk too", async () => {
  const page = await expectPlayable(`${pathToFileURL('dist/web/index.html')}?deal=1&no-storage`);
  expect(page.errors).toEqual([]);
});

const TOO_OLD = /too old for Kosynka, which needs Chrome 109, Firefox 115, Safari 16\.4/;

test.each([
  ['the site', 'index.html', {}],
  ['the site, if it cannot parse the game', 'index.html', { 'first.js': 'class { #' }],
  ['kosynka.html', 'one.html', {}],
  ["a host's page", 'host.html', {}],
])('a browser that is too old is told so on %s', async (_, address, replaced) => {
  const others = {
    'host.html': hostPage('<kosynka-game></kosynka-game>'),
    'one.html': readFileSync('dist/kosynka.html'),
  };
  const site = await serve({ pages: { ...others, ...replaced } });
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.evaluateOnNewDocument(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto(site.url + address);
  expect(
    await page.$eval('kosynka-game', (game) => game.checkVisibility() && !game.shadowRoot && game.textContent),
  ).toMatch(TOO_OLD);
});

test('the script that tells it has no syntax newer than ES5, but for let', () => {
  const script = readFileSync('dist/web/too-old.js', 'utf8').replace(/\b(let|const)\b/g, 'var');
  expect(parse(script, { ecmaVersion: 5 }).type).toBe('Program');
});

// The type checker holds the game's own code to the floor, but does not see into its libraries.
test('no library in the bundle names a built-in that the oldest supported browsers lack', () => {
  const methods =
    'toReversed toSorted toSpliced with groupBy withResolvers fromAsync canParse isWellFormed toWellFormed transferToFixedLength isSubsetOf symmetricDifference toBase64 fromBase64 checkVisibility showPopover';
  const newer = new RegExp(
    `\\.(${methods.replaceAll(' ', '|')})\\(|\\b(URL\\.parse|AbortSignal\\.any|Promise\\.try|RegExp\\.escape|Iterator\\.from)\\b`,
    'g',
  );
  expect(readFileSync('dist/web/kosynka.js', 'utf8').match(newer)).toBeNull();
});
