// The site's page for keepers. Its script and styles are files of their own, as a strict policy forbids inline ones.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { browserOptions } from './bundle.mjs';
import { root } from './run-typescript.mjs';

const FOLDER = 'src/web/keepers';

/** The page names the build of each file, so that no cache can pair it with another. */
export async function keepersFiles(version) {
  const read = (name) => readFile(join(root, FOLDER, name), 'utf8');
  const { outputFiles } = await build({ ...browserOptions, entryPoints: [`${FOLDER}/main.ts`], format: 'iife' });
  return {
    'embed.css': await read('embed.css'),
    'embed.js': outputFiles[0].text,
    'embed.html': (await read('embed.html')).replace(/\.(js|css)"/g, `.$1?v=${version}"`),
  };
}
