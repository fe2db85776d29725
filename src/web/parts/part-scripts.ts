// The parts of the game's own page, as classic scripts. Modules load neither from a disk nor in a sandboxed frame, and
// a browser may never ask again for one that has failed.
import { afterParsing } from '../element/page-games';
import { packedPart, partAddress } from '../page/own-script';
import type { PartName, Parts } from './parts';

type Part = Parts[PartName];
/** A part hands itself over on its own script element, so the page gains no global. */
type PartScript = HTMLScriptElement & { exported?: Part };

const PATIENCE_MS = 10_000;

/** A request that has timed out may still bring its part, for the next attempt to find. */
const arrived = new Map<PartName, Part>();
const askedFor = new Set<PartName>();

/** For the site. */
export async function downloadPart(name: PartName): Promise<Part> {
  if (!arrived.has(name)) {
    const script: PartScript = document.createElement('script');
    // Under the same address, a cache may repeat the failure, or the browser wait for the request that hangs.
    script.src = partAddress(name) + (askedFor.has(name) ? `?retry=${Date.now()}` : '');
    askedFor.add(name);
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      script.onload = script.onerror = () => {
        if (script.exported) arrived.set(name, script.exported);
        script.remove();
        clearTimeout(timer);
        resolve();
      };
      document.head.append(script);
    });
  }
  const part = arrived.get(name);
  if (!part) throw new Error(`${partAddress(name)} did not arrive.`);
  return part;
}

/** For `kosynka.html`. */
export async function unpackPart(name: PartName): Promise<Part> {
  // In a task of its own, so that input is heard between two parts.
  await new Promise((resolve) => afterParsing(() => setTimeout(resolve)));
  const script: PartScript = Object.assign(document.createElement('script'), { text: packedPart(name) ?? '' });
  document.head.append(script);
  script.remove();
  if (!script.exported) throw new Error(`This page is cut short: it lacks its part "${name}".`);
  return script.exported;
}
