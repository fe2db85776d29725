// Finds and starts the real browsers that the tests and the benchmark drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer';

const BROWSERS = {
  chrome: {
    setting: 'KOSYNKA_CHROME',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  },
  firefox: {
    setting: 'KOSYNKA_FIREFOX',
    commands: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  },
  // Not a browser that puppeteer drives: see test/support/webkit.ts.
  webkit: { setting: 'KOSYNKA_WEBKIT_DRIVER', commands: ['WebKitWebDriver'], places: [] },
};

const QUIET_CHROME = [
  '--disable-gpu',
  // WebGL in software, to which Chromium will no longer fall back unasked.
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Each window would load the address bar's popups as pages, and a spare process, which cost more than most tests.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess',
];

export function findCommand(command) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, command)).find((path) => existsSync(path));
}

export function findBrowser(name) {
  const { setting, commands, places } = BROWSERS[name];
  return process.env[setting] ?? commands.map(findCommand).find(Boolean) ?? places.find((path) => existsSync(path));
}

export function launchBrowser({ browser = 'chrome', args = [], ...options } = {}) {
  // Chromium will not start as root with its sandbox on.
  const chromeArgs = [...QUIET_CHROME, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  return puppeteer.launch({
    browser,
    executablePath: findBrowser(browser),
    args: [...(browser === 'chrome' ? chromeArgs : []), ...args],
    ...options,
  });
}
