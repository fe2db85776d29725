// The package's type declarations. Only the public files are compiled, so no private type can ship.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { importTypeScript, root } from './run-typescript.mjs';

const SOURCES = { index: 'index', element: 'web/element/public-element', 'public-types': 'core/public-types' };
const FLAGS = '--ignoreConfig --declaration --emitDeclarationOnly --noCheck --noResolve --strict --target es2022';

/** Pairs of a file's name and its text. */
export async function declarations() {
  const folder = await mkdtemp(join(tmpdir(), 'kosynka-types-'));
  const { LANGUAGES } = await importTypeScript('src/words/languages.ts');
  const language = `type Language = ${LANGUAGES.map((code) => `'${code}'`).join(' | ')};`;
  const read = async ([name, source]) => {
    const emitted = await readFile(join(folder, `${source}.d.ts`), 'utf8');
    const text = emitted.replace(/import type \{ Language \}.*/, language);
    // With its extension, so that Node's own resolution finds it too.
    return [`${name}.d.ts`, text.replace(/'[./]+core\/public-types'/g, "'./public-types.js'")];
  };
  try {
    const files = Object.values(SOURCES).map((source) => `src/${source}.ts`);
    const args = ['node_modules/typescript/bin/tsc', ...FLAGS.split(' '), '--rootDir', 'src', '--outDir', folder];
    await promisify(execFile)(process.execPath, [...args, ...files], { cwd: root });
    return await Promise.all(Object.entries(SOURCES).map(read));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
