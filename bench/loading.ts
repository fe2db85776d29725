// How much the player waits for: sizes, the first picture, and the tasks that follow it.
import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'puppeteer';
import { launchBrowser } from '../tools/browser.mjs';
import { type PageName, type Pages, servePages } from './pages';
import { type Counts, pause, readCounts, untilQuiet, withPage } from './probe';
import { buildRelease } from './release';
import { figure, heading, median, ratio, verdict } from './report';

const LOADS = { unthrottled: 15, slow: 3, traced: 5 };
const QUICK_LOADS = { unthrottled: 1, slow: 1, traced: 1 };
const SLOW_NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const SLOW_PROCESSOR = 4;

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

const gzipSize = async (name: string): Promise<number> => gzipSync(await readFile(`dist/web/${name}`)).length;

const sizeOfAll = async (names: readonly string[]): Promise<number> =>
  (await Promise.all(names.map(gzipSize))).reduce((sum, size) => sum + size, 0);

/** The files that were asked for before the game was ready. A real click then proves that they are enough. */
async function filesForFirstMove(browser: Browser, address: string): Promise<string[]> {
  const cutWhenReady = async (page: Page): Promise<void> => {
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      const isPart = request.url().includes('/part-');
      const isReady = isPart && (await page.evaluate(() => customElements.get('kosynka-game') !== undefined));
      await (isReady ? request.abort() : request.continue());
    });
  };
  const move = async (page: Page): Promise<string[]> => {
    const pack = await page.$eval('kosynka-game', (game) => game.locate('s').toJSON());
    await page.mouse.click(pack.x + pack.width / 2, pack.y + pack.height / 2);
    await page.waitForFunction(() => document.querySelector('kosynka-game')?.view().moves.length === 1);
    const scripts = await page.evaluate(() =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ initiatorType, decodedBodySize }) => initiatorType === 'script' && decodedBodySize > 0)
        .map(({ name }) => new URL(name).pathname.split('/').at(-1) ?? ''),
    );
    return ['index.html', ...scripts];
  };
  const withoutServiceWorker = (page: Page) => page.setBypassServiceWorker(true).then(() => cutWhenReady(page));
  return withPage(browser, address, move, withoutServiceWorker);
}

async function benchSizes(browser: Browser, pages: Pages): Promise<void> {
  heading('Size, gzip');
  const firstMove = async (query: string) => sizeOfAll(await filesForFirstMove(browser, pages.address('game') + query));
  const first = await firstMove('?lang=en');
  verdict('Fetched before the first move, on the site', kilobytes(first), 'at most 80 kB', first <= 80_000);
  figure('The same in Russian', kilobytes(await firstMove('?lang=ru')));
  const parts = (await readdir('dist/web')).filter((name) => name.startsWith('part-'));
  figure('All the later parts', kilobytes(await sizeOfAll(parts)));
  const script = await gzipSize('kosynka.js');
  verdict('kosynka.js', kilobytes(script), 'at most 340 kB', script <= 340_000);
}

/** Loads the pages in turn, and returns the median time of each. */
async function timeFirstPictures<Name extends PageName>(
  names: readonly Name[],
  loads: number,
  open: (name: Name) => Promise<Counts>,
): Promise<Record<Name, number>> {
  const times = new Map(names.map((name) => [name, [] as Counts[]]));
  for (let round = 0; round < loads; round++) {
    for (const [name, values] of times) {
      // Lets the last page's processes end.
      await pause(500);
      values.push(await open(name));
    }
  }
  const medians = [...times].map(([name, values]) => {
    const middle = (moment: 'firstPicture' | 'ready') => median(values.map((each) => each[moment] ?? Number.NaN));
    const ready = middle('ready') ? `; ready at ${middle('ready').toFixed(0)} ms` : '';
    figure(name, `${middle('firstPicture').toFixed(0)} ms${ready}`);
    return [name, middle('firstPicture')];
  });
  return Object.fromEntries(medians);
}

async function benchFirstPicture(browser: Browser, pages: Pages, loads: number): Promise<void> {
  const open = (name: PageName) => withPage(browser, pages.address(name), readCounts);
  heading(`Navigation to first picture (median of ${loads} loads in turn, empty cache)`);
  const site = await timeFirstPictures(['bare', 'game'], loads, open);
  ratio('The site against the bare page', site.game / site.bare, 1.6);

  heading('The same for the single files, and for those of version 1.0.0');
  const obstacle = buildRelease();
  if (obstacle) return verdict('Against the release', 'not measured', obstacle, false);
  const single = await timeFirstPictures(['released-file', 'file', 'released-embed', 'embed'], loads, open);
  ratio('kosynka.html against the release', single.file / single['released-file'], 1);
  ratio("kosynka.js on a host's page, the same", single.embed / single['released-embed'], 1);
}

async function benchSlowPhone(browser: Browser, loads: number): Promise<void> {
  heading(`The same at 1.6 Mbit/s and 150 ms, the processor slowed ${SLOW_PROCESSOR} times (${loads} loads)`);
  const pages = await servePages({ gzip: true });
  const slowDown = async (page: Page): Promise<void> => {
    await page.emulateNetworkConditions(SLOW_NETWORK);
    await page.emulateCPUThrottling(SLOW_PROCESSOR);
  };
  try {
    const open = (name: PageName) => withPage(browser, pages.address(name), readCounts, slowDown);
    const times = await timeFirstPictures(['js-dos', 'game'], loads, open);
    ratio('The site against js-dos', times.game / times['js-dos'], 0.15);
    figure('js-dos, before any game, gzip', kilobytes(pages.bytesSent('js-dos')));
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
  heading(`The longest task while the later parts load (median of ${loads} loads)`);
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
    await benchSizes(browser, pages);
    const loads = quick ? QUICK_LOADS : LOADS;
    await benchFirstPicture(browser, pages, loads.unthrottled);
    await benchSlowPhone(browser, loads.slow);
    await benchLongestTask(browser, pages, loads.traced);
  } finally {
    await browser.close();
    pages.close();
  }
}
