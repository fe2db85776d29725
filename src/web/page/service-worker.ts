// Keeps the game's own page working offline. It answers for the site's files and for nothing else in its folder.
//
// A new build is stored beside the old one and waits until the last open page has closed. Meanwhile each page goes on
// getting the scripts of its own build.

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
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const PAGE = 'index.html';
const FIRST_SCRIPT = 'first.js';
/** A part of any build: until this worker is replaced, it serves the pages of later builds too. */
const PART = /^part-[\w-]+\.\w+\.js$/;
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
  const files = await Promise.all([`${FIRST_SCRIPT}?v=${BUILD_VERSION}`, ...BUILD_FILES, PAGE].map(download));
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

async function takeOver(): Promise<void> {
  const names = await ownCaches();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
  await self.clients.claim();
}

async function stored(address: string, ignoreSearch: boolean): Promise<Response | undefined> {
  for (const cacheName of (await ownCaches()).reverse()) {
    const response = await caches.match(address, { cacheName, ignoreSearch, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** The network comes first, so that a reload shows a new version, or whatever has replaced the game. */
async function answer(request: Request, name: string): Promise<Response> {
  const isPart = PART.test(name);
  const sameBuild = isPart || name === FIRST_SCRIPT ? await stored(request.url, isPart) : undefined;
  if (sameBuild) return sameBuild;
  // Past the browser's own cache, which a host may have told to keep the page for a year.
  const fetching = fetch(new Request(request, { cache: name === PAGE ? 'reload' : 'no-cache' }));
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), late]);
  if (fresh && fresh.status < 500) return fresh;
  return (await stored(name, true)) ?? fetching;
}

self.addEventListener('install', (event) => event.waitUntil(storeBuild().then(cacheRedirect)));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  const isOwn = PART.test(name) || [PAGE, FIRST_SCRIPT, ...BUILD_FILES].includes(name);
  if (isOwn) event.respondWith(answer(event.request, name));
});

export {};
