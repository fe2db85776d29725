// Gives each browser test a profile of its own: empty storage, and a folder for what it downloads.
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Page } from 'puppeteer';
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from 'vitest';
import { clickLabels, openGame, press, waitForDialog, whenReady } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';

export const PATIENCE = { timeout: 60_000 };

export function useProfile(pages: Record<string, string> = {}) {
  let opened: { errors: string[] }[] = [];
  const profile = {
    site: undefined as Awaited<ReturnType<typeof serveSite>>,
    context: undefined as BrowserContext,
    folder: '',
    async open(address = '', prepare?: (page: Page) => unknown) {
      const page = await openGame(profile.context, new URL(address, profile.site.url).href, prepare);
      opened.push(page);
      return page;
    },
    /** The browser gives a download its name only once it is whole. */
    downloaded: (pattern: RegExp) =>
      vi.waitFor(async () => {
        const name = (await readdir(profile.folder)).find((each) => pattern.test(each));
        const path = join(profile.folder, name);
        return { path, json: JSON.parse(await readFile(path, 'utf8')) };
      }, PATIENCE),
  };
  beforeAll(async () => {
    profile.site = await serveSite({ pages });
  });
  afterAll(() => profile.site.close());
  beforeEach(async () => {
    opened = [];
    profile.folder = await mkdtemp(join(tmpdir(), 'kosynka-'));
    const downloadBehavior = { policy: 'allow', downloadPath: profile.folder } as const;
    profile.context = await borrowBrowser({ downloadBehavior });
  });
  afterEach(async () => {
    await profile.context.close();
    await rm(profile.folder, { recursive: true });
    expect(opened.flatMap(({ errors }) => errors).filter((error) => !/404/.test(error))).toEqual([]);
  });
  return profile;
}

export async function reload(page: Page) {
  await page.reload();
  await whenReady(page);
}

/** Into the first empty slot. */
export async function saveAs(page: Page, name: string) {
  await press(page, 'F2', 'Enter');
  await page.keyboard.type(name);
  await press(page, 'Enter');
}

/** Opens a dialog of the Game menu, reads it and closes it. */
export async function lookAt(page: Page, title: string) {
  await clickLabels(page, 'Game', title);
  const dialog = await waitForDialog(page, title);
  await press(page, 'Escape');
  return dialog;
}

export const slotNames = async (page: Page) =>
  (await lookAt(page, 'Load game')).rows.map((row) => row.trim().split(',')[0]).filter((row) => !/empty/.test(row));

export const storedRecords = (page: Page) => page.evaluate(() => ({ ...localStorage }));
