import { type BrowserContextOptions, connect } from 'puppeteer';
import { inject } from 'vitest';

/**
 * A window with empty storage, in the Chromium that this worker's files share. It is a private window, whose storage is
 * in memory. A test that needs a profile on a disk, or flags, starts its own browser with `launchBrowser`.
 */
export async function borrowBrowser(options?: BrowserContextOptions) {
  // On the global object, as each file gets this module anew.
  globalThis.sharedBrowser ??= connect({
    browserWSEndpoint: inject('browsers')[Number(process.env.VITEST_POOL_ID) - 1],
  });
  return (await globalThis.sharedBrowser).createBrowserContext(options);
}
