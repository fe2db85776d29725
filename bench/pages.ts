import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { releaseFolder } from './release';

// The game and its baselines, all on loopback. A page without the game calls `pictureIsUp` when it has drawn.

const BARE = `<!doctype html><body style="margin:0"><canvas width="640" height="480"></canvas><script src="bare.js"></script>`;

/** Expands and shows a whole frame, at the start and after each movement of the mouse. */
const BARE_SCRIPT = `
const context = document.querySelector('canvas').getContext('2d', { alpha: false });
const bytes = new Uint8Array(640 * 480).map((_, index) => (index * 7) & 15);
const table = Uint32Array.from({ length: 16 }, (_, index) => 0xff000000 | (index * 0x0f0d0b));
const image = new ImageData(640, 480);
const colours = new Uint32Array(image.data.buffer);
function show() {
  for (let index = 0; index < bytes.length; index++) colours[index] = table[bytes[index]];
  context.putImageData(image, 0, 0);
}
addEventListener('pointermove', (event) => {
  bytes[event.clientY * 640 + event.clientX] ^= 15;
  requestAnimationFrame(show);
});
show();
pictureIsUp();`;

// By default js-dos fetches its emulator from its makers' site, and offers their cloud. It runs no game here.
const EMULATOR = `<!doctype html><link rel="stylesheet" href="js-dos.css"><div style="width:640px;height:480px"></div>
<script src="js-dos.js"></script><script>
Dos(document.querySelector('div'), {
  pathPrefix: location.origin + '/js-dos/emulators/', noCloud: true, autoStart: true, kiosk: true,
  dosboxConf: '[autoexec]\\npause\\n',
  onEvent: (event, machine) => event === 'ci-ready' && machine.events().onFrame(() => pictureIsUp()),
});
</script>`;

const HOST = '<!doctype html><body style="margin:0"><script src="kosynka.js"></script><kosynka-game></kosynka-game>';

const PAGES: Readonly<Record<string, string>> = {
  '/bare/index.html': BARE,
  '/bare/bare.js': BARE_SCRIPT,
  '/js-dos/index.html': EMULATOR,
  '/embed/index.html': HOST,
  '/embed-1.0.0/index.html': HOST,
};
const FOLDERS: Readonly<Record<string, string>> = {
  game: 'dist/web',
  'game-1.1.0': `${releaseFolder('1.1.0')}/dist/web`,
  file: 'dist',
  'file-1.1.0': `${releaseFolder('1.1.0')}/dist`,
  embed: 'dist/web',
  'embed-1.0.0': `${releaseFolder('1.0.0')}/dist/web`,
  'js-dos': 'node_modules/js-dos/dist',
};
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

export type PageName = `${'game' | 'file'}${'' | '-1.1.0'}` | `embed${'' | '-1.0.0'}` | 'bare' | 'js-dos';

export interface Pages {
  readonly address: (page: PageName) => string;
  /** Of every file that the page has asked for so far. */
  readonly bytesSent: (page: PageName) => number;
  readonly close: () => void;
}

export async function servePages({ gzip = false } = {}): Promise<Pages> {
  const served = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const [, page = '', ...rest] = path.split('/');
    const folder = FOLDERS[page];
    if (!served.has(path)) {
      const read = PAGES[path] ?? (folder && (await readFile(join(folder, ...rest)).catch(() => '')));
      if (read) served.set(path, gzip ? gzipSync(read) : Buffer.from(read));
    }
    const content = served.get(path);
    response.writeHead(content ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      ...(gzip && content && { 'content-encoding': 'gzip' }),
      // Whatever a baseline's defaults are, it reaches nothing but this server.
      'content-security-policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:",
    });
    response.end(content);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    address: (page) => `http://127.0.0.1:${port}/${page}/${page.startsWith('file') ? 'kosynka.html' : ''}`,
    bytesSent: (page) =>
      [...served].reduce((sum, [path, bytes]) => sum + (path.startsWith(`/${page}/`) ? bytes.length : 0), 0),
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}
