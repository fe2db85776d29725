import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findCommand, launchBrowser } from '../../tools/browser.mjs';
import { scratchFolder } from '../support/command';
import { describeUnless } from '../support/optional';
import { dragMove, openGame, playByScript, press, viewOf, waitForDialog, waitForSpeech } from '../support/player';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';
import { askHint, coloursShown, expectSound, HINT, seen, takeEvents, until, watch } from '../support/watch';

const SCRIPTS = readdirSync('dist/web').filter((name) => name.endsWith('.js'));

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function open(options, query: string) {
  const site = await serveSite(options);
  const context = await browser.createBrowserContext();
  onTestFinished(() => Promise.all([context.close(), site.close()]));
  return { site, page: await openGame(context, site.url + query, watch) };
}

const showsTube = (page) => expect.poll(() => coloursShown(page), { timeout: 80_000 }).toBeGreaterThan(16);

test('the site has few scripts, and the first holds none of the parts', () => {
  const holders = (text: string) =>
    SCRIPTS.filter((name) => readFileSync(`dist/web/${name}`, 'utf8').includes(text)).map((name) => name.split('.')[0]);
  expect(SCRIPTS.length).toBeLessThanOrEqual(10);
  expect(['PixiJS Warning', 'usingWebAudio', 'shortestWin('].map(holders)).toEqual([
    ['kosynka', 'part-pixi'],
    ['kosynka', 'part-sound'],
    ['kosynka', 'part-solver'],
  ]);
});

test('a game is won, and the next one begun, with the network cut straight after the first picture', async () => {
  const { number, moves } = winningLine('kosynka-10');
  const drops = (name: string) => name !== 'index.html' && name !== 'first.js';
  const { page } = await open({ drops }, `?variant=kosynka-10&deal=${number}&monitor=crt`);
  await page.setOfflineMode(true);
  for (const move of moves.slice(0, 5)) await dragMove(page, move);
  await playByScript(page, moves.slice(5, -1));
  await dragMove(page, moves.at(-1));
  await waitForSpeech(page, /Congratulations!/);
  expect(await viewOf(page)).toMatchObject({ status: 'won', moves });
  expect((await takeEvents(page)).filter(({ name }) => name !== 'change')).toMatchObject([{ name: 'end' }]);
  await press(page, 'Escape', 'Escape', 'Alt+g', 'n');
  await until(page, () => document.querySelector('kosynka-game').view().status === 'playing');
  expect(await coloursShown(page)).toBeGreaterThan(5);
  expect(page.errors.filter((text) => !/^Failed to load resource|when fetching the script/.test(text))).toEqual([]);
});

test.each([
  ['fail', 'drops'],
  ['hang', 'holds'],
])('while the requests for parts %s the dialogs work, and each part is asked for again', async (_, fault) => {
  let isCut = true;
  const options = { [fault]: (name: string) => isCut && name.startsWith('part-'), pages: { 'service-worker.js': ';' } };
  const { site, page } = await open(options, '?deal=1&monitor=crt');
  await press(page, 'F1');
  await waitForDialog(page, 'Keys');
  await press(page, 'Escape');
  await dragMove(page, 't9-t4');
  await press(page, 'h');
  const askedFor = () => new Set(site.requests.flatMap((path) => path.match(/part-\w+/) ?? [])).size;
  await expect.poll(askedFor, { timeout: 80_000 }).toBe(3);
  await waitForSpeech(page, /The solver has not arrived/);
  isCut = false;
  await waitForSpeech(page, HINT);
  await expectSound(page);
  await showsTube(page);
});

test('a kiosk is ready though every request for a part hangs', async () => {
  const pages = { 'exhibit.json': '{ "format": "kosynka-exhibit", "version": 1, "variants": ["forty-thieves"] }' };
  const { page } = await open(
    { holds: (name: string) => name.startsWith('part-'), pages },
    '?kiosk&config=exhibit.json',
  );
  expect((await viewOf(page)).variant).toBe('forty-thieves');
});

describeUnless(findCommand('wget') ? undefined : 'It needs wget.', 'a mirror made by wget', () => {
  test('is the whole game, which works offline too', async () => {
    const [folder, original] = [scratchFolder(), await serveSite()];
    await once(spawn('wget', ['-m', '-p', '-q', '-nH', '--no-proxy', original.url], { cwd: folder }), 'exit');
    await original.close();
    const { page } = await open({ folder }, '?deal=1&monitor=crt');
    await askHint(page);
    await expectSound(page);
    await showsTube(page);
    await until(page, () => navigator.serviceWorker.controller);
    expect([(await seen(page, 'answers')) > 0, page.errors]).toEqual([true, []]);
  });
});
