// Starts one Chromium for each of vitest's workers. `shared-browser.ts` lends it to the tests.
import type { TestProject } from 'vitest/node';
import { launchBrowser } from '../../tools/browser.mjs';

export default async function startBrowsers({ vitest, provide }: TestProject) {
  const launch = () => launchBrowser({ timeout: 80_000 });
  const browsers = await Promise.all(Array.from({ length: vitest.config.maxWorkers }, launch));
  provide(
    'browsers',
    browsers.map((browser) => browser.wsEndpoint()),
  );
  // Or this process would attach to every page that a test opens.
  await Promise.all(browsers.map((browser) => browser.disconnect()));
  return () => Promise.all(browsers.map((browser) => browser.close()));
}
