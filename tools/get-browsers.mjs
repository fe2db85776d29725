// Makes sure of the browsers that the tests drive: node tools/get-browsers.mjs [chrome] [firefox]
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer';
import { findBrowser } from './browser.mjs';

const ADVICE = {
  chrome: 'Install Chromium or Chrome (on Debian: apt install chromium), or set KOSYNKA_CHROME to its path.',
  firefox: 'Install Firefox (on Debian: apt install firefox-esr), or set KOSYNKA_FIREFOX to its path.',
};

function isDownloaded(browser) {
  try {
    return existsSync(puppeteer.executablePath({ browser }));
  } catch {
    return false;
  }
}

function download(browser) {
  const mirror = process.env[`PUPPETEER_${browser.toUpperCase()}_DOWNLOAD_BASE_URL`];
  console.error(`No ${browser} was found. Downloading one into puppeteer's cache...`);
  const command = `npx --no puppeteer browsers install ${browser}${mirror ? ` --base-url "${mirror}"` : ''}`;
  // Where it fails it prints its whole usage, which would bury the advice.
  spawnSync(command, { shell: true, stdio: 'ignore' });
  return isDownloaded(browser);
}

function faultOf(browser) {
  const path = findBrowser(browser);
  if (path) return existsSync(path) ? undefined : `There is no ${browser} at ${path}.`;
  return isDownloaded(browser) || download(browser) ? undefined : `The download of ${browser} failed.`;
}

const named = process.argv.slice(2);
for (const browser of named.length > 0 ? named : Object.keys(ADVICE)) {
  const fault = faultOf(browser);
  if (!fault) continue;
  console.error(`${fault} ${ADVICE[browser]}`);
  if (browser === 'chrome') process.exit(1);
  console.error('Until then the tests in Firefox fail. All the others run.');
}
