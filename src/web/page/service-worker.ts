// Keeps the game's own page working offline. It answers for the site's files and for nothing else in its folder.
//
// A new build is stored beside the old one and waits until the last open page has closed. Meanwhile each page goes on
// getting the script that it names, which its solver loads again for every worker.

declare const BUILD_VERSION: string;
/** The site's files other than the page and the script. */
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
const SCRIPT = 'kosynka.js';
const OWN_SCRIPT = `${SCRIPT}?v=${BUILD_VERSION}`;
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
  if (name === OWN_SCRIPT && !(await body.text()).includes(BUILD_VERSION)) {
    throw new Error(`${SCRIPT} is from another build: the site is only partly uploaded`);
  }
  // A copy, as a response that was redirected may not answer a navigation.
  return [name, new Response(body, { headers: response.headers })];
}

async function storeBuild(): Promise<void> {
  const files = await Promise.all([OWN_SCRIPT, ...BUILD_FILES, PAGE].map(download));
  // A site that goes back to an earlier build makes that one the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  // The page goes last, so that it is never found without its script.
  for (const [name, response] of files) await cache.put(name, response);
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
  const sameBuild = name === SCRIPT ? await stored(request.url, false) : undefined;
  if (sameBuild) return sameBuild;
  const fetching = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), late]);
  if (fresh && fresh.status < 500) return fresh;
  return (await stored(name, true)) ?? fetching;
}

self.addEventListener('install', (event) => event.waitUntil(storeBuild()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  if ([PAGE, SCRIPT, ...BUILD_FILES].includes(name)) event.respondWith(answer(event.request, name));
});

export {};
