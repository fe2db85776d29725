import { FILE_SIZE_LIMIT, TOO_LARGE } from '../../saves/json-file';
import type { Shell } from '../../shell/index';

// The browser's side of files, the share sheet and the clipboard.

const TYPES: Readonly<Record<string, string>> = { csv: 'text/csv', html: 'text/html', json: 'application/json' };

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: TYPES[name.replace(/.*\./, '')] }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may ask where to put it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Safari may never report the choice made in an input that is not in the document. */
export function pickFile(parent: ParentNode, picked: (file: File) => void): void {
  // Not every browser says that the last choice was cancelled.
  parent.querySelector('input[type=file]')?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  for (const type of ['click', 'input']) input.addEventListener(type, (event) => event.stopPropagation());
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    if (input.files?.[0]) picked(input.files[0]);
    input.remove();
  });
  parent.append(input);
  input.click();
}

/** What to do with a file, once it has been read. One that is too large is never read. */
export async function readImport(file: File): Promise<(shell: Shell) => void> {
  if (file.size > FILE_SIZE_LIMIT) return (shell) => shell.inbox?.refuseFile(TOO_LARGE);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return (shell) => shell.inbox?.importFile(bytes);
  } catch {
    return (shell) => shell.inbox?.refuseFile();
  }
}

/** Whether the share sheet came up. One that the player has cancelled did, and so did one that is still open. */
export async function shareText(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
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
