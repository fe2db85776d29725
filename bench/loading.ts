// How much the player waits for: sizes, the first picture, and the tasks that follow it.
import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'puppeteer';
import { launchBrowser } from '../tools/browser.mjs';
import { type PageName, type Pages, servePages } from './pages';
import { pause, readProbe, untilQuiet, withPage } from './probe';
import { buildRelease } from './release';
import { figure, heading, median, ratio, verdict } from './report';

const LOADS = { unthrottled: 15, slow: 5, traced: 5 };
const QUICK_LOADS = { unthrottled: 1, slow: 1, traced: 1 };
const SLOW_NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const SLOW_PROCESSOR = 4;

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

const gzipSize = async (name: string): Promise<number> => gzipSync(await readFile(`dist/web/${name}`)).length;

async function benchSizes(): Promise<void> {
  heading('Size, gzip');
  for (const name of await readdir('dist/web')) if (name.endsWith('.js')) figure(name, kilobytes(await gzipSize(name)));
}

/** Loads the pages in turn, and returns the median time of each, in milliseconds. */
async function timeLoads<Name extends PageName>(
  names: readonly Name[],
  loads: number,
  time: (name: Name) => Promise<number>,
): Promise<Record<Name, number>> {
  const times = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round < loads; round++) {
    for (const [name, values] of times) {
      // Lets the last page's processes end.
      await pause(500);
      values.push(await time(name));
    }
  }
  for (const [name, values] of times) figure(name, `${median(values).toFixed(0)} ms`);
  return Object.fromEntries([...times].map(([name, values]) => [name, median(values)])) as Record<Name, number>;
}

const firstPicture = async (page: Page): Promise<number> => (await readProbe(page)).firstPicture ?? Number.NaN;

/** Runs in the page. It presses Play and D as soon as the game has drawn, and marks the end of the frame that shows the move. */
function moveAtOnce(): void {
  const observer = new PerformanceObserver(() => {
    observer.disconnect();
    const game = document.querySelector('kosynka-game');
    for (const key of ['Enter', 'd']) {
      const press = new KeyboardEvent('keydown', { key, bubbles: true, composed: true });
      game?.shadowRoot?.activeElement?.dispatchEvent(press);
    }
    if (game?.view().moves.length) requestAnimationFrame(() => setTimeout(() => performance.mark('first-move')));
  });
  observer.observe({ type: 'mark' });
}

async function firstMove(page: Page): Promise<number> {
  const time = await page.waitForFunction(() => performance.getEntriesByName('first-move')[0]?.startTime);
  return (await time.jsonValue()) ?? Number.NaN;
}

/** Runs in the page. The browser times the painting only of an image that asks for it. */
function timeImages(): void {
  const mark = (): void => document.querySelector('img')?.setAttribute('elementtiming', 'title');
  new MutationObserver(mark).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. When the browser showed the title's plain picture, if that came before the game. */
function plainPicture(): number | undefined {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'element', buffered: true });
  return observer.takeRecords()[0]?.startTime;
}

async function benchFirstPicture(browser: Browser, pages: Pages, loads: number): Promise<void> {
  heading(`Navigation to first picture (median of ${loads} loads in turn, empty cache)`);
  const obstacle = buildRelease('1.0.0') ?? buildRelease('1.1.0');
  if (obstacle) return verdict('Against the earlier versions', 'not measured', obstacle, false);
  const names = ['bare', 'game-1.1.0', 'game', 'file-1.1.0', 'file', 'embed-1.0.0', 'embed'] as const;
  const times = await timeLoads(names, loads, (name) => withPage(browser, pages.address(name), firstPicture));
  figure('The site against the bare page', `${(times.game / times.bare).toFixed(2)}x`);
  ratio('The site against version 1.1.0', times.game / times['game-1.1.0'], 1);
  ratio('kosynka.html against version 1.1.0', times.file / times['file-1.1.0'], 1);
  ratio("kosynka.js on a host's page against 1.0.0", times.embed / times['embed-1.0.0'], 1.15);
}

async function benchSlowPhone(browser: Browser, loads: number): Promise<void> {
  heading(`To the first move at 1.6 Mbit/s and 150 ms, the processor slowed ${SLOW_PROCESSOR} times (${loads} loads)`);
  const pages = await servePages({ gzip: true });
  const slowDown = async (page: Page): Promise<void> => {
    await page.emulateNetworkConditions(SLOW_NETWORK);
    await page.emulateCPUThrottling(SLOW_PROCESSOR);
    await page.evaluateOnNewDocument(moveAtOnce);
    await page.evaluateOnNewDocument(timeImages);
  };
  try {
    const pictures: number[] = [];
    const timeGame = async (page: Page): Promise<number> => {
      pictures.push((await page.evaluate(plainPicture)) ?? (await firstPicture(page)));
      return firstMove(page);
    };
    const open = (name: PageName) =>
      withPage(browser, pages.address(name), name === 'game' ? timeGame : firstPicture, slowDown);
    const times = await timeLoads(['js-dos', 'game'], loads, open);
    figure('The first picture of a first visit', `${median(pictures).toFixed(0)} ms`);
    ratio('The first picture against js-dos', median(pictures) / times['js-dos'], 0.15);
    ratio('The first move against js-dos', times.game / times['js-dos'], 0.35);
    figure('js-dos, before any game, gzip', kilobytes(pages.bytesSent('js-dos')));
    ratio('The size of first.js against js-dos', (await gzipSize('first.js')) / pages.bytesSent('js-dos'), 0.333);
  } finally {
    pages.close();
  }
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly ts: number;
  readonly dur?: number;
}

/** In milliseconds: on the page's main thread, from the first picture until the page has gone quiet. */
async function longestTask(browser: Browser, address: string): Promise<number> {
  const categories = ['-*', 'blink.user_timing', 'disabled-by-default-devtools.timeline'];
  const readTrace = async (page: Page): Promise<TraceEvent[]> => {
    await untilQuiet(page);
    return JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
  };
  const events = await withPage(browser, address, readTrace, (page) => page.tracing.start({ categories }));
  const mark = events.find(({ name }) => name === 'first-picture');
  const isLater = ({ name, pid, tid, ts }: TraceEvent): boolean =>
    name === 'RunTask' && pid === mark?.pid && tid === mark.tid && ts > mark.ts;
  const tasks = events.filter(isLater);
  if (tasks.length === 0) throw new Error('The trace holds no task after the first picture.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

async function benchLongestTask(browser: Browser, pages: Pages, loads: number): Promise<void> {
  heading(`The longest task while the parts load (median of ${loads} loads)`);
  for (const [name, query] of [
    ['Flat', ''],
    ['CRT, with PixiJS starting and drawing', '?monitor=crt'],
  ] as const) {
    const longest: number[] = [];
    for (let load = 0; load < loads; load++) longest.push(await longestTask(browser, pages.address('game') + query));
    verdict(name, `${median(longest).toFixed(0)} ms`, 'at most 50 ms', median(longest) <= 50);
  }
}

export async function benchLoading({ quick }: { quick: boolean }): Promise<void> {
  const pages = await servePages();
  const browser = await launchBrowser({ defaultViewport: { width: 640, height: 480 } });
  try {
    await benchSizes();
    const loads = quick ? QUICK_LOADS : LOADS;
    await benchFirstPicture(browser, pages, loads.unthrottled);
    await benchSlowPhone(browser, loads.slow);
    await benchLongestTask(browser, pages, loads.traced);
  } finally {
    await browser.close();
    pages.close();
  }
}
