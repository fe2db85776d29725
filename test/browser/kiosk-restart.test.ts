import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.mjs';
import { installClock, passTime } from '../support/clock';
import { scratchFolder } from '../support/command';
import { clickLabels, openGame, press, viewOf, waitForNode } from '../support/player';
import { serveSite } from '../support/site';

const EXHIBIT = { format: 'kosynka-exhibit', version: 1, variants: 'forty-thieves', idleSeconds: 5 };

test("the curator's file holds with the server gone, and the visits outlast a killed browser", async () => {
  const userDataDir = scratchFolder();
  const site = await serveSite({
    pages: { 'exhibit.json': JSON.stringify(EXHIBIT) },
    headers: { 'cache-control': 'no-store' },
  });
  const kiosk = `${site.url}?kiosk&config=exhibit.json`;
  let browser = await launchBrowser({ userDataDir });
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const first = await openGame(browser, kiosk);
  await first.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', { polling: 50 });
  await first.close();
  await site.close();

  const page = await openGame(browser, kiosk, installClock);
  expect((await viewOf(page)).variant).toBe('forty-thieves');
  await press(page, 'x', 'Escape', 'd');
  await passTime(page, 16_000, 4000);
  // The local journal is emptied once the database has committed.
  await page.waitForFunction(() => !Object.values(localStorage).join().includes('"visits"'), { polling: 20 });
  browser.process().kill('SIGKILL');
  await once(browser.process(), 'exit');

  browser = await launchBrowser({ userDataDir });
  const staff = await openGame(browser, site.url, installClock);
  await clickLabels(staff, 'Help', 'Visits');
  await waitForNode(staff, '[role=dialog]', 'In all 1.');
});
