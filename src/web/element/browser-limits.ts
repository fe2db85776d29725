import type { Host } from '../../shell/index';

// What a browser is known to do, and gives a script no way to find out.

/** Safari, every browser on an iPhone or iPad, and WebKitGTK. */
const isWebKit = (): boolean => navigator.vendor.startsWith('Apple');

const isInForeignFrame = (): boolean => [...(location.ancestorOrigins ?? [])].some((each) => each !== location.origin);

/** WebKit keeps a foreign frame's storage in memory, and clears that of a site left alone, unless it is installed. */
export function storageLife(): Host['storageLife'] {
  if (!isWebKit() || matchMedia('(display-mode: standalone)').matches) return undefined;
  return isInForeignFrame() ? 'session' : 'week';
}

/** A sandbox drops a download without a word. Any frame may be in one, and so may a page with no origin. */
export const mayBlockDownloads = (): boolean =>
  window !== window.top || (self.origin === 'null' && location.protocol !== 'file:');
