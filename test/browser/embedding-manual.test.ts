import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { PALETTE_NAMES } from '../../src/gfx/palettes';
import { ATTRIBUTES } from '../../src/web/element/attributes';
import { embeddingManual, examplesIn } from '../support/command';
import { openGame, viewOf } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { askHint, clickPack, coloursShown, hostPage, seen, until, watch } from '../support/watch';

const [twoLines, scripted, framed, ...untested] = examplesIn('html');

let browser;
let games;

beforeAll(async () => {
  [browser, games] = await Promise.all([borrowBrowser(), serveSite()]);
});
afterAll(() => Promise.all([browser?.close(), games?.close()]));

async function publish(example: string, headers = {}) {
  const site = await serveSite({ headers });
  onTestFinished(site.close);
  site.pages['index.html'] = example
    .replaceAll('https://games.example.org', games.origin)
    .replaceAll('https://archive.example.org', site.origin);
  return site.url;
}

const showsOneMove = () => document.querySelector('output').value === '1';

test('two lines, with no other markup, make a game of the right shape', async () => {
  const page = await openGame(browser, await publish(twoLines));
  await clickPack(page);
  expect(await coloursShown(page)).toBeGreaterThan(5);
  expect(await page.$eval('kosynka-game', (game) => game.clientWidth / game.clientHeight)).toBeCloseTo(4 / 3, 2);
});

test("the page's button draws a card, and its counter follows", async () => {
  const page = await openGame(browser, await publish(scripted));
  await page.click('button');
  await until(page, showsOneMove);
  expect(await viewOf(page)).toMatchObject({ variant: 'forty-thieves', deal: '617', moves: ['d'] });
});

test('the parent calls into the frame, and shows the answer', async () => {
  const page = await browser.newPage();
  await page.goto(await publish(framed));
  await until(page, showsOneMove);
  expect(await viewOf(page.frames()[1])).toMatchObject({ deal: '617', moves: ['d'] });
});

test.each(examplesIn('http'))('the solver gets its worker under %s', async (header) => {
  const [name, policy] = header.replace('https://games.example.org', games.origin).split(/: (.*)/);
  const script = policy.includes(games.origin) ? `${games.url}kosynka.js` : 'kosynka.js';
  const url = await publish(hostPage('<kosynka-game deal="1"></kosynka-game>', script), { [name]: policy });
  const page = await openGame(browser, url, watch);
  await clickPack(page);
  await askHint(page);
  expect(await seen(page, 'answers')).toBeGreaterThan(0);
  expect([await seen(page, 'violations'), page.errors]).toEqual([[], []]);
});

test('every example is run, and every attribute, palette, member, event and error code is listed', () => {
  const read = (folder: string) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      // The faults of a curator's file all reach the page as `bad-config`, and the builder's never do.
      .filter((name) => !/exhibit-(fetch|file|values)|gallery|^builder/.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  const source = [...read('src/web'), ...read('src/shell')].join('\n');
  const codes = [...source.matchAll(/(?:report\(|refused\(|code: |code = )'([a-z-]+)'/g)].map(([, code]) => code);
  const members = [
    ...readFileSync('src/web/element/public-element.ts', 'utf8').matchAll(/^ {2}(?:readonly |')?([\w-]+)[(:']/gm),
  ].map(([, name]) => name);
  expect([codes, members]).toEqual([
    expect.arrayContaining(['worker-died', 'unknown-call']),
    expect.arrayContaining(['ready', 'locate', 'kosynka-end']),
  ]);
  // A refused move has a code of the library's.
  const names = [
    ...ATTRIBUTES,
    ...PALETTE_NAMES,
    ...members,
    ...codes.filter((code) => !['bad-move', 'game-over'].includes(code)),
  ];
  expect([names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(embeddingManual)), untested]).toEqual([[], []]);
});
