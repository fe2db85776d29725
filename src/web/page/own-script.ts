/** Undefined in `kosynka.js`, which has no other files. */
declare const BUILD_VERSION: string | undefined;

// Read while the script first runs, as `currentScript` is gone afterwards.
const script = typeof document === 'undefined' ? null : (document.currentScript as HTMLScriptElement | null);

/** Set where the script runs the game's own page, and not a host's: `site`, or `file` for the one-file game. */
export const OWN_PAGE: string | undefined = script?.dataset.kosynkaPage;

/** The name holds the build's version, so that no two builds mix. */
export const partAddress = (name: string): string => new URL(`part-${name}.${BUILD_VERSION}.js`, script?.src).href;

/** `kosynka.html` holds its parts as blocks of text, which cost nothing until they are run. */
export const packedPart = (name: string): string | undefined =>
  document.querySelector<HTMLScriptElement>(`script[data-kosynka-part="${name}"]`)?.text;

/**
 * The worker is the solver's part, or `kosynka.js` itself, so that it needs no other file. No one way starts it
 * everywhere. Undefined where a host has bundled the game into a script of its own, which must not run twice.
 */
export function workerAddress(): string | undefined {
  const asBlob = (code: string): string => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  if (!script?.src) {
    const packed = BUILD_VERSION && packedPart('solver');
    return packed ? asBlob(packed) : undefined;
  }
  const address = new URL(BUILD_VERSION ? partAddress('solver') : script.src);
  const isGame = BUILD_VERSION || /\/kosynka[\w.-]*\.js$/.test(address.pathname);
  if (!isGame || address.protocol === 'file:') return undefined;
  return address.origin === self.origin ? address.href : asBlob(`importScripts(${JSON.stringify(address.href)})`);
}
