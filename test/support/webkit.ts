// WebKitGTK on a screen of its own, driven by W3C WebDriver, behind the part of puppeteer's interface that the tests use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findBrowser, findCommand, launchBrowser } from '../../tools/browser.mjs';

const PATIENCE = { timeout: 80_000, interval: 20 };

/** WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Alt: '\ue00a',
  Escape: '\ue00c',
  Space: ' ',
  PageDown: '\ue00f',
  ArrowDown: '\ue015',
  F1: '\ue031',
};

/** Why there are no tests in WebKit, if there are none. */
export const WEBKIT_MISSING =
  findBrowser('webkit') && findCommand('xvfb-run')
    ? undefined
    : 'WebKit needs WebKitWebDriver and xvfb-run (on Debian: apt install webkit2gtk-driver xvfb xauth).';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

// The arguments go in the script's text, as the driver would unpack them with whatever built-ins the page has.
const scriptOf = (action, args: unknown[]) =>
  typeof action === 'string' ? action : `(${action})(...${JSON.stringify(args)})`;

function pageOf(send) {
  const evaluate = (action, ...args: unknown[]) =>
    send('POST', '/execute/sync', { script: `return ${scriptOf(action, args)}`, args: [] });
  const act = (source, action) => send('POST', '/actions', { actions: [{ ...source, actions: [action] }] });
  const point = (action) => act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' } }, action);
  const key = (type: string, name: string) => act({ type: 'key', id: 'keys' }, { type, value: KEYS[name] ?? name });
  const mouse = {
    move: (x: number, y: number) => point({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 }),
    down: () => point({ type: 'pointerDown', button: 0 }),
    up: () => point({ type: 'pointerUp', button: 0 }),
    async click(x: number, y: number) {
      await mouse.move(x, y);
      await mouse.down();
      await mouse.up();
    },
  };
  return {
    mouse,
    keyboard: { down: (name: string) => key('keyDown', name), up: (name: string) => key('keyUp', name) },
    evaluate,
    $eval: (selector: string, action, ...args: unknown[]) =>
      evaluate(`(${action})(document.querySelector(${JSON.stringify(selector)}), ...${JSON.stringify(args)})`),
    waitForFunction: (condition, _options?, ...args: unknown[]) =>
      vi.waitUntil(() => evaluate(`!!${scriptOf(condition, args)}`), PATIENCE),
    goto: (url: string) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    /** Sends what follows to the page's first frame, until the next `goto`. */
    enterFrame: () => send('POST', '/frame', { id: 0 }),
    /** WebDriver tells of no errors and no requests. */
    on: () => {},
    close: () => send('POST', '/url', { url: 'about:blank' }),
  };
}

/** It has one page, which `newPage` returns each time. */
async function launchWebKit() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'kosynka-webkit-'));
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', findBrowser('webkit'), `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: {
      ...process.env,
      HOME: home,
      TMPDIR: home,
      // With no GPU, compositing only costs time.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      // A desktop's portals would mount a folder in the home, which could then not be removed.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    },
  });
  const exited = once(driver, 'exit');
  const stop = async () => {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const request = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => request('GET', '/status'), PATIENCE);
    const { sessionId } = await request('POST', '/session', { capabilities: {} });
    const send = (method: string, path: string, body?: object) => request(method, `/session/${sessionId}${path}`, body);
    await send('POST', '/timeouts', { script: PATIENCE.timeout });
    const page = pageOf(send);
    return { newPage: async () => page, close: () => send('DELETE', '').finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const launchEngine = (name: 'chrome' | 'firefox' | 'webkit') =>
  name === 'webkit' ? launchWebKit() : launchBrowser({ browser: name, timeout: 80_000 });
