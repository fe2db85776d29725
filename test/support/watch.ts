// Watches what the game asks of the browser, from inside the page, and tells of it in `window.seen`.
import type { Page } from 'puppeteer';
import { expect } from 'vitest';
import { press, type Where, waitForSpeech } from './player';

function installSpies() {
  const seen = { events: [], violations: [], workers: [], contexts: [], sounds: 0, answers: 0, wakeUps: 0 };
  Object.defineProperty(window, 'seen', { value: seen });
  for (const name of ['change', 'end', 'idle', 'error']) {
    document.addEventListener(`kosynka-${name}`, ({ detail }) => seen.events.push({ name, ...detail }));
  }
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.violatedDirective), true);
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      seen.workers.push(String(address));
      this.address = String(address);
      this.addEventListener('message', ({ data }) => data.id !== undefined && seen.answers++);
    }
    terminate() {
      seen.workers = seen.workers.filter((address) => address !== this.address);
      super.terminate();
    }
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.buffer?.length > 1 && this.context.state === 'running') seen.sounds++;
    return start.apply(this, args);
  };
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = window[name];
    window[name] = (...args) => {
      if (/(kosynka|first|part-.*)\.js/.test(new Error().stack)) seen.wakeUps++;
      return original(...args);
    };
  }
}

export const watch = (page: Page) => page.evaluateOnNewDocument(installSpies);

export const seen = (where: Where, name: string) => where.evaluate((key) => window.seen[key], name);

/** The events since the last call. */
export const takeEvents = (where: Where) => where.evaluate(() => window.seen.events.splice(0));

/** Polls by the clock, as a page out of sight gets no frames. */
export const until = (where: Where, condition, ...args: unknown[]) =>
  where.waitForFunction(condition, { polling: 20, timeout: 80_000 }, ...args);

export const hostPage = (body: string, script = 'kosynka.js', lang = 'en') =>
  `<!doctype html><html lang="${lang}"><title>Host</title><link rel="icon" href="icon-192.png">
   <script src="${script}"></script>${body}`;

/** How many colours the game's canvas holds: one if it is blank. */
export const coloursShown = (where: Where, selector = 'kosynka-game') =>
  where.$eval(selector, (game) => {
    const canvas = game.shadowRoot.querySelector('canvas');
    const copy = Object.assign(document.createElement('canvas'), { width: 640, height: 480 }).getContext('2d');
    copy.imageSmoothingEnabled = false;
    copy.drawImage(canvas, 0, 0, 640, 480);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 640, 480).data.buffer)).size;
  });

/** A real click on the pack, also in a frame. */
export async function clickPack(page: Page, where: Where = page, selector = 'kosynka-game') {
  const game = await where.$(selector);
  const { offset, before } = await game.evaluate((element) => {
    const [box, pack] = [element.getBoundingClientRect(), element.locate('s')];
    const [x, y] = [pack.x - box.x + pack.width / 2, pack.y - box.y + pack.height / 2];
    return { offset: { x, y }, before: element.view().moves.length };
  });
  const box = await game.boundingBox();
  await page.mouse.click(box.x + offset.x, box.y + offset.y);
  await until(where, (element, count) => element.view().moves.length > count, game, before);
  await game.dispose();
}

/** A hint's move, up to its reason. */
export const HINT = /( to (column|foundation) \d+|Draw a card|Turn the pack over): /;

export async function askHint(page: Page, where: Where = page) {
  await press(page, 'h');
  await waitForSpeech(where, HINT);
}

/** A sound that cannot start in time is dropped, so on a slow machine it may take more than one move. */
export async function expectSound(page: Page, where: Where = page) {
  const before = await seen(where, 'sounds');
  const tryMove = async () => {
    await clickPack(page, where);
    await press(page, 'Alt+u');
    return seen(where, 'sounds');
  };
  await expect.poll(tryMove, { timeout: 80_000, interval: 100 }).toBeGreaterThan(before);
}
