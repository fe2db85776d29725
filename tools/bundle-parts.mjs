// Splits the game for the site: a first script, and a part for each `import()` of ours.
//
// esbuild splits only into ES modules. Those load neither from a disk nor in a sandboxed frame, and a browser may never
// ask again for one that has failed. So each becomes a classic script, which src/web/parts/script-loader.ts runs.
import { basename, extname, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { browserOptions } from './bundle.mjs';
import { root } from './run-typescript.mjs';

const ENTRY = 'src/web/site-main.ts';
const WORKER_ENTRY = 'src/web/solver/worker-main.ts';

/** Stands in the scripts until the build's version, which is a hash of them, is known. */
export const VERSION_MARK = 'BUILD_VERSION_MARK';
export const FIRST_SCRIPT = 'first.js';

const fileOf = (part) => `part-${part}.${VERSION_MARK}.js`;
export const WORKER_FILE = fileOf('worker');
const define = { ...browserOptions.define, BUILD_WORKER_FILE: JSON.stringify(WORKER_FILE) };

/**
 * esbuild does not know that the entry has always run before a part, and would cut it up by which parts share what.
 * So each part is made to import the entry, which keeps that whole.
 */
const partsImportTheEntry = {
  name: 'parts-import-the-entry',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      return { path: resolve(resolveDir, path), namespace: 'part' };
    });
    onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
      contents: `import './${ENTRY}'; export * from ${JSON.stringify(path)};`,
      resolveDir: root,
    }));
  },
};

const bundleModules = () =>
  build({
    ...browserOptions,
    entryPoints: [ENTRY],
    format: 'esm',
    splitting: true,
    outdir: 'parts',
    define,
    plugins: [...browserOptions.plugins, partsImportTheEntry],
  });

/** Each output, with a name that says what it holds and is the same wherever the project is built. */
function chunksOf({ metafile, outputFiles }) {
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const taken = new Set(['worker']);
  const chunks = Object.entries(metafile.outputs).map(([path, { entryPoint, imports, inputs }]) => {
    const [largest = 'shared'] = Object.keys(inputs).sort((a, b) => inputs[b].bytesInOutput - inputs[a].bytesInOutput);
    const source = (entryPoint ?? largest).replace(/[\\/]index(\.\w+)?$/, '');
    const stem = basename(source, extname(source)).toLowerCase();
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
    taken.add(name);
    const imported = (wanted) =>
      imports.filter(({ kind, external }) => kind === wanted && !external).map((each) => basename(each.path));
    const [needs, loads] = [imported('import-statement'), imported('dynamic-import')];
    return [basename(path), { name, entryPoint, inputs, needs, loads, text: texts.get(basename(path)) }];
  });
  return new Map(chunks);
}

/** The chunks and all that they import, each after those that it needs. */
function withNeeds(chunks, starts, found = new Set()) {
  for (const chunk of starts) {
    if (found.has(chunk)) continue;
    const needs = chunk.needs.map((file) => chunks.get(file));
    withNeeds(chunks, needs, found).add(chunk);
  }
  return found;
}

/** A `Definition` of script-loader.ts. */
async function definitionOf(chunk, chunks) {
  let { text } = chunk;
  for (const file of chunk.loads) text = text.replaceAll(`import("./${file}")`, `loadPart("./${file}")`);
  for (const [file, { name }] of chunks) text = text.replaceAll(`"./${file}"`, `"${name}"`);
  const { code } = await transform(text, { format: 'cjs', minify: true, target: 'es2022' });
  const needs = JSON.stringify(chunk.needs.map((file) => chunks.get(file).name));
  // The brackets round the function make engines compile it as it downloads, and not parse it a second time to run it.
  return `[${needs},(function(module,require,loadPart){"use strict";${code}})]`;
}

const bundleWhole = async (entry, options) =>
  (await build({ ...browserOptions, entryPoints: [entry], format: 'iife', ...options })).outputFiles[0].text;

/** `scripts` maps file names to code. `firstInputs` is what esbuild's metafile says of the first script's sources. */
export async function bundleParts() {
  const [modules, loader, worker] = await Promise.all([
    bundleModules(),
    bundleWhole('src/web/parts/script-loader.ts', { globalName: 'loader' }),
    bundleWhole(WORKER_ENTRY),
  ]);
  const chunks = chunksOf(modules);
  const entry = [...chunks.values()].find(({ entryPoint }) => entryPoint === ENTRY);
  const first = withNeeds(chunks, [entry]);
  const scripts = { [WORKER_FILE]: worker };
  for (const chunk of chunks.values()) {
    if (first.has(chunk)) continue;
    scripts[fileOf(chunk.name)] = `document.currentScript.definition=${await definitionOf(chunk, chunks)}`;
  }
  const definitions = await Promise.all(
    [...first].map(async (chunk) => `["${chunk.name}",${await definitionOf(chunk, chunks)}]`),
  );
  scripts[FIRST_SCRIPT] = `(function(){${loader}loader.start(name=>\`${fileOf(`\${name}`)}\`,[${definitions}])})()`;
  return { scripts, firstInputs: Object.assign({}, ...[...first].map(({ inputs }) => inputs)) };
}
