import { readFile, stat } from 'node:fs/promises';
import { EXHIBIT_BYTES, EXHIBIT_MEGABYTES, readExhibit } from '../shell/index';
import { exhibitFault } from '../words/en/exhibit';
import { CommandError, codeOf } from './faults';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

export async function readExhibitFile(path: string): Promise<Buffer> {
  try {
    if ((await stat(path)).size <= EXHIBIT_BYTES) return await readFile(path);
  } catch (error) {
    throw new CommandError(`Cannot read ${path}: ${REASONS[codeOf(error) ?? ''] ?? (error as Error).message}.`);
  }
  throw new CommandError(`${path}: ${exhibitFault({ code: 'too-large', megabytes: EXHIBIT_MEGABYTES })}`);
}

/** Returns the file, or throws with every mistake in it. */
export async function checkExhibitFile(path: string): Promise<Buffer> {
  const file = await readExhibitFile(path);
  const lines = readExhibit(file).faults.map((fault) => `\n  ${exhibitFault(fault)}`);
  if (lines.length === 0) return file;
  throw new CommandError(
    `${path} has ${lines.length === 1 ? 'a mistake' : `${lines.length} mistakes`}:${lines.join('')}`,
  );
}

export async function check(path: string): Promise<void> {
  const { exhibit } = readExhibit(await checkExhibitFile(path));
  const withoutImages = (key: string, value: unknown): unknown => (key === 'image' ? 'data:image/png;base64,…' : value);
  console.log(`${path} has no mistakes. It sets:\n${JSON.stringify(exhibit, withoutImages, 2)}`);
}
