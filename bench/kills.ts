// Kills every process of a real Chromium at random moments, starts it again, and counts what is missing.
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { KeyInput, Page } from 'puppeteer';
import { VARIANTS } from '../src/games/variants';
import { launchBrowser } from '../tools/browser.mjs';
import { type Pages, servePages } from './pages';
import { pause } from './probe';
import { countRecords, waitForDisk } from './records';

/** A crash may lose a move only if it is younger than this. */
export const MOST_LOST_MS = 500;
/** A busy machine gives a move longer: until this many commits to another database have followed it. */
const GRACE_COMMITS = 10;
const PATIENCE_MS = 80_000;
export const RELEASED_RESULTS = 3000;
const RELEASED_SLOTS = new Map([
  [1, 'Бабушкина & <b>'],
  [10, 'Sunday'],
]);
const FREE_SLOTS = [2, 3, 4, 5, 6, 7, 8, 9];

export interface Damage {
  /** What the game had confirmed before the kills. */
  moves: number;
  slots: number;
  lostMoves: number;
  lostSlots: number;
  lostResults: number;
  /** How long before its kill the oldest lost move was made. */
  oldestLostMs: number;
  /** Kills after which the migration had still to finish. */
  cutMigrations: number;
  /** The results of version 1 that had been copied when those kills came. */
  resultsAtCuts: number;
  /** The moves that had had their time and their grace by a kill, and those of them that were lost. */
  dueMoves: number;
  lostDueMoves: number;
}

/**
 * By the `clock`, a kill comes at a random time. By `progress`, each move waits for the disk, and the kill waits until
 * there is something to lose, so that the outcome does not depend on the machine's load.
 */
type Pace = 'clock' | 'progress';

const noDamage = (): Damage => ({
  moves: 0,
  slots: 0,
  lostMoves: 0,
  lostSlots: 0,
  lostResults: 0,
  oldestLostMs: 0,
  cutMigrations: 0,
  resultsAtCuts: 0,
  dueMoves: 0,
  lostDueMoves: 0,
});

interface Moment {
  readonly time: number;
  /** How many commits to the other database there had been. */
  readonly commits: number;
}

const LONG_AGO: Moment = { time: 0, commits: -GRACE_COMMITS };

const isDue = (made: Moment, now: Moment): boolean =>
  now.time - made.time > MOST_LOST_MS && now.commits - made.commits >= GRACE_COMMITS;

/** What the player has seen. */
interface Seen {
  /** When each move since the last start was made, by the count of moves after it. */
  readonly moves: Map<number, Moment>;
  /** The name that each slot was confirmed with, and any that it was being overwritten with. */
  readonly slots: Map<number, { confirmed?: string; pending?: string }>;
  deal?: string;
  /** The first move since the last save. A save would commit the moves before it, even if they had been held back. */
  firstUnsaved?: Moment | undefined;
}

interface Run {
  readonly pages: Pages;
  readonly folder: string;
  readonly random: () => number;
  readonly damage: Damage;
  readonly pace: Pace;
  commits: number;
}

const momentOf = ({ commits }: Run): Moment => ({ time: Date.now(), commits });

async function press(page: Page, ...keys: KeyInput[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits for nodes of the screen reader's tree that match, and returns their text. */
async function read(page: Page, selector: string, text = ''): Promise<string[]> {
  const find = (wanted: string, words: string) => {
    const nodes = [...(document.querySelector('kosynka-game')?.shadowRoot?.querySelectorAll(wanted) ?? [])];
    const texts = nodes.map((node) => `${node.ariaLabel ?? ''} ${node.textContent}`.trim());
    return texts.some((each) => each.includes(words)) && texts;
  };
  return (await page.waitForFunction(find, { polling: 10 }, selector, text)).jsonValue() as Promise<string[]>;
}

async function openGame(page: Page, { pages }: Run): Promise<void> {
  await page.goto(`${pages.address('game')}?muted&start=table`);
  await page.waitForFunction(() => document.querySelector('kosynka-game')?.ready !== undefined, { polling: 10 });
  await page.$eval('kosynka-game', (game) => game.ready);
}

async function save(page: Page, slot: number, name: string, seen: Seen): Promise<void> {
  const { slots } = seen;
  seen.firstUnsaved = undefined;
  await press(page, 'F2');
  const isFilled = !(await read(page, '[role=option]'))[slot - 1]?.includes('(empty)');
  await press(page, 'Home', ...Array<KeyInput>(slot - 1).fill('ArrowDown'), 'Enter');
  await page.keyboard.type(name);
  slots.set(slot, { ...slots.get(slot), pending: name });
  await press(page, 'Enter', ...(isFilled ? (['o'] as const) : []));
  await read(page, '[aria-live]', `Saved in slot ${slot}.`);
  slots.set(slot, { confirmed: name });
}

/** Returns the count of moves after it. */
async function move(page: Page, seen: Seen, run: Run): Promise<number> {
  const { count, time, deal } = await page.$eval('kosynka-game', (game) => {
    if (!game.play('d').ok && !game.play('r').ok) throw new Error('No move was made.');
    return { count: game.view().moves.length, time: Date.now(), deal: game.view().deal };
  });
  const moment = { time, commits: run.commits };
  seen.moves.set(count, moment);
  seen.firstUnsaved ??= moment;
  seen.deal = deal;
  run.damage.moves++;
  if (run.pace === 'progress') await waitForDisk(page).then(() => run.commits++);
  return count;
}

/** Ends only when the browser does. */
async function play(page: Page, seen: Seen, run: Run): Promise<never> {
  const { random, damage } = run;
  for (;;) {
    const count = await move(page, seen, run);
    await pause(60 * random());
    if (random() > 0.1) continue;
    await save(page, FREE_SLOTS[damage.slots % FREE_SLOTS.length] ?? 2, `${count}`, seen);
    damage.slots++;
  }
}

async function untilMoveIsDue(page: Page, seen: Seen, run: Run): Promise<void> {
  while (page.browser().connected && !(seen.firstUnsaved && isDue(seen.firstUnsaved, momentOf(run)))) await pause(5);
}

/** Runs in the page. It stops the page with an alert, inside the transaction that copies that result. */
function stopAtResult(number: number): void {
  const { put } = IDBObjectStore.prototype;
  let count = 0;
  IDBObjectStore.prototype.put = function (value, key) {
    if (String(key).startsWith('result:') && ++count === number) alert();
    return put.call(this, value, key);
  };
}

/** Returns the moment of the kill. Anything that goes wrong before it is an error. */
async function killDuring(page: Page, work: Promise<never>, signal: Promise<unknown>, run: Run): Promise<Moment> {
  const child = page.browser().process();
  if (!child?.pid) throw new Error('The browser has no process.');
  await Promise.race([work, signal]);
  const [exit, moment] = [once(child, 'exit'), momentOf(run)];
  // The browser leads a process group of its own.
  process.kill(-child.pid, 'SIGKILL');
  await exit;
  return moment;
}

async function countLosses(page: Page, seen: Seen, killed: Moment, { damage }: Run): Promise<void> {
  const { deal, moves } = await page.$eval('kosynka-game', (game) => game.view());
  const kept = deal === seen.deal ? moves.length : 0;
  const lost = [...seen.moves].flatMap(([count, made]) => (count > kept ? [made] : []));
  damage.lostMoves += lost.length;
  damage.oldestLostMs = Math.max(damage.oldestLostMs, ...lost.map(({ time }) => killed.time - time));
  damage.dueMoves += [...seen.moves.values()].filter((made) => isDue(made, killed)).length;
  damage.lostDueMoves += lost.filter((made) => isDue(made, killed)).length;
  seen.moves.clear();
  seen.firstUnsaved = undefined;
  await press(page, 'F3');
  const rows = await read(page, '[role=option]');
  await press(page, 'Escape');
  for (const [slot, { confirmed, pending }] of seen.slots) {
    const name = [confirmed, pending].find((each) => rows[slot - 1]?.startsWith(`${slot} ${each},`));
    if (confirmed !== undefined && name === undefined) damage.lostSlots++;
    seen.slots.set(slot, name === undefined ? {} : { confirmed: name });
  }
}

async function withBrowser<Value>(userDataDir: string, use: (page: Page) => Promise<Value>): Promise<Value> {
  const browser = await launchBrowser({ userDataDir, defaultViewport: { width: 640, height: 480 } });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    return await use(page);
  } finally {
    if (browser.process()?.signalCode === null) await browser.close();
  }
}

async function withRun(seed: number, pace: Pace, use: (run: Run) => Promise<void>): Promise<Damage> {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const run = {
    pages: await servePages(),
    folder: await mkdtemp(join(tmpdir(), 'kosynka-')),
    random,
    damage: noDamage(),
    pace,
    commits: 0,
  };
  try {
    await use(run);
    return run.damage;
  } finally {
    run.pages.close();
    await rm(run.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** One profile, and one game that goes on through all the kills. */
export const killDuringPlay = (kills: number, seed: number, pace: Pace): Promise<Damage> =>
  withRun(seed, pace, async (run) => {
    const seen: Seen = { moves: new Map(), slots: new Map() };
    let killed = momentOf(run);
    for (let round = 0; round <= kills; round++) {
      await withBrowser(run.folder, async (page) => {
        await openGame(page, run);
        await countLosses(page, seen, killed, run);
        // So that even a run of one kill has a move and a slot at stake.
        if (round === 0) {
          await move(page, seen, run);
          await save(page, 1, 'First', seen);
          run.damage.slots++;
        }
        if (round === kills) return;
        const signal = pace === 'clock' ? pause(500 + 2500 * run.random()) : untilMoveIsDue(page, seen, run);
        killed = await killDuring(page, play(page, seen, run), signal, run);
      });
    }
  });

/** Returns whether they were there already. */
async function storeReleasedRecords(page: Page, { pages }: Run): Promise<boolean> {
  const records: Record<string, string> = JSON.parse(await readFile('test/fixtures/v1/storage.json', 'utf8'));
  for (let index = 0; index < RELEASED_RESULTS; index++) {
    const facts = { variant: 'forty-thieves', deal: `${index + 1}`, status: 'won', moves: 200, assisted: false };
    const result = { version: 1, id: `r${index}`, ...facts, date: '1992-01-01T00:00:00Z' };
    records[`kosynka:kosynka:result:r${index}`] = JSON.stringify(result);
  }
  await page.goto(pages.address('bare'));
  return page.evaluate((all) => {
    const isWhole = localStorage.length === Object.keys(all).length;
    Object.assign(localStorage, all);
    return isWhole;
  }, records);
}

async function countLostResults(page: Page, { damage }: Run): Promise<void> {
  await press(page, 'F10', 'Enter', 'a');
  await read(page, '[role=dialog]', 'Statistics');
  const { variant } = await page.$eval('kosynka-game', (game) => game.view());
  // It opens on the game that is on the table.
  await press(
    page,
    ...new Array<KeyInput>(VARIANTS.indexOf('forty-thieves') - VARIANTS.indexOf(variant)).fill('ArrowRight'),
  );
  await read(page, '[aria-valuetext="Forty Thieves"]');
  const [text = ''] = await read(page, '[role=dialog]', 'Statistics');
  const won = /Whole games: played \d+, won (\d+)/.exec(text)?.[1];
  if (won === undefined) throw new Error(`The statistics do not name the wins: ${text}`);
  damage.lostResults += Math.abs(RELEASED_RESULTS - Number(won));
}

/** Each kill is of a fresh copy of a profile of version 1, while the player moves and saves. */
export const killDuringMigration = (kills: number, seed: number, pace: Pace): Promise<Damage> =>
  withRun(seed, pace, async (run) => {
    const [released, copy] = [join(run.folder, 'released'), join(run.folder, 'copy')];
    const renew = () =>
      rm(copy, { recursive: true, force: true, maxRetries: 5 }).then(() => cp(released, copy, { recursive: true }));
    // A busy browser may close without having put `localStorage` on the disk, so a second one checks.
    for (let tries = 1; !(await withBrowser(released, (page) => storeReleasedRecords(page, run))); tries++) {
      if (tries === 5) throw new Error('The browser does not keep the records of version 1.');
    }
    const timeMigration = async (page: Page): Promise<number> => {
      const start = Date.now();
      await openGame(page, run);
      await page.waitForFunction(() => localStorage['kosynka:kosynka:start:migrated'], { polling: 10 });
      return Date.now() - start;
    };
    const duration = pace === 'clock' ? await renew().then(() => withBrowser(copy, timeMigration)) : 0;
    for (let round = 0; round < kills; round++) {
      await renew();
      const slots = [...RELEASED_SLOTS].map(([slot, confirmed]) => [slot, { confirmed }] as const);
      // The game that version 1 had on the table has eight moves.
      const seen: Seen = { moves: new Map([[8, LONG_AGO]]), slots: new Map(slots), deal: '1' };
      const killed = await withBrowser(copy, async (page) => {
        const share = 0.1 + 0.9 * run.random();
        if (pace === 'progress') await page.evaluateOnNewDocument(stopAtResult, Math.ceil(share * RELEASED_RESULTS));
        const signal = pace === 'clock' ? pause(share * duration) : new Promise((stop) => page.once('dialog', stop));
        const work = openGame(page, run).then(() => play(page, seen, run));
        return killDuring(page, work, signal, run);
      });
      await withBrowser(copy, async (page) => {
        await page.goto(run.pages.address('bare'));
        if ((await countRecords(page, 'migrated')) === 0) {
          run.damage.cutMigrations++;
          run.damage.resultsAtCuts += await countRecords(page, 'result:');
        }
        await openGame(page, run);
        await countLosses(page, seen, killed, run);
        await countLostResults(page, run);
      });
    }
  });
