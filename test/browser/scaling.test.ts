import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PALETTES } from '../../src/gfx/palettes';
import { launchBrowser } from '../../tools/browser.mjs';
import { clickLabels, dragMove, nextFrame, openGame, press, viewOf } from '../support/player';
import { serveSite } from '../support/site';
import { hostPage, until } from '../support/watch';

const GAME = '<kosynka-game deal="1" no-storage scaling="sharp" style="margin: 3.3px 7.7px; width: 1111.1px">';

let site;
beforeAll(async () => {
  site = await serveSite({ pages: { 'host.html': hostPage(`${GAME}</kosynka-game>`) } });
});
afterAll(() => site?.close());

/** Puppeteer's own scale factor resamples its screenshots, so the display's is set on the command line. */
async function withDisplay(scale: number, address: string, use) {
  const args = [`--force-device-scale-factor=${scale}`, '--window-size=1400,1150'];
  const browser = await launchBrowser({ args, defaultViewport: null });
  try {
    await use(await openGame(browser, site.url + address));
  } finally {
    await browser.close();
  }
}

const pixelsOf = (bytes) => {
  const { width, data } = PNG.sync.read(Buffer.from(bytes));
  return (x: number, y: number) => data.readUIntBE(4 * (y * width + x), 3);
};

const screenOf = async (page) =>
  pixelsOf(await page.screenshot({ captureBeyondViewport: false, optimizeForSpeed: true }));

/** How many device pixels differ from the framebuffer enlarged `block` times, and how many colours the screen shows. */
async function compare(page, block: number) {
  await nextFrame(page);
  const { corner, png } = await page.$eval('kosynka-game', async (game) => {
    const { x, y } = game.shadowRoot.querySelector('canvas').getBoundingClientRect();
    const bytes = new Uint8Array(await (await game.screenshot()).arrayBuffer());
    return { corner: [x, y].map((length) => Math.round(length * devicePixelRatio)), png: [...bytes] };
  });
  const [framebuffer, screen] = [pixelsOf(png), await screenOf(page)];
  const colours = new Set();
  let wrong = 0;
  for (let y = 0; y < 480 * block; y++) {
    for (let x = 0; x < 640 * block; x++) {
      const colour = screen(corner[0] + x, corner[1] + y);
      colours.add(colour);
      if (colour !== framebuffer(Math.floor(x / block), Math.floor(y / block))) wrong++;
    }
  }
  return { wrong, colours: [...colours] };
}

const coloursOf = (name: string) => PALETTES[name].map(([red, green, blue]) => (red << 16) | (green << 8) | blue);

async function expectWholeBlocks(page, block: number, palette = 'vga') {
  let colours: unknown[];
  const countWrong = async () => {
    const seen = await compare(page, block);
    colours = seen.colours;
    return seen.wrong;
  };
  await expect.poll(countWrong, { timeout: 60_000 }).toBe(0);
  expect(coloursOf(palette)).toEqual(expect.arrayContaining(colours));
}

async function expectRightHits(page) {
  for (const move of ['t9-t4', 't2-f1', 'd']) await dragMove(page, move);
  expect((await viewOf(page)).moves).toEqual(['t9-t4', 't2-f1', 'd']);
}

describe('sharp scaling', () => {
  it.each([
    [1, 1],
    [1.25, 2],
    [1.5, 2],
    [1.75, 3],
  ])('at a display scale of %s shows blocks of %i in 16 colours, and hits the right cards', (scale, block) =>
    withDisplay(scale, 'host.html', async (page) => {
      await expectRightHits(page);
      await expectWholeBlocks(page, block);
    }),
  );

  it('follows the browser’s zoom, and a change of size and of palette, while it runs', () =>
    withDisplay(1, 'host.html', async (page) => {
      await page.$eval('kosynka-game', (game) => {
        game.style.width = '516px';
        game.setAttribute('palette', 'amber');
      });
      const settings = await page.browser().newPage();
      await settings.goto('chrome://settings');
      for (const [zoom, block] of [
        [1.25, 1],
        [2.5, 2],
        [1.75, 1],
      ]) {
        await settings.evaluate((factor) => chrome.settingsPrivate.setDefaultZoom(factor), zoom);
        await page.bringToFront();
        await until(page, (factor) => devicePixelRatio === factor, zoom);
        await expectWholeBlocks(page, block, 'amber');
      }
      await expectRightHits(page);
    }));
});

it('fills the box with pixels of even weight, and hits the right cards, also full screen', () =>
  withDisplay(1, 'host.html', async (page) => {
    await page.$eval('kosynka-game', (game) => {
      game.style.cssText = 'position: absolute; left: 0; top: 0; width: 960px';
    });
    await clickLabels(page, 'Options', 'Looks', 'Scaling', 'OK');
    await expectRightHits(page);
    await nextFrame(page);
    // At 1.5 times, nearest-neighbour scaling would make the bar's black edge one or two rows thick.
    const screen = await screenOf(page);
    const greens = [26, 27, 28, 29].map((y) => (screen(500, y) >> 8) & 255);
    expect(greens.slice(0, 2)).toEqual([PALETTES.vga[2][1], 0]);
    expect(greens[2] / greens[3]).toBeCloseTo(0.5, 1);
    await press(page, 'Alt+Enter');
    await until(page, () => document.fullscreenElement?.localName === 'kosynka-game');
    await press(page, 'Alt+u');
    await nextFrame(page);
    await dragMove(page, 'd');
    expect((await viewOf(page)).moves).toEqual(['t9-t4', 't2-f1', 'd']);
  }));
