import { expect, test } from 'vitest';
import { passTime } from '../support/clock';
import { call, dialogOf, press, spoken, viewOf } from '../support/player';
import { eventsOf, useVisits } from '../support/visit';

const visit = useVisits();

const KIOSK = '?kiosk&deal=1';
const HINT = /^\w+ of \w+ .*to (column|foundation) \d+: |^Draw a card: /;

const until = (value) => expect.poll(value, { timeout: 60_000 });

/** Whether the canvas shows just what the game has painted. */
const isPictureUp = (page) =>
  page.$eval('kosynka-game', async (game) => {
    const pixelsOf = (image) => {
      const context = new OffscreenCanvas(640, 480).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, 640, 480).data;
    };
    const painted = pixelsOf(await createImageBitmap(await game.screenshot()));
    return pixelsOf(game.shadowRoot.querySelector('canvas')).every((value, index) => value === painted[index]);
  });

async function startPlaying(address = KIOSK, beforeLoad?: () => void) {
  const page = await visit(address, undefined, beforeLoad);
  await call(page, 'play', 'd');
  await passTime(page, 2000);
  return page;
}

async function expectHint(page) {
  await press(page, 'r', 'h');
  await until(() => spoken(page)).toMatch(HINT);
}

test('the picture comes back each of three times that its context is lost, with the game intact', async () => {
  const page = await startPlaying(KIOSK, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...values) {
      canvases.add(this);
      return getContext.apply(this, values);
    };
  });
  const before = await viewOf(page);
  const send = (type: string) =>
    page.evaluate((name) => {
      for (const canvas of canvases) canvas.dispatchEvent(new Event(name));
      fakeClock.pass(100);
      // No page can make a 2D context get lost. This is what a loss leaves: blank canvases in their first state.
      if (name === 'contextlost') for (const canvas of canvases) canvas.getContext('2d')?.reset();
    }, type);
  for (let losses = 1; losses <= 3; losses++) {
    await send('contextlost');
    expect(await isPictureUp(page)).toBe(false);
    await send('contextrestored');
    await until(() => isPictureUp(page)).toBe(true);
    expect(await eventsOf(page)).toEqual(Array(losses).fill('context-lost'));
  }
  expect([await viewOf(page), page.errors]).toEqual([before, []]);
});

test('a canvas whose context never comes back is replaced', async () => {
  const page = await startPlaying();
  const lost = await page.$('kosynka-game >>> canvas');
  await lost.evaluate((canvas) => {
    canvas.getContext('2d').isContextLost = () => true;
    canvas.dispatchEvent(new Event('contextlost'));
  });
  await passTime(page, 3000);
  expect(await lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
  await until(() => isPictureUp(page)).toBe(true);
  expect(await eventsOf(page)).toEqual(['context-lost']);
});

test('a worker that throws is reported and replaced', async () => {
  const page = await startPlaying();
  await expectHint(page);
  const [first] = page.workers();
  await first.evaluate(() => void setTimeout(() => reportError(new Error('Out of order'))));
  await until(() => eventsOf(page)).toEqual(['worker-died']);
  await expectHint(page);
  await until(() => page.workers().map((worker) => worker === first)).toEqual([false]);
});

test('a worker that falls silent is reported, and its question is answered all the same', async () => {
  const page = await startPlaying();
  await expectHint(page);
  await page.evaluate(() => [...fakeClock.workers][0].terminate());
  await press(page, 'r', 'h');
  await passTime(page, 6000);
  expect(await eventsOf(page)).toEqual(['worker-died']);
  await until(() => spoken(page)).toMatch(HINT);
  await expectHint(page);
  expect(await page.evaluate(() => fakeClock.workers.size)).toBe(1);
});

test('a worker that is slow to load is given another chance, and is no error', async () => {
  const page = await startPlaying(KIOSK, () => {
    const Real = Worker;
    window.Worker = class {
      constructor() {
        window.Worker = Real;
      }
      postMessage({ kind }) {
        window.asked = kind;
      }
      terminate() {}
    };
  });
  await press(page, 'h');
  await until(() => page.evaluate(() => window.asked)).toBe('hint');
  await passTime(page, 6000);
  await until(() => spoken(page)).toMatch(HINT);
  await expectHint(page);
  expect([await eventsOf(page), await page.evaluate(() => fakeClock.workers.size)]).toEqual([[], 1]);
});

test.each([KIOSK, '?deal=1'])('an error in drawing is reported, and play goes on, at %s', async (address) => {
  const page = await startPlaying(address);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { putImageData } = prototype;
    prototype.putImageData = () => {
      prototype.putImageData = putImageData;
      throw new Error('Out of memory');
    };
  });
  await press(page, 'F1');
  await until(() => eventsOf(page)).toEqual(['unexpected-error']);
  await passTime(page, 2000);
  expect(await dialogOf(page)).toBeNull();
  await until(() => isPictureUp(page)).toBe(true);
  await press(page, 'd');
  expect((await viewOf(page)).moves).toEqual(['d', 'd']);
});

test("a kiosk reports an error of its page once, though the page's own logging fails too", async () => {
  const page = await startPlaying();
  // A script of the page's own: the browser hides the errors of one that a test evaluates.
  await page.addScriptTag({
    content: `addEventListener('kosynka-error', () => heard.length < 9 && Promise.reject(new Error('No log server')));
      addEventListener('unhandledrejection', () => heard.push('rejection'));
      setTimeout(() => { throw new Error('Out of order'); });`,
  });
  await until(() => eventsOf(page)).toEqual(['unexpected-error', 'unexpected-error', 'rejection', 'rejection']);
  await passTime(page, 131_000, 1000);
  expect((await eventsOf(page)).slice(4)).toEqual(['idle']);
});
