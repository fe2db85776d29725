import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'puppeteer';
import { type Game, undo, view, writeSave } from '../src/index';
import { launchBrowser } from '../tools/browser.mjs';
import { type PageName, type Pages, servePages } from './pages';
import { pause, readCounts, scriptTime, withPage } from './probe';
import { figure, heading, median, ratio, verdict } from './report';
import { gameOfLength, gameWithLongestRun } from './sample-games';

const LOADS = 21;
const ROUNDS = 5;
const SWEEPS = 11;
const DRAG_FRAMES = 150;
const INPUTS = 40;
const IDLE_MS = 5000;

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(0)} kB`;

const load = (page: Page, game: Game): Promise<unknown> =>
  page.$eval('kosynka-game', (element, text) => element.load(text), writeSave(game));

async function benchStart(browser: Browser, pages: Pages): Promise<void> {
  heading(`Navigation to first picture (median of ${LOADS} loads in turn, empty cache)`);
  const times: Record<PageName, number[]> = { bare: [], game: [], 'js-dos': [] };
  for (let round = 0; round < LOADS; round++) {
    for (const name of ['js-dos', 'bare', 'game'] as const) {
      // Lets the last page's processes end.
      await pause(700);
      times[name].push((await withPage(browser, pages.address(name), readCounts)).firstPicture ?? Number.NaN);
    }
  }
  for (const [name, values] of Object.entries(times)) figure(name, `${median(values).toFixed(0)} ms`);
  ratio('Against the bare canvas', median(times.game) / median(times.bare), 2);
  ratio('Against js-dos', median(times.game) / median(times['js-dos']), 0.25);

  heading('Size, gzip');
  const files = await Promise.all((await readdir('dist/web')).map((name) => readFile(`dist/web/${name}`)));
  const whole = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  figure('js-dos, before any game', kilobytes(pages.gzipBytes('js-dos')));
  verdict('Every file of the site', kilobytes(whole), 'at most 200 kB', whole <= 200_000);
}

async function benchIdle(page: Page): Promise<void> {
  heading(`Idle for ${IDLE_MS / 1000} s, after a move`);
  await page.keyboard.press('d');
  await pause(2000);
  const before = await readCounts(page);
  await pause(IDLE_MS);
  const after = await readCounts(page);
  for (const name of ['frames', 'timers', 'drawings'] as const) {
    verdict(name, String(after[name] - before[name]), 'none', after[name] === before[name]);
  }
}

/** One movement of the mouse for each frame. */
async function timeSweep(page: Page): Promise<number> {
  const before = await readCounts(page);
  const time = await scriptTime(page, async () => {
    for (let step = 0; step < DRAG_FRAMES; step++) {
      await page.mouse.move(320 + Math.round(270 * Math.sin(step / 9)), 110 + Math.round(50 * Math.cos(step / 5)));
    }
  });
  return time / ((await readCounts(page)).frames - before.frames);
}

async function benchDrag(browser: Browser, pages: Pages): Promise<void> {
  heading(`Script time of a frame (median of ${SWEEPS} sweeps of ${DRAG_FRAMES} frames, in turn)`);
  const { game, column } = gameWithLongestRun();
  const king = view(game).columns[Number(column.slice(1)) - 1]?.down.length;
  const compare = async (barePage: Page, page: Page): Promise<number[]> => {
    await load(page, game);
    const { x, y } = await page.$eval(
      'kosynka-game',
      (element, ...place) => element.locate(...place).toJSON(),
      column,
      king,
    );
    await page.mouse.move(x + 20, y + 8);
    await page.mouse.down();
    const times: [number[], number[]] = [[], []];
    for (let round = 0; round < SWEEPS; round++) {
      times[0].push(await timeSweep(barePage));
      times[1].push(await timeSweep(page));
    }
    return times.map(median);
  };
  const [bare = 0, dragging = 0] = await withPage(browser, pages.address('bare'), (barePage) =>
    withPage(browser, pages.address('game'), (page) => compare(barePage, page)),
  );
  figure('Bare page, a whole frame', `${bare.toFixed(2)} ms`);
  figure('Dragging 13 cards over a full table', `${dragging.toFixed(2)} ms`);
  ratio('Against the bare page', dragging / bare, 1.5);
}

async function benchLatency(page: Page): Promise<void> {
  heading('Input to picture');
  const delays = await page.evaluateHandle(() => {
    const found: number[] = [];
    let waiting: { drawings: number; frames: number } | undefined;
    const noteInput = (): void => {
      waiting ??= { drawings: counts.drawings, frames: 0 };
    };
    for (const type of ['keydown', 'pointermove']) addEventListener(type, noteInput, true);
    // This runs first in every frame, and so sees what the frame before has drawn.
    const watch = (): void => {
      if (waiting && counts.drawings > waiting.drawings) {
        found.push(waiting.frames);
        waiting = undefined;
      } else if (waiting) waiting.frames++;
      requestAnimationFrame(watch);
    };
    watch();
    return found;
  });
  for (let step = 0; step < INPUTS; step++) {
    await (step < INPUTS / 2 ? page.mouse.move(100 + 9 * step, 400) : page.keyboard.press('ArrowRight'));
    await pause(100);
  }
  const frames = await delays.jsonValue();
  const worst = Math.max(...frames);
  verdict(
    `Slowest of ${frames.length} mouse and key inputs`,
    `frame ${worst}`,
    'the next frame',
    worst <= 1 && frames.length === INPUTS,
  );
}

function timeLibraryUndo(game: Game): number {
  const start = performance.now();
  for (let round = 0; round < 100_000; round++) undo(game);
  return (performance.now() - start) / 100;
}

async function timeUndoKey(page: Page, game: Game): Promise<number> {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await load(page, game);
  const pressWithControl = async (key: 'z' | 'y'): Promise<void> => {
    for (let press = 0; press < 5; press++) {
      await page.keyboard.press(key);
      await pause(40);
    }
  };
  await page.keyboard.down('Control');
  const times: number[] = [];
  for (let round = 0; round < 3 * ROUNDS; round++) {
    times.push((await scriptTime(page, () => pressWithControl('z'))) / 5);
    await pressWithControl('y');
  }
  return median(times);
}

async function benchUndo(browser: Browser, pages: Pages): Promise<void> {
  heading('Undo at move 10,000 against undo at move 10');
  const games = [gameOfLength(10), gameOfLength(10_000)];
  const rounds = Array.from({ length: ROUNDS }, () => games.map(timeLibraryUndo));
  const [early = 0, late = 0] = games.map((_, index) => median(rounds.map((times) => times[index] ?? Number.NaN)));
  ratio(`Library: ${late.toFixed(2)} and ${early.toFixed(2)} µs`, late / early, 2);
  const times: number[] = [];
  for (const game of games)
    times.push(await withPage(browser, pages.address('game'), (page) => timeUndoKey(page, game)));
  const [first = 0, last = 0] = times;
  ratio(`Key, autosave and frame: ${last.toFixed(2)} and ${first.toFixed(2)} ms`, last / first, 2);
}

export async function benchBrowser(): Promise<void> {
  const pages = await servePages();
  const browser = await launchBrowser({ defaultViewport: { width: 640, height: 480 } });
  try {
    console.log(await browser.version());
    await benchStart(browser, pages);
    await withPage(browser, pages.address('game'), benchIdle);
    await benchDrag(browser, pages);
    await withPage(browser, pages.address('game'), benchLatency);
    await benchUndo(browser, pages);
  } finally {
    await browser.close();
    pages.close();
  }
}
