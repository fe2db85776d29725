import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { extname } from 'node:path';
import { checkExhibitFile, readExhibitFile } from './exhibit';
import { CommandError, codeOf } from './faults';
import { type Site, siteWith } from './site';

export const DEFAULT_PORT = 1992;
export const DEFAULT_HOST = '127.0.0.1';
/** The browser keeps games by address, so the ports after the default are tried in order, not at random. */
const SPARE_PORTS = 20;

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.DIZ': 'text/plain; charset=us-ascii',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'content-type': TYPES['.txt'], allow: 'GET, HEAD' }).end(`${STATUS_CODES[status]}\n`);
}

async function answer(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405);
  const path = request.url?.split('?')[0];
  // Only a name from the list is ever opened, so no path can lead out of the site.
  const name = (path === '/' ? 'index.html' : path?.replace(/^\//, '')) ?? '';
  const read = site.get(name);
  if (!read) return refuse(response, 404);
  const body = await read();
  const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
  const headers = { etag, 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };
  if (request.headers['if-none-match'] === etag) response.writeHead(304, headers).end();
  else
    response
      .writeHead(200, { ...headers, 'content-type': TYPES[extname(name)], 'content-length': body.length })
      .end(body);
}

function listenFault(error: unknown, host: string, port: number): CommandError {
  const code = codeOf(error);
  if (code === 'EADDRINUSE') return new CommandError(`Port ${port} is in use. Choose another with --port.`);
  if (code === 'EACCES') return new CommandError(`You may not use port ${port}. Choose one above 1023 with --port.`);
  return new CommandError(`Cannot listen on "${host}" (${code}). --host takes a name or an address of this machine.`);
}

async function listen(server: Server, host: string, port: number, spares: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE' || spares === 0) throw listenFault(error, host, port);
    await listen(server, host, port + 1, spares - 1);
  }
}

export async function serve(host: string, port: number | undefined, config: string | undefined): Promise<void> {
  if (config) {
    await readExhibitFile(config);
    // A kiosk must still start after a slip of the curator's pen.
    await checkExhibitFile(config).catch((error: Error) => console.error(`kosynka: ${error.message}`));
  }
  // Read for each request, so that a reload shows a change.
  const site = siteWith(config ? () => readExhibitFile(config) : undefined);
  const server = createServer((request, response) => {
    answer(site, request, response).catch((error: unknown) => {
      console.error(`kosynka: ${String(error)}`);
      refuse(response, 500);
    });
  });
  await listen(server, host, port ?? DEFAULT_PORT, port === undefined ? SPARE_PORTS : 0);
  const bound = server.address() as AddressInfo;
  const isEverywhere = bound.address === '0.0.0.0' || bound.address === '::';
  const shownHost = isEverywhere ? DEFAULT_HOST : isIPv6(host) ? `[${host}]` : host;
  console.log(`Kosynka is at http://${shownHost}:${bound.port}/`);
  if (isEverywhere) console.log('It answers at every other address of this machine too.');
  if (port === undefined && bound.port !== DEFAULT_PORT) {
    console.log(`Port ${DEFAULT_PORT} is in use. The browser keeps the games of each port apart.`);
  }
  console.log('Press Ctrl+C to stop.');
}
