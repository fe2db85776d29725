import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** A server or a test that reads the file meanwhile gets the old one or the new one, never a part. */
export async function writeWhole(path, contents, options) {
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents, options);
  await rename(draft, path);
}
