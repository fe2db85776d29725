import { afterAll, beforeAll, expect, it } from 'vitest';
import { clickLabels, nextFrame, openGame, viewOf } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { clickPack, expectSound, seen, takeEvents, until, watch } from '../support/watch';

let browser;
let site;
beforeAll(async () => {
  [browser, site] = await Promise.all([borrowBrowser(), serveSite()]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

it('sounds again after the page was hidden and its audio suspended', async () => {
  const page = await openGame(browser, `${site.url}?no-storage`, watch);
  await expectSound(page);
  const cover = await browser.newPage();
  await until(page, () => document.hidden);
  await page.evaluate(() => window.seen.contexts[0].suspend());
  await cover.close();
  await page.bringToFront();
  await expectSound(page);
  expect(await page.evaluate(() => window.seen.contexts.map(({ state }) => state))).toEqual(['running']);
  await page.close();
});

it('is silent once the player turns it off', async () => {
  const page = await openGame(browser, `${site.url}?no-storage`, watch);
  await expectSound(page);
  await clickLabels(page, 'Options', 'Sound', 'Off', 'OK');
  const before = await seen(page, 'sounds');
  for (let move = 0; move < 5; move++) await clickPack(page);
  await nextFrame(page);
  expect(await seen(page, 'sounds')).toBe(before);
  await page.close();
});

const NO_DEVICE = {
  'cannot be opened': () => {
    window.AudioContext = class {
      constructor() {
        window.triedAudio = true;
        throw new DOMException('No audio device', 'NotSupportedError');
      }
    };
  },
  'never starts': () => {
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'suspended' });
    AudioContext.prototype.resume = () => {
      window.triedAudio = true;
      return new Promise(() => {});
    };
  },
};

it.each(Object.entries(NO_DEVICE))('plays on in silence where audio %s', async (_, breakAudio) => {
  const page = await openGame(browser, `${site.url}?no-storage`, async (blank) => {
    await watch(blank);
    await blank.evaluateOnNewDocument(breakAudio);
  });
  await clickPack(page);
  await until(page, () => window.triedAudio);
  await clickPack(page);
  const errors = (await takeEvents(page)).filter(({ name }) => name === 'error');
  expect([(await viewOf(page)).moves, await seen(page, 'sounds'), errors, page.errors]).toEqual([
    ['d', 'd'],
    0,
    [],
    [],
  ]);
  await page.close();
});
