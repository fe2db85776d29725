// Node 20 cannot import TypeScript, so tools and benchmarks are bundled first.
// As a command: node tools/run-typescript.mjs FILE [ARGUMENTS]
import { basename, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { writeWhole } from './write-whole.mjs';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const textLoaders = { '.txt': 'text', '.gpl': 'text', '.vert': 'text', '.frag': 'text' };

export async function importTypeScript(entry) {
  const outfile = join(root, '.cache', `${basename(entry, '.ts')}.mjs`);
  const { outputFiles } = await build({
    entryPoints: [resolve(root, entry)],
    outfile,
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    loader: textLoaders,
  });
  await writeWhole(outfile, outputFiles[0].contents);
  return import(pathToFileURL(outfile).href);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [entry] = process.argv.splice(2, 1);
  await importTypeScript(entry);
}
