// Kills every process of a real Chromium at random moments, starts it again, and counts what is missing.
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, KeyInput, Page } from 'puppeteer';
import { VARIANTS } from '../src/games/variants';
import { launchBrowser } from '../tools/browser.mjs';
import { type Pages, servePages } from './pages';
import { pause } from './probe';
import { hasRecord } from './records';

const PATIENCE_MS = 80_000;
const RELEASED_RESULTS = 3000;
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
}

const noDamage = (): Damage => ({
  moves: 0,
  slots: 0,
  lostMoves: 0,
  lostSlots: 0,
  lostResults: 0,
  oldestLostMs: 0,
  cutMigrations: 0,
});

/** What the player has seen. */
interface Seen {
  /** When each move since the last start was made, by the count of moves after it. */
  readonly moves: Map<number, number>;
  /** The name that each slot was confirmed with, and any that it was being overwritten with. */
  readonly slots: Map<number, { confirmed?: string; pending?: string }>;
  deal?: string;
}

interface Run {
  readonly pages: Pages;
  readonly folder: string;
  readonly random: () => number;
  readonly damage: Damage;
}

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
  await page.goto(`${pages.address('game')}?muted`);
  await page.waitForFunction(() => document.querySelector('kosynka-game')?.ready !== undefined, { polling: 10 });
  await page.$eval('kosynka-game', (game) => game.ready);
}

async function save(page: Page, slot: number, name: string, { slots }: Seen): Promise<void> {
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
async function move(page: Page, seen: Seen, damage: Damage): Promise<number> {
  const { count, time, deal } = await page.$eval('kosynka-game', (game) => {
    if (!game.play('d').ok && !game.play('r').ok) throw new Error('No move was made.');
    return { count: game.view().moves.length, time: Date.now(), deal: game.view().deal };
  });
  seen.moves.set(count, time);
  seen.deal = deal;
  damage.moves++;
  return count;
}

/** Ends only when the browser does. */
async function play(page: Page, seen: Seen, { random, damage }: Run): Promise<never> {
  for (;;) {
    const count = await move(page, seen, damage);
    await pause(60 * random());
    if (random() > 0.1) continue;
    await save(page, FREE_SLOTS[damage.slots % FREE_SLOTS.length] ?? 2, `${count}`, seen);
    damage.slots++;
  }
}

/** Returns the time of the kill. Anything that goes wrong before it is an error. */
async function killDuring(browser: Browser, work: Promise<never>, ms: number): Promise<number> {
  const child = browser.process();
  if (!child?.pid) throw new Error('The browser has no process.');
  await Promise.race([work, pause(ms)]);
  const [exit, time] = [once(child, 'exit'), Date.now()];
  // The browser leads a process group of its own.
  process.kill(-child.pid, 'SIGKILL');
  await exit;
  return time;
}

async function countLosses(page: Page, seen: Seen, killed: number, { damage }: Run): Promise<void> {
  const { deal, moves } = await page.$eval('kosynka-game', (game) => game.view());
  const kept = deal === seen.deal ? moves.length : 0;
  const ages = [...seen.moves].flatMap(([count, time]) => (count > kept ? [killed - time] : []));
  damage.lostMoves += ages.length;
  damage.oldestLostMs = Math.max(damage.oldestLostMs, ...ages);
  seen.moves.clear();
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

async function withRun(seed: number, use: (run: Run) => Promise<void>): Promise<Damage> {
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
export const killDuringPlay = (kills: number, seed: number): Promise<Damage> =>
  withRun(seed, async (run) => {
    const seen: Seen = { moves: new Map(), slots: new Map() };
    let killed = 0;
    for (let round = 0; round <= kills; round++) {
      await withBrowser(run.folder, async (page) => {
        await openGame(page, run);
        await countLosses(page, seen, killed, run);
        // So that even a run of one kill has a move and a slot at stake.
        if (round === 0) {
          await move(page, seen, run.damage);
          await save(page, 1, 'First', seen);
          run.damage.slots++;
        }
        if (round < kills) killed = await killDuring(page.browser(), play(page, seen, run), 500 + 2500 * run.random());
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
export const killDuringMigration = (kills: number, seed: number): Promise<Damage> =>
  withRun(seed, async (run) => {
    const [released, copy] = [join(run.folder, 'released'), join(run.folder, 'copy')];
    const renew = () =>
      rm(copy, { recursive: true, force: true, maxRetries: 5 }).then(() => cp(released, copy, { recursive: true }));
    // A busy browser may close without having put `localStorage` on the disk, so a second one checks.
    for (let tries = 1; !(await withBrowser(released, (page) => storeReleasedRecords(page, run))); tries++) {
      if (tries === 5) throw new Error('The browser does not keep the records of version 1.');
    }
    await renew();
    const duration = await withBrowser(copy, async (page) => {
      const start = Date.now();
      await openGame(page, run);
      await page.waitForFunction(() => localStorage['kosynka:kosynka:start:migrated'], { polling: 10 });
      return Date.now() - start;
    });
    for (let round = 0; round < kills; round++) {
      await renew();
      const slots = [...RELEASED_SLOTS].map(([slot, confirmed]) => [slot, { confirmed }] as const);
      // The game that version 1 had on the table has eight moves.
      const seen: Seen = { moves: new Map([[8, 0]]), slots: new Map(slots), deal: '1' };
      const killed = await withBrowser(copy, (page) => {
        const work = openGame(page, run).then(() => play(page, seen, run));
        return killDuring(page.browser(), work, duration * (0.1 + 0.9 * run.random()));
      });
      await withBrowser(copy, async (page) => {
        await page.goto(run.pages.address('bare'));
        if (!(await hasRecord(page, 'migrated'))) run.damage.cutMigrations++;
        await openGame(page, run);
        await countLosses(page, seen, killed, run);
        await countLostResults(page, run);
      });
    }
  });
