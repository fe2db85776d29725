import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { call, dragMove, openGame, viewOf } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { coloursShown, hostPage, seen, takeEvents, until, watch } from '../support/watch';

const PATIENTLY = { timeout: 80_000, interval: 100 };
const GAME = '<kosynka-game deal="1" no-storage></kosynka-game>';

let browser;
let site;
beforeAll(async () => {
  const pages = {
    'twenty.html': hostPage(`<link rel="stylesheet" href="small.css">${GAME.repeat(20)}`),
    'small.css': 'kosynka-game { display: inline-block; width: 100px }',
  };
  const headers = { 'content-security-policy': "default-src 'self'" };
  [browser, site] = await Promise.all([borrowBrowser(), serveSite({ pages, headers })]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

/** Runs in the page. With `hasGpu`, WebGL in software passes for a graphics card. */
function watchWebGl(hasGpu: boolean) {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter, drawArrays, texImage2D } = prototype;
  window.webGl = { contexts: new Set(), drawings: 0, formats: new Set() };
  prototype.getParameter = function (name) {
    return hasGpu && name === this.RENDERER ? 'A graphics card' : getParameter.call(this, name);
  };
  prototype.drawArrays = function (...values) {
    webGl.contexts.add(this);
    webGl.drawings++;
    drawArrays.apply(this, values);
  };
  prototype.texImage2D = function (...values) {
    if (values[3] === 640 && values[8]) webGl.formats.add(values[2] === this.R8 ? 'one byte' : values[2]);
    texImage2D.apply(this, values);
  };
  /** The pixels of the game's canvas, and of `screenshot()` in whole blocks at the same size. */
  window.readPictures = async () => {
    const game = document.querySelector('kosynka-game');
    const plain = await createImageBitmap(await game.screenshot());
    const canvas = game.shadowRoot.querySelector('canvas');
    const { width, height } = canvas;
    const [shown, flat] = [canvas, plain].map((image) => {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.imageSmoothingEnabled = false;
      context.drawImage(image, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    });
    return { width, height, shown, flat, plain };
  };
}

async function open(address: string, height: number, hasGpu: boolean) {
  const page = await openGame(browser, site.url + address, async (blank) => {
    await watch(blank);
    await blank.evaluateOnNewDocument(watchWebGl, hasGpu);
    await blank.setViewport({ width: Math.round((height * 4) / 3), height });
  });
  onTestFinished(() => page.close());
  return page;
}

const openSite = (query: string, height: number, hasGpu: boolean) =>
  open(`?deal=1&no-storage&muted&scaling=fill&${query}`, height, hasGpu);

const drawings = (page) => page.evaluate(() => webGl.drawings);

const isFlat = (page) =>
  page.evaluate(async () => {
    const { shown, flat } = await readPictures();
    return shown.every((byte, index) => byte === flat[index]);
  });

/** The tube comes from the top down, and changes some pixel of every row. */
const isTube = (page) =>
  page.evaluate(async () => {
    const { shown, flat, width, height } = await readPictures();
    const differs = (row) =>
      shown
        .subarray(4 * width * row, 4 * width * (row + 1))
        .some((byte, index) => byte !== flat[4 * width * row + index]);
    return Array.from({ length: height }, (_, row) => row).every(differs) && webGl.drawings > 4;
  });

test.each([
  ['the canvas', 480, false],
  ['the canvas, enlarged', 900, false],
  ['PixiJS', 480, true],
  ['PixiJS, enlarged', 900, true],
])('%s shows the framebuffer pixel for pixel', async (_, height, hasGpu) => {
  const page = await openSite('', height, hasGpu);
  // Its four shaders run once at the start.
  if (hasGpu) await until(page, () => webGl.drawings > 4);
  const before = await drawings(page);
  await dragMove(page, 't9-t4');
  await expect.poll(() => isFlat(page), PATIENTLY).toBe(true);
  await call(page, 'setAttribute', 'palette', 'ega');
  await expect.poll(() => isFlat(page), PATIENTLY).toBe(true);
  expect((await drawings(page)) > before).toBe(hasGpu);
  expect(await page.evaluate(() => [...webGl.formats])).toEqual(hasGpu ? ['one byte'] : []);
  expect([await seen(page, 'violations'), page.errors]).toEqual([[], []]);
});

/** In linear light. `ripple` is how far the light of bare felt varies from place to place, as moiré would make it. */
const measureTube = (page) =>
  page.evaluate(async () => {
    const { shown, flat, width, height, plain } = await readPictures();
    const linear = Array.from({ length: 256 }, (_, byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const light = (pixels, at) =>
      0.2126 * linear[pixels[at]] + 0.7152 * linear[pixels[at + 1]] + 0.0722 * linear[pixels[at + 2]];
    const gain = (left, top, columns, rows, weight = (_) => 1) => {
      const sums = [0, 0];
      for (let y = top; y < top + rows; y++) {
        for (let x = left; x < left + columns; x++) {
          sums[0] += weight(y - top) * light(shown, 4 * (y * width + x));
          sums[1] += weight(y - top) * light(flat, 4 * (y * width + x));
        }
      }
      return sums[0] / sums[1];
    };
    const felt = Math.round(0.72 * height);
    const blur = (row) => Math.sin((Math.PI * row) / 12) ** 2;
    const gains = Array.from({ length: 60 }, (_, step) => gain(20, felt + step, 240, 12, blur));
    const rows = Array.from({ length: 12 }, (_, step) => gain(20, felt + step, 240, 1));
    const steps = Array.from({ length: 99 }, (_, x) =>
      Math.abs(shown[4 * (felt * width + x + 21) + 1] - shown[4 * (felt * width + x + 20) + 1]),
    );
    return {
      brightness: gain(0, 0, width, height),
      ripple: Math.max(...gains) - Math.min(...gains),
      hasLines: Math.max(...rows) - Math.min(...rows) > 0.2,
      hasMask: steps.sort((a, b) => a - b)[50] > 2,
      screenshot: [plain.width, plain.height],
    };
  });

test.each([
  [720, 'vga', true],
  [1080, 'amber', false],
  [1530, 'vga', true],
])(
  'the tube at %i lines in %s is as bright as the flat picture, and has no moiré',
  async (height, palette, hasMask) => {
    const page = await openSite(`monitor=crt&palette=${palette}`, height, true);
    await expect.poll(() => isTube(page), PATIENTLY).toBe(true);
    const { brightness, ripple, ...rest } = await measureTube(page);
    expect(Math.abs(brightness - 1)).toBeLessThan(0.1);
    expect(ripple).toBeLessThan(0.02);
    expect(rest).toEqual({ hasLines: true, hasMask, screenshot: [640, 480] });
  },
);

test('the tube in software takes exact clicks, survives a lost context, and gives way to the flat picture', async () => {
  const page = await openSite('monitor=crt', 480, false);
  await expect.poll(() => isTube(page), PATIENTLY).toBe(true);
  await page.evaluate(() => [...webGl.contexts][0].getExtension('WEBGL_lose_context').loseContext());
  for (const move of ['t9-t4', 't2-f1']) await dragMove(page, move);
  await until(page, () => webGl.contexts.size === 2);
  await expect.poll(() => isTube(page), PATIENTLY).toBe(true);
  expect((await viewOf(page)).moves).toEqual(['t9-t4', 't2-f1']);
  expect((await takeEvents(page)).flatMap(({ code }) => code ?? [])).toEqual(['context-lost']);
  await call(page, 'setAttribute', 'monitor', 'flat');
  await expect.poll(() => isFlat(page), PATIENTLY).toBe(true);
  expect([await seen(page, 'violations'), page.errors]).toEqual([[], []]);
});

test('twenty games on a page share one context', async () => {
  const page = await open('twenty.html', 480, true);
  await until(page, () => webGl.drawings >= 4 + 20);
  await page.$eval('kosynka-game:last-of-type', (game) => game.setAttribute('monitor', 'crt'));
  await expect.poll(() => coloursShown(page, 'kosynka-game:last-of-type'), PATIENTLY).toBeGreaterThan(16);
  expect(await isFlat(page)).toBe(true);
  expect([await page.evaluate(() => webGl.contexts.size), await takeEvents(page), page.errors]).toEqual([1, [], []]);
});
