// What a long life costs: a profile with many results and unfinished games, against an empty one.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer';
import { writeSave } from '../src/index';
import { importBackup } from '../src/saves/import-backup';
import { readSaveFile } from '../src/saves/save-file';
import { GameStorage } from '../src/saves/store/game-storage';
import { memoryStore } from '../src/saves/store/store';
import { launchBrowser } from '../tools/browser.mjs';
import { type Pages, servePages } from './pages';
import { pause } from './probe';
import { putRecords } from './records';
import { figure, heading, median, ratio } from './report';
import { gameOfLength } from './sample-games';

const RESULTS = 50_000;
const GAMES = 500;
const LOADS = 21;
const MOVES = 40;
const MOST_RATIO = 1.2;

function oldRecords(): [string, string][] {
  const records = new Map<string, string>();
  const tasks: (() => void)[] = [];
  const later = (task: () => void): void => void tasks.push(task);
  const storage = new GameStorage({ store: memoryStore(later, records), later, now: Date.now, newId: () => 'bench' });
  const read = readSaveFile(writeSave(gameOfLength(150)));
  if (!read.ok) throw new Error(read.fault.code);
  const games = Array.from({ length: GAMES }, (_, index) => ({ ...read.value, id: `game${index}`, saved: index }));
  const results = Array.from({ length: RESULTS }, (_, index) => {
    const facts = { variant: 'kosynka-10', deal: `${index + 1}`, moves: 250, seconds: 400, assisted: false } as const;
    return {
      id: `game${index}`,
      ...facts,
      status: index < GAMES ? 'playing' : 'won',
      date: index,
      order: index,
    } as const;
  });
  storage.open();
  const rest = { slots: [], ended: [], options: {}, order: undefined, gone: [], deletedSlots: [], seen: [] };
  importBackup(storage, { games, results, ...rest }, false, () => {});
  for (const task of tasks) task();
  if (records.size < RESULTS + GAMES) throw new Error('The profile is not whole.');
  return [...records];
}

interface Sample {
  readonly start: number;
  readonly move: number;
}

/** Milliseconds from the navigation to `ready`, and for each move from `play` to its commit. */
async function visit(page: Page, pages: Pages): Promise<Sample> {
  await page.goto(`${pages.address('game')}?start=table`);
  const start = await page.evaluate(() => Reflect.get(window, 'readyTime') as Promise<number>);
  await pause(500);
  const move = await page.$eval(
    'kosynka-game',
    async (game, count) => {
      const channel = new BroadcastChannel('kosynka:kosynka');
      const committed = (): Promise<unknown> =>
        new Promise((resolve) => channel.addEventListener('message', resolve, { once: true }));
      game.pause();
      const before = performance.now();
      for (let made = 0; made < count; made++) {
        if (!game.play('d').ok && !game.play('r').ok) throw new Error('No move was made.');
        await committed();
      }
      return (performance.now() - before) / count;
    },
    MOVES,
  );
  await page.goto('about:blank');
  await pause(300);
  return { start, move };
}

async function compare(browser: Browser, empty: Pages, old: Pages): Promise<void> {
  const page = await browser.newPage();
  await page.goto(old.address('bare'));
  await page.evaluateOnNewDocument(() => {
    const ready = customElements.whenDefined('kosynka-game').then(() => document.querySelector('kosynka-game')?.ready);
    Object.assign(window, { readyTime: ready.then(() => performance.now()) });
  });
  const records = oldRecords();
  for (let from = 0; from < records.length; from += 5000) await putRecords(page, records.slice(from, from + 5000));
  const samples = new Map<Pages, Sample[]>([empty, old].map((pages) => [pages, []]));
  // The first visit deals the game that the others resume.
  for (const pages of samples.keys()) await visit(page, pages);
  for (let load = 0; load < LOADS; load++) for (const [pages, list] of samples) list.push(await visit(page, pages));
  for (const [of, name] of [
    ['start', 'Navigation to ready'],
    ['move', 'A move, to its commit'],
  ] as const) {
    const [ofEmpty = 0, ofOld = 0] = [...samples.values()].map((list) => median(list.map((sample) => sample[of])));
    figure(name, `${ofEmpty.toFixed(1)} ms empty, ${ofOld.toFixed(1)} ms old`);
    ratio('  old to empty', ofOld / ofEmpty, MOST_RATIO);
  }
}

export async function benchOldProfile(): Promise<void> {
  heading(`A profile with ${RESULTS} results and ${GAMES} unfinished games (median of ${LOADS} visits in turn)`);
  // On a disk, and each at an origin of its own, as one origin's databases share their files.
  const userDataDir = await mkdtemp(join(tmpdir(), 'kosynka-'));
  const [empty, old] = [await servePages(), await servePages()];
  const browser = await launchBrowser({ userDataDir, defaultViewport: { width: 640, height: 480 } });
  try {
    await compare(browser, empty, old);
  } finally {
    await browser.close();
    for (const pages of [empty, old]) pages.close();
    await rm(userDataDir, { recursive: true });
  }
}
