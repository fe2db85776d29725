// How the library and the single script are bundled. Each function returns esbuild's result, with its metafile.
import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { root, textLoaders } from './run-typescript.mjs';

const common = {
  absWorkingDir: root,
  bundle: true,
  loader: textLoaders,
  target: 'es2022',
  metafile: true,
  write: false,
  // random-js names it in an engine that we do not use.
  external: ['crypto'],
};

const assetsWithoutComments = {
  name: 'assets-without-comments',
  setup({ onLoad }) {
    onLoad({ filter: /\.txt$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^#.*\r?\n/gm, ''),
      loader: 'text',
    }));
    onLoad({ filter: /\.(vert|frag)$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^ *\/\/.*\r?\n/gm, ''),
      loader: 'text',
    }));
  },
};

/**
 * What PixiJS imports on demand is never asked for: `skipExtensionImports` turns off its optional extensions, and the
 * game names its renderer itself. So those files are not shipped. No module is changed.
 */
const withoutOnDemandModules = {
  name: 'without-on-demand-modules',
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.mjs$/ }, ({ kind, importer }) =>
      kind === 'dynamic-import' && importer.includes('pixi.js') ? { external: true } : undefined,
    );
  },
};

export const bundleLibrary = () => build({ ...common, entryPoints: ['src/index.ts'], format: 'esm', charset: 'utf8' });

export const browserOptions = {
  ...common,
  minify: true,
  plugins: [assetsWithoutComments, withoutOnDemandModules],
  // Keeps howler from setting globals, or from registering with a host's module loader.
  define: { global: '{}', define: 'undefined', BUILD_WORKER_FILE: 'undefined' },
};

export const bundleScript = () =>
  build({
    ...browserOptions,
    entryPoints: ['src/web/main.ts'],
    format: 'iife',
    // A host's bundler would look for the file behind any `import()` that is left.
    supported: { 'dynamic-import': false },
  });
