import { packedFile } from '../parts/packed';

/** The site's worker, a file of its own. */
declare const BUILD_WORKER_FILE: string | undefined;

// Read while the script first runs, as `currentScript` is gone afterwards.
const script = typeof document === 'undefined' ? null : (document.currentScript as HTMLScriptElement | null);

/** Set where the script runs the game's own page, and not a host's: the site, or the one-file game. */
export const OWN_PAGE: string | undefined = script?.dataset.kosynkaPage;

/**
 * `kosynka.js` is the solver's worker too, so that it needs no other. No one way starts it everywhere.
 * Undefined where a host has bundled the game into a script of its own, which must not run twice.
 */
export function workerAddress(): string | undefined {
  const asBlob = (code: string): string => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  if (!script?.src) {
    const packed = BUILD_WORKER_FILE && packedFile(BUILD_WORKER_FILE);
    return packed ? asBlob(packed) : undefined;
  }
  const address = new URL(BUILD_WORKER_FILE ?? script.src, script.src);
  const isGame = BUILD_WORKER_FILE || /\/kosynka[\w.-]*\.js$/.test(address.pathname);
  if (!isGame || address.protocol === 'file:') return undefined;
  return address.origin === self.origin ? address.href : asBlob(`importScripts(${JSON.stringify(address.href)})`);
}
