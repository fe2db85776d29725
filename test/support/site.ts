import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves the built site on loopback, at an origin of its own. `pages` adds files, or stands in for built ones. A request
 * for a file that it `drops` gets a broken connection, and one for a file that it `holds` is never answered.
 */
export async function serveSite({
  base = '/',
  headers = {},
  pages = {} as Record<string, string>,
  drops = (_name: string) => false,
  holds = (_name: string) => false,
  folder = 'dist/web',
} = {}) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '/', 'http://localhost').pathname;
    requests.push(path);
    if (`${path}/` === base) return void response.writeHead(301, { location: base }).end();
    const name = path.slice(base.length) || 'index.html';
    if (drops(name)) return void request.socket.destroy();
    if (holds(name)) return;
    const body = path.startsWith(base) && (pages[name] ?? (await readFile(join(folder, name)).catch(() => false)));
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'text/plain', ...headers });
    response.end(body || '');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { origin, url: origin + base, pages, requests, close };
}
