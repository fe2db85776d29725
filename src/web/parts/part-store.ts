// The parts that a page has, for all its games.
import type { PartImports, PartName, Parts } from '../../shell/parts/part-source';

const arrived: Partial<Parts> = {};
const arrivals = new EventTarget();
let imports: Partial<PartImports> = {};

/** For `kosynka.js`. */
export function provideParts(parts: Parts): void {
  Object.assign(arrived, parts);
}

/** For the site and `kosynka.html`. */
export function provideImports(partImports: PartImports): void {
  imports = partImports;
}

export const getPart = <Name extends PartName>(name: Name): Parts[Name] | undefined => arrived[name];

/** Settles with whether the part has arrived. */
export async function loadPart(name: PartName): Promise<boolean> {
  const part = arrived[name] ?? (await imports[name]?.().catch((error: unknown) => void console.warn(String(error))));
  if (part && !arrived[name]) {
    Object.assign(arrived, { [name]: part });
    arrivals.dispatchEvent(new Event('arrival'));
  }
  return part !== undefined;
}

export function onPartArrival(listener: () => void, signal: AbortSignal): void {
  arrivals.addEventListener('arrival', listener, { signal });
}

/** Settles when the part is here, at this attempt or at any later one. */
export function partArrival(name: PartName): Promise<void> {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    const check = (): void => {
      if (!arrived[name]) return;
      waiting.abort();
      resolve();
    };
    onPartArrival(check, waiting.signal);
    void loadPart(name).then(check);
  });
}
