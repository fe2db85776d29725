import { readFile, stat } from 'node:fs/promises';
import { EXHIBIT_BYTES, readExhibit } from '../shell/index';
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
  throw new CommandError(`${path}: ${exhibitFault({ code: 'too-large', kilobytes: EXHIBIT_BYTES / 1024 })}`);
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
  console.log(`${path} has no mistakes. It sets:\n${JSON.stringify(exhibit, null, 2)}`);
}
