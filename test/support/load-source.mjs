// Lets Node import the source itself. Vitest would turn every imported name into a getter, which makes the solver and
// the painting several times slower, and would load the source anew for each file of tests.
import { existsSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

// Node runs the two hooks below in a thread of their own.
if (isMainThread) register(import.meta.url);

export function resolve(specifier, context, next) {
  const isInSource = context.parentURL?.endsWith('.ts') && specifier.startsWith('.');
  if (!isInSource || specifier.endsWith('?raw')) return next(specifier, context);
  const files = [`${specifier}.ts`, `${specifier}/index.ts`];
  return next(files.find((file) => existsSync(new URL(file, context.parentURL))) ?? specifier, context);
}

export async function load(url, context, next) {
  const loader = /\.(ts|json|\w+\?raw)$/.exec(url)?.[1];
  if (!loader || url.includes('/node_modules/')) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const text = readFileSync(sourcefile, 'utf8');
  const options = { loader, sourcefile, format: 'esm', target: 'es2022', sourcemap: 'inline', sourcesContent: false };
  const source = url.endsWith('?raw')
    ? `export default ${JSON.stringify(text)}`
    : (await transform(text, options)).code;
  return { format: 'module', source, shortCircuit: true };
}
