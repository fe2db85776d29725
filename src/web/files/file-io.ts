import { FILE_SIZE_LIMIT, TOO_LARGE } from '../../saves/json-file';
import type { Shell } from '../../shell/index';
import { OWN_PAGE } from '../page/own-script';

// The browser's side of files, links and the clipboard.

const LINK_MARK = '#kosynka=';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may ask where to put it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile(picked: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && picked(input.files[0]));
  input.click();
}

/** What to do with a file, once it has been read. One that is too large is never read. */
export async function readImport(file: File): Promise<(shell: Shell) => void> {
  if (file.size > FILE_SIZE_LIMIT) return (shell) => shell.refuseFile(TOO_LARGE);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return (shell) => shell.importFile(bytes);
  } catch {
    return (shell) => shell.refuseFile();
  }
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A host's page needs its own parameters. The game's page drops its, which are the sender's settings. */
export const linkTo = (code: string): string =>
  location.href.replace(OWN_PAGE ? /[?#].*/ : /#.*/, '') + LINK_MARK + code;

export const linkInAddress = (): string | undefined =>
  location.hash.startsWith(LINK_MARK) ? location.hash.slice(LINK_MARK.length) : undefined;

export function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}
