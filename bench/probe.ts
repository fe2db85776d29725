import type { Browser, Page } from 'puppeteer';

/** What the probe has counted in a page. */
export interface ProbeCounts {
  firstPicture: number | undefined;
  /** When the game has also checked its database for a game to resume. */
  ready?: number;
  frames: number;
  timers: number;
  drawings: number;
  faults: string[];
}

declare global {
  var counts: ProbeCounts;
  var pictureIsUp: () => void;
}

function installProbe(): void {
  const counts: ProbeCounts = { firstPicture: undefined, frames: 0, timers: 0, drawings: 0, faults: [] };
  const nextFrame = requestAnimationFrame.bind(window);
  const later = setTimeout.bind(window);
  const countCalls = (owner: object, name: string, counter: 'frames' | 'timers' | 'drawings'): void => {
    const original = Reflect.get(owner, name) as (...values: unknown[]) => unknown;
    Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
      counts[counter]++;
      return original.apply(this, values);
    });
  };
  countCalls(window, 'requestAnimationFrame', 'frames');
  for (const name of ['setTimeout', 'setInterval']) countCalls(window, name, 'timers');
  for (const name of ['putImageData', 'drawImage']) countCalls(CanvasRenderingContext2D.prototype, name, 'drawings');
  // The same for every page: the end of the first frame after it has drawn.
  const pictureIsUp = (): void =>
    void nextFrame(() =>
      later(() => {
        counts.firstPicture ??= performance.mark('first-picture').startTime;
      }),
    );
  addEventListener('kosynka-error', ({ detail }) => counts.faults.push(detail.message));
  Object.assign(window, { counts, pictureIsUp });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  // The game's first drawing is its whole first picture.
  CanvasRenderingContext2D.prototype.putImageData = function (...values: unknown[]) {
    CanvasRenderingContext2D.prototype.putImageData = putImageData;
    Reflect.apply(putImageData, this, values);
    if (document.querySelector('kosynka-game')) pictureIsUp();
  };
  void customElements
    .whenDefined('kosynka-game')
    .then(() => document.querySelector('kosynka-game')?.ready)
    .then(() => {
      counts.ready = performance.now();
    });
}

export const readProbe = (page: Page): Promise<ProbeCounts> => page.evaluate(() => counts);

/** Opens the address with an empty cache and no stored data, and closes it after `use`. */
export async function withPage<Value>(
  browser: Browser,
  address: string,
  use: (page: Page) => Promise<Value>,
  prepare?: (page: Page) => Promise<unknown>,
): Promise<Value> {
  const context = await browser.createBrowserContext();
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.evaluateOnNewDocument(installProbe);
    await prepare?.(page);
    await page.goto(address);
    const isUp = () => counts.firstPicture && (counts.ready || !document.querySelector('kosynka-game'));
    await page.waitForFunction(isUp, { polling: 100 });
    const value = await use(page);
    const { faults } = await readProbe(page);
    if (faults.length > 0) throw new Error(`The game failed, so its figures mean nothing: ${faults.join(' ')}`);
    return value;
  } finally {
    await context.close();
  }
}

/** Milliseconds of processor time that the page's scripts took during `work`: waiting for a busy core does not count. */
export async function scriptTime(page: Page, work: () => Promise<void>): Promise<number> {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN);
  };
  const before = await read();
  await work();
  const after = await read();
  await session.detach();
  return after - before;
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits until the page has fetched nothing and drawn nothing for a second. */
export async function untilQuiet(page: Page): Promise<void> {
  const read = () => page.evaluate(() => counts.drawings + performance.getEntriesByType('resource').length);
  for (let before = -1, now = await read(); now !== before; now = await read()) {
    before = now;
    await pause(1000);
  }
}

/** Waits until the tube is up: the flat picture has no more than sixteen colours. */
export const untilTube = (page: Page): Promise<unknown> =>
  page.waitForFunction(
    () => {
      const canvas = document.querySelector('kosynka-game')?.shadowRoot?.querySelector('canvas');
      const copy = new OffscreenCanvas(640, 120).getContext('2d');
      if (canvas) copy?.drawImage(canvas, 0, 0);
      return new Set(new Uint32Array(copy?.getImageData(0, 0, 640, 120).data.buffer ?? new ArrayBuffer(0))).size > 16;
    },
    { polling: 500 },
  );
