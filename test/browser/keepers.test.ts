// The site's page for keepers, and its picture for shared links.
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openGame, press, viewOf, whenReady } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { clickPack, seen, until, watch } from '../support/watch';

let browser;
let games;
let host;

beforeAll(async () => {
  const headers = { 'content-security-policy': "default-src 'self'" };
  [browser, games, host] = await Promise.all([borrowBrowser(), serveSite({ base: '/games/', headers }), serveSite()]);
});
afterAll(() => Promise.all([browser?.close(), games?.close(), host?.close()]));

const linesOf = (page) => page.$$eval('pre', (all) => all.map((lines) => lines.textContent));

async function enter(page, name: string, text: string) {
  await page.$eval(`[name=${name}]`, (input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.sendCharacter(text);
  await press(page, 'Tab');
}

test('the form sets up the live game, and both sets of lines give that game on another site', async () => {
  const page = await openGame(browser, `${games.url}embed.html`, watch);
  const storage = '"><b>&amp; #1';
  await page.select('[name=variant]', 'forty-thieves');
  await enter(page, 'storage', storage);
  await enter(page, 'width', '400');
  await enter(page, 'deal', 'six');
  await until(page, () => document.querySelector('[role=alert]').textContent.includes('"six"'));
  expect((await linesOf(page)).join()).not.toContain('deal');
  await enter(page, 'deal', '617');
  await page.click('[name=muted]');
  await whenReady(page);
  await page.evaluate(() => scrollTo(0, 0));
  await clickPack(page);
  const wanted = { variant: 'forty-thieves', deal: '617' };
  expect(await viewOf(page)).toMatchObject(wanted);
  expect([await seen(page, 'violations'), await page.evaluate(() => indexedDB.databases())]).toEqual([[], []]);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);

  for (const lines of await linesOf(page)) {
    host.pages['index.html'] = `<!doctype html>${lines}`;
    await page.goto(host.url);
    const where = page.frames().at(-1);
    await whenReady(where);
    expect(await viewOf(where)).toMatchObject(wanted);
    const facts = (game) => [
      game.getAttribute('storage'),
      game.hasAttribute('muted'),
      game.offsetWidth,
      game.offsetHeight,
    ];
    expect(await where.$eval('kosynka-game', facts)).toEqual([storage, true, 400, 300]);
  }
});

test('a click on Copy straight after a change copies the changed lines, though the page then moves', async () => {
  const page = await openGame(browser, `${games.url}embed.html`, (opened) =>
    opened.setViewport({ width: 1200, height: 1000 }),
  );
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await page.type('[name=height]', '200');
  await page.click('section button', { delay: 50 });
  await until(page, () => document.querySelector('[role=status]').textContent === 'Copied.');
  expect(await page.evaluate(() => window.copied)).toContain('height="200"');
});

test('the page names a preview picture of the size that it states', async () => {
  const page = await (await fetch(games.url)).text();
  const tag = (name: string) => new RegExp(`property="og:${name}" content="(.*?)"`).exec(page)[1];
  const picture = PNG.sync.read(Buffer.from(await (await fetch(games.url + tag('image'))).arrayBuffer()));
  expect([picture.width, picture.height].map(String)).toEqual([tag('image:width'), tag('image:height')]);
  expect(new Set(new Uint32Array(Uint8Array.from(picture.data).buffer)).size).toBeGreaterThan(10);
});
