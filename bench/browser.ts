import type { Browser, Page } from 'puppeteer';
import { type Game, undo, view, writeSave } from '../src/index';
import { launchBrowser } from '../tools/browser.mjs';
import { type Pages, servePages } from './pages';
import { pause, readProbe, scriptTime, untilQuiet, untilTube, withPage } from './probe';
import { figure, heading, median, ratio, verdict } from './report';
import { gameOfLength, gameWithLongestRun } from './sample-games';

const ROUNDS = 5;
const SWEEPS = 11;
const DRAG_FRAMES = 150;
const INPUTS = 40;
const IDLE_MS = 5000;

const load = (page: Page, game: Game): Promise<unknown> =>
  page.$eval('kosynka-game', (element, text) => element.load(text), writeSave(game));

async function benchIdle(page: Page, monitor: 'flat' | 'crt'): Promise<void> {
  heading(`Idle for ${IDLE_MS / 1000} s after a move, ${monitor}`);
  if (monitor === 'crt') await untilTube(page);
  await page.keyboard.press('d');
  await pause(1000);
  await untilQuiet(page);
  const before = await readProbe(page);
  await pause(IDLE_MS);
  const after = await readProbe(page);
  for (const name of ['frames', 'timers', 'drawings'] as const) {
    verdict(name, String(after[name] - before[name]), 'none', after[name] === before[name]);
  }
}

/** One movement of the mouse for each frame. */
async function timeSweep(page: Page): Promise<number> {
  const before = await readProbe(page);
  const time = await scriptTime(page, async () => {
    for (let step = 0; step < DRAG_FRAMES; step++) {
      await page.mouse.move(320 + Math.round(270 * Math.sin(step / 9)), 110 + Math.round(50 * Math.cos(step / 5)));
    }
  });
  return time / ((await readProbe(page)).frames - before.frames);
}

async function benchDrag(browser: Browser, pages: Pages): Promise<void> {
  heading(`Script time of a frame (median of ${SWEEPS} sweeps of ${DRAG_FRAMES} frames, in turn)`);
  const { game, column } = gameWithLongestRun();
  const king = view(game).columns[Number(column.slice(1)) - 1]?.down.length;
  const compare = async (barePage: Page, page: Page): Promise<number[]> => {
    await load(page, game);
    await untilQuiet(page);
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
    withPage(browser, `${pages.address('game')}?start=table`, (page) => compare(barePage, page)),
  );
  figure('Bare page, a whole frame', `${bare.toFixed(2)} ms`);
  figure('Dragging 13 cards over a full table', `${dragging.toFixed(2)} ms`);
  ratio('Against the bare page', dragging / bare, 1.5);
}

async function benchLatency(page: Page): Promise<void> {
  heading('Input to picture, flat');
  await untilQuiet(page);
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
    times.push(await withPage(browser, `${pages.address('game')}?start=table`, (page) => timeUndoKey(page, game)));
  const [first = 0, last = 0] = times;
  ratio(`Key, autosave and frame: ${last.toFixed(2)} and ${first.toFixed(2)} ms`, last / first, 2);
}

function webGlName(): string {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  return gl && info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : 'none';
}

export async function benchBrowser(): Promise<void> {
  const pages = await servePages();
  const browser = await launchBrowser({ defaultViewport: { width: 640, height: 480 } });
  try {
    console.log(await browser.version());
    console.log(`WebGL: ${await withPage(browser, pages.address('bare'), (page) => page.evaluate(webGlName))}`);
    for (const monitor of ['flat', 'crt'] as const) {
      await withPage(browser, `${pages.address('game')}?start=table&monitor=${monitor}`, (page) =>
        benchIdle(page, monitor),
      );
    }
    await benchDrag(browser, pages);
    await withPage(browser, `${pages.address('game')}?start=table`, benchLatency);
    await benchUndo(browser, pages);
  } finally {
    await browser.close();
    pages.close();
  }
}
