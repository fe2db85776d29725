import type { Browser, Page } from 'puppeteer';
import type { KosynkaGameElement } from '../src/web/element/public-element';
import { installClock } from '../test/support/clock';
import { installPad } from '../test/support/pad';
import { addressOf, pngOf } from '../test/support/photographs';
import { serveSite } from '../test/support/site';
import { launchBrowser } from '../tools/browser.mjs';
import { figure, heading, verdict } from './report';
import { defineVisitor } from './soak-visitor';

const VISITORS = { warmUp: 140, measured: 1000 };
const ELEMENTS = { warmUp: 70, measured: 100 };
const BATCH = 10;
const HOST_PAGE = '<!doctype html><script src="kosynka.js"></script><body>';
const EXHIBIT = JSON.stringify({
  format: 'kosynka-exhibit',
  version: 1,
  title: { en: 'Games from Moscow', ru: 'Игры из Москвы' },
  pages: [{ en: 'A page of text.', ru: 'Страница текста.' }],
  pictures: Array.from({ length: 8 }, (_, index) => ({
    image: addressOf(pngOf(448, 336 - index)),
    caption: `Picture ${index}`,
  })),
  home: 'https://museum.example.org/kosynka/',
});

declare global {
  var tally: { visits: number; errors: string[] };
}

interface Reading {
  readonly heap: number;
  readonly listeners: number;
  readonly nodes: number;
  readonly workers: number;
}

/** Runs in the page. Returns how many moves were made. */
type Round = (first: number, count: number) => Promise<number>;

const visitKiosk: Round = async (first, count) => {
  const game = document.querySelector('kosynka-game') as KosynkaGameElement;
  let moves = 0;
  for (let number = first; number < first + count; number++) {
    moves += await playAsVisitor(game, number);
    // Past the idle time and the countdown, and then into the show, each time to another point of it.
    fakeClock.pass(135_000, 6000);
    fakeClock.pass((number % 16) * 9000, 30_000);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return moves;
};

const addAndRemove: Round = async (first, count) => {
  let moves = 0;
  for (let number = first; number < first + count; number++) {
    const game = document.createElement('kosynka-game') as KosynkaGameElement;
    game.setAttribute('storage', `game-${number}`);
    game.lang = 'en';
    game.style.width = '640px';
    document.body.append(game);
    await game.ready;
    // PixiJS starts after the first frame.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))));
    moves += await playAsVisitor(game, number);
    game.remove();
    await new Promise((resolve) => setTimeout(resolve));
    fakeClock.pass(60_000);
  }
  return moves;
};

/** A kiosk is read in its attract show, where the page holds the same nodes each time. */
async function read(page: Page): Promise<Reading> {
  const session = await page.createCDPSession();
  // Sounds end, and ended workers go, in real time. Each collection frees what the one before has let go of.
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    await session.send('HeapProfiler.collectGarbage');
  }
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { heap: usedSize + backingStorageSize, listeners: jsEventListeners, nodes, workers: page.workers().length };
}

function compare(before: Reading, after: Reading): void {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(2);
  const growth = 100 * (after.heap / before.heap - 1);
  figure('Heap and buffers after collection', `${megabytes(before.heap)} to ${megabytes(after.heap)} MB`);
  verdict('Its growth', `${growth.toFixed(1)}%`, 'at most 10%', growth <= 10);
  const counts = { listeners: 'Listeners', nodes: 'DOM nodes', workers: 'Workers' };
  for (const [count, name] of Object.entries(counts) as [keyof typeof counts, string][]) {
    verdict(name, `${before[count]} to ${after[count]}`, 'flat', after[count] <= before[count]);
  }
}

async function soak(browser: Browser, address: string, round: Round, size: typeof VISITORS): Promise<number> {
  const page = await browser.newPage();
  const thrown: string[] = [];
  page.on('pageerror', (error) => thrown.push(String(error)));
  await installClock(page);
  await page.evaluateOnNewDocument(installPad);
  await page.goto(address);
  await page.evaluate(defineVisitor);
  await page.evaluate(async () => {
    globalThis.tally = { visits: 0, errors: [] };
    addEventListener('kosynka-visit', () => tally.visits++);
    addEventListener('kosynka-error', (event) => tally.errors.push((event as CustomEvent).detail.message));
    await document.querySelector('kosynka-game')?.ready;
  });
  // The later parts are no part of the growth.
  await page.waitForNetworkIdle();
  // One real click, without which the browser allows no sound.
  await page.mouse.click(400, 500);
  const run = async (first: number, count: number): Promise<number> => {
    let moves = 0;
    for (let done = 0; done < count; done += BATCH) moves += await page.evaluate(round, first + done, BATCH);
    return moves;
  };
  await run(0, size.warmUp);
  const before = await read(page);
  const visitsBefore = await page.evaluate(() => tally.visits);
  const moves = await run(size.warmUp, size.measured);
  verdict('Moves made', String(moves), 'at least one each', moves >= size.measured);
  compare(before, await read(page));
  const { visits, errors } = await page.evaluate(() => tally);
  const faults = [...errors, ...thrown];
  verdict('Errors', String(faults.length), 'none', faults.length === 0);
  for (const fault of new Set(faults)) figure('', fault);
  await page.close();
  return visits - visitsBefore;
}

export async function benchSoak(): Promise<void> {
  const site = await serveSite({ pages: { 'host.html': HOST_PAGE, 'exhibit.json': EXHIBIT } });
  const browser = await launchBrowser();
  try {
    heading(`Soak: ${VISITORS.measured} kiosk visitors, after ${VISITORS.warmUp} to warm up`);
    const kiosk = `${site.url}?kiosk&lang=en&config=exhibit.json`;
    const visits = await soak(browser, kiosk, visitKiosk, VISITORS);
    verdict('Visits counted', String(visits), 'one for each visitor', visits === VISITORS.measured);
    heading(`Soak: ${ELEMENTS.measured} elements added, played and removed, after ${ELEMENTS.warmUp} to warm up`);
    await soak(browser, `${site.url}host.html`, addAndRemove, ELEMENTS);
  } finally {
    await browser.close();
    await site.close();
  }
}
