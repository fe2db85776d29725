// Keeps the game's own page working offline. It answers for the site's files and for nothing else in its folder.
//
// A new build takes over as soon as it is stored, as an older worker may not know the files of its page. The older
// builds stay until the last open page has closed, so that each page goes on getting its own scripts.

declare const BUILD_VERSION: string;
/** All that the page needs, other than itself and its first script. */
declare const BUILD_FILES: readonly string[];

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot load its types for workers beside those for pages.
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const PAGE = 'index.html';
/** A script of any build, with the build in its address. The page of version 1.0.0 runs `kosynka.js`. */
const SCRIPT = /^(?:(?:first|kosynka)\.js\?v=\w+|part-[\w-]+\.\w+\.js)/;
/** A network that has not begun to answer by then is as good as none. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
/** An origin's caches are shared, with the host and with copies of the game in other folders. */
const CACHE_PREFIX = `kosynka ${scope} `;
const CACHE = CACHE_PREFIX + BUILD_VERSION;

/** The oldest first. */
const ownCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

async function download(name: string): Promise<readonly [string, Response]> {
  const response = await fetch(name, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${name} could not be fetched: status ${response.status}`);
  const body = await response.blob();
  if (/\.js($|\?)/.test(name) && !(await body.text()).includes(BUILD_VERSION)) {
    throw new Error(`${name} is from another build: the site is only partly uploaded`);
  }
  // A copy, as a response that was redirected may not answer a navigation.
  return [name, new Response(body, { headers: response.headers })];
}

async function storeBuild(): Promise<void> {
  const files = await Promise.all([`first.js?v=${BUILD_VERSION}`, ...BUILD_FILES, PAGE].map(download));
  // A site that goes back to an earlier build makes that one the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  // The page goes last, so that it is never found without its scripts.
  for (const [name, response] of files) await cache.put(name, response);
}

/**
 * The folder's address without its last slash is outside the scope, so no worker can answer for it. Asking for it once
 * puts the host's redirect in the browser's own cache, from where it is followed offline.
 */
async function cacheRedirect(): Promise<void> {
  if (new URL(scope).pathname !== '/') await fetch(scope.slice(0, -1), { mode: 'no-cors' }).catch(() => {});
}

async function dropOlderBuilds(): Promise<void> {
  if ((await self.clients.matchAll()).length > 0) return;
  const names = await ownCaches();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
}

/** From the newest build that has it. An address without a query matches any. */
async function stored(address: string): Promise<Response | undefined> {
  for (const cacheName of (await ownCaches()).reverse()) {
    const response = await caches.match(address, { cacheName, ignoreSearch: !address.includes('?'), ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** The network comes first, so that a reload shows a new version, or whatever has replaced the game. */
async function answer(request: Request, name: string): Promise<Response> {
  // Past the browser's own cache, which a host may have told to keep the page for a year.
  const fetching = fetch(new Request(request, { cache: name === PAGE ? 'reload' : 'no-cache' }));
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), late]);
  if (fresh && fresh.status < 500) return fresh;
  return (await stored(name)) ?? fetching;
}

async function install(): Promise<void> {
  await storeBuild();
  await cacheRedirect();
  await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const address = request.url.slice(scope.length);
  const name = address.replace(/[?#].*/, '') || PAGE;
  const script = SCRIPT.exec(address)?.[0];
  if (script) event.respondWith(stored(script).then((response) => response ?? answer(request, name)));
  else if (name === PAGE || BUILD_FILES.includes(name)) event.respondWith(answer(request, name));
  if (name === PAGE) event.waitUntil(dropOlderBuilds());
});

export {};
