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
  },
};

export const bundleLibrary = () => build({ ...common, entryPoints: ['src/index.ts'], format: 'esm', charset: 'utf8' });

export const browserOptions = {
  ...common,
  minify: true,
  plugins: [assetsWithoutComments],
  // Keeps howler from setting globals, or from registering with a host's module loader.
  define: { global: '{}', define: 'undefined', BUILD_WORKER_FILE: 'undefined' },
};

export const bundleScript = () => build({ ...browserOptions, entryPoints: ['src/web/main.ts'], format: 'iife' });
