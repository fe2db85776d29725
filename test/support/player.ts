// A player in a real browser: real mouse, key and touch events, aimed by what the element reports.
import type { Browser, BrowserContext, Frame, KeyInput, Page } from 'puppeteer';
import { DOUBLE_CLICK_MS } from '../../src/input/gestures';

export type Where = Page | Frame;

/** As long as a test may take, so that a busy machine fails no wait. */
const PATIENTLY = { polling: 20, timeout: 80_000 };

const callOf = (action, args: unknown[]) =>
  `(${action})(document.querySelector('kosynka-game'), ${args.map((each) => JSON.stringify(each) ?? 'undefined')})`;

/** Like `$eval` on the page's first game, at a quarter of the cost: that takes several messages, and this one. */
export const onGame = (where: Where, action, ...args: unknown[]) => where.evaluate(callOf(action, args));

/** Most conditions are met at once, which saves setting up puppeteer's polling in the page. */
async function waitOnGame(where: Where, condition, ...args: unknown[]) {
  // The page may be in the middle of a navigation, which the polling outlasts.
  const isMet = await onGame(where, condition, ...args).catch(() => false);
  if (!isMet) await where.waitForFunction(callOf(condition, args), PATIENTLY);
}

/** A first visit's title is put aside, as by `?start=table`. `front-door.test.ts` is about the title itself. */
export async function whenReady(where: Where) {
  await waitOnGame(where, (game) => game?.ready !== undefined);
  await onGame(where, async (game) => {
    await game.ready;
    if (game.shadowRoot.querySelector('[role=dialog]')?.ariaLabel === document.title)
      game.setAttribute('start', 'table');
  });
}

/** `page.errors` collects whatever the page throws or logs as an error. */
export async function openGame(browser: Browser | BrowserContext, url: string, prepare?: (page: Page) => unknown) {
  const page = Object.assign(await browser.newPage(), { errors: [] as string[] });
  page.on('pageerror', (error) => page.errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  await prepare?.(page);
  await page.goto(url, { timeout: PATIENTLY.timeout });
  await whenReady(page);
  return page;
}

export const viewOf = (where: Where) => onGame(where, (game) => game.view());

export const call = (where: Where, method: string, ...args: unknown[]) =>
  onGame(where, (game, name, values) => game[name](...values), method, args);

export const playByScript = (where: Where, moves: string[]) =>
  onGame(
    where,
    (game, list) => {
      for (const move of list) if (!game.play(move).ok) throw new Error(`${move} was refused`);
    },
    moves,
  );

export const nextFrame = (where: Where) =>
  where.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** The middle of the uncovered part of the card that is `count` from the top of a pile. */
export const pointOf = (where: Where, pile: string, count = 1) =>
  onGame(
    where,
    (game, name, depth) => {
      const column = name.startsWith('t') && depth > 1 ? game.view().columns[Number(name.slice(1)) - 1] : undefined;
      const area = game.locate(name, column && column.down.length + column.up.length - depth);
      return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    },
    pile,
    count,
  );

export function partsOf(move: string) {
  const [from, to, count = '1'] = move.split(/[-/]/);
  return { isPack: to === undefined, from, to, count: Number(count) };
}

/** The rest after which a click is no longer half of a double click, by the page's own clock. */
export const rest = (where: Where) =>
  where.evaluate(
    (ms) => (globalThis.fakeClock ? fakeClock.pass(ms) : new Promise((resolve) => setTimeout(resolve, ms))),
    DOUBLE_CLICK_MS + 50,
  );

export async function dragMove(page: Page, move: string) {
  if (move === 'r') await rest(page);
  const { isPack, from, to, count } = partsOf(move);
  const start = await pointOf(page, isPack ? 's' : from, count);
  if (isPack) return page.mouse.click(start.x, start.y);
  const end = await pointOf(page, to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

/** `press(page, 'Alt+g', 'n')` */
export async function press(page: Page, ...chords: string[]) {
  for (const chord of chords) {
    const keys = chord.split('+') as KeyInput[];
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
  }
}

/** What the live region last said. */
export const spoken = (where: Where) =>
  onGame(where, (game) => game.shadowRoot?.querySelector('[aria-live] > :last-child')?.textContent ?? '');

export const waitForSpeech = (where: Where, pattern: RegExp) =>
  waitOnGame(
    where,
    (game, source) =>
      new RegExp(source).test(game?.shadowRoot?.querySelector('[aria-live] > :last-child')?.textContent ?? ''),
    pattern.source,
  );

/** The open dialog as a screen reader meets it, or null. */
export const dialogOf = (where: Where) =>
  onGame(where, (game) => {
    const dialog = game.shadowRoot?.querySelector('[role=dialog]');
    if (!dialog) return null;
    const labels = (role: string) => [...dialog.querySelectorAll(`[role=${role}]`)].map((node) => node.ariaLabel);
    return { title: dialog.ariaLabel, text: dialog.textContent, buttons: labels('button'), rows: labels('option') };
  });

const findNode = (game, selector: string, text: string) =>
  [...(game?.shadowRoot?.querySelectorAll(selector) ?? [])].find((node) => node.textContent.includes(text));

/** Polls, as `waitForSelector` does not notice a change inside a shadow root. */
export const waitForNode = (where: Where, selector: string, text = '') =>
  waitOnGame(where, `(...args) => !!(${findNode})(...args)`, selector, text);

export async function waitForDialog(where: Where, title: string) {
  await waitForNode(where, `[role=dialog][aria-label="${title}"]`);
  return dialogOf(where);
}

/** Where a menu item, a button or a row is on the screen, by the start of its label. */
export async function pointOfLabel(where: Where, label: string) {
  const selector = `:is([role^=menuitem], [role=button], [role=option], [role=slider], button)[aria-label^="${label}"]`;
  await waitForNode(where, selector);
  // In a frame, only puppeteer knows where that lies in the page.
  const box =
    'mouse' in where
      ? await onGame(
          where,
          (game, wanted) => game.shadowRoot.querySelector(wanted).getClientRects()[0]?.toJSON(),
          selector,
        )
      : await (await where.$(`kosynka-game >>> ${selector}`)).boundingBox();
  if (!box) throw new Error(`"${label}" has no place on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function clickLabels(page: Page, ...labels: string[]) {
  for (const label of labels) {
    const { x, y } = await pointOfLabel(page, label);
    await page.mouse.click(x, y);
  }
}
