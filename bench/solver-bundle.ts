import { resolve } from 'node:path';
import { runInThisContext } from 'node:vm';
import { build } from 'esbuild';

/**
 * Runs `contents`, a module in this folder, and returns its exports. It is bundled into a function, as for browsers:
 * at the top level of a module V8 does not fold constants, and the solver is slower.
 */
export async function loadBundled<Exports>(folder: string, contents: string): Promise<Exports> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: resolve(folder) },
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'bundle',
    loader: { '.txt': 'text' },
    external: ['crypto'],
  });
  return runInThisContext(`(() => { ${outputFiles[0]?.text}; return bundle; })()`);
}
