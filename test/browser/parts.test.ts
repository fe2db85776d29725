import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.mjs';
import { dragMove, openGame, playByScript, press, viewOf, waitForDialog, waitForSpeech } from '../support/player';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';
import { coloursShown, takeEvents, until, watch } from '../support/watch';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

/** The host gives the page and its first script, and from then on drops every request until `restore`. */
async function openAndCut(query: string) {
  let isCut = true;
  const site = await serveSite({ drops: (name) => isCut && name !== 'index.html' && name !== 'first.js' });
  const context = await browser.createBrowserContext();
  onTestFinished(() => Promise.all([context.close(), site.close()]));
  const page = await openGame(context, site.url + query, watch);
  const restore = () => {
    isCut = false;
  };
  return { page, restore };
}

test('a game is won, and the next one begun, with the network cut straight after the first picture', async () => {
  const { number, moves } = winningLine('kosynka-10');
  const { page } = await openAndCut(`?variant=kosynka-10&deal=${number}&monitor=crt`);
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

test('a part that fails to arrive is said to, and is tried again', async () => {
  const { page, restore } = await openAndCut('?deal=1');
  await press(page, 'F1');
  await waitForSpeech(page, /has not arrived/);
  await dragMove(page, 't9-t4');
  restore();
  await press(page, 'F1');
  await waitForDialog(page, 'Keys');
  expect((await viewOf(page)).moves).toEqual(['t9-t4']);
});
