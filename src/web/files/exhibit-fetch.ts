import { EXHIBIT_BYTES, type FetchedExhibit } from '../../shell/index';
import { PACKED_EXHIBIT, packedExhibitIn } from './packed-exhibit';

const CACHE = 'kosynka-exhibit';
const PATIENCE_MS = 10_000;

/** Stops just past the limit, which the reader then reports. */
async function readBody({ body }: Response): Promise<Uint8Array<ArrayBuffer>> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= EXHIBIT_BYTES; ) {
    const { value } = (await reader?.read()) ?? {};
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Insecure pages and sandboxed frames have no caches. */
async function inCache<Value>(action: (cache: Cache) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await action(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** With `keepsCopy`, the last file that arrived stands in while the server cannot be reached. */
export async function fetchExhibit(address: string, keepsCopy: boolean): Promise<FetchedExhibit> {
  const packed = address === PACKED_EXHIBIT && packedExhibitIn(document);
  if (packed) return new TextEncoder().encode(packed.text);
  let reason: string;
  try {
    const url = new URL(address, document.baseURI);
    if (url.origin !== location.origin || !/^https?:$/.test(url.protocol)) return { code: 'other-origin' };
    // The mode refuses a redirect to another origin too.
    const response = await fetch(url, {
      mode: 'same-origin',
      cache: 'no-cache',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    reason = `HTTP ${response.status}`;
    if (response.ok) {
      const file = await readBody(response);
      if (keepsCopy) void inCache((cache) => cache.put(url, new Response(file)));
      return file;
    }
    if (response.status < 500) return { code: 'not-fetched', reason };
  } catch (error) {
    reason = (error as Error).message.replace(/\.$/, '');
  }
  const copy = keepsCopy ? await inCache((cache) => cache.match(address)) : undefined;
  return copy ? readBody(copy) : { code: 'not-fetched', reason };
}
