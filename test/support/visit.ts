import type { Page } from 'puppeteer';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { installClock } from './clock';
import { openGame } from './player';
import { borrowBrowser } from './shared-browser';
import { serveSite } from './site';

function recordEvents() {
  window.heard = [];
  for (const name of ['idle', 'end', 'error']) {
    addEventListener(`kosynka-${name}`, ({ detail }) => heard.push(detail?.code ?? name));
  }
}

/** So far: `idle`, `end`, and the code of each error. */
export const eventsOf = (page: Page) => page.evaluate(() => heard);

/** One browser for a file of tests. Returns a function that opens a page with a fake clock and an empty store. */
export function useVisits(pages: Record<string, string> = {}) {
  let site;
  let context;
  beforeAll(async () => {
    site = await serveSite({ pages });
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
  });
  afterAll(() => site?.close());
  return async (address: string, viewport = { width: 640, height: 480 }, beforeLoad?: () => void) => {
    context ??= await borrowBrowser();
    return openGame(context, site.url + address, async (page) => {
      await installClock(page);
      await page.evaluateOnNewDocument(recordEvents);
      if (beforeLoad) await page.evaluateOnNewDocument(beforeLoad);
      await page.setViewport(viewport);
    });
  };
}
