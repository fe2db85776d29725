// How the library and the browser's scripts are bundled.
import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { root, textLoaders } from './run-typescript.mjs';

/** The oldest browsers that the game runs in. tsconfig.json and src/web/too-old.ts hold the same floor. */
const BROWSERS = ['chrome109', 'firefox115', 'safari16.4'];

/** The modules of `Parts` in src/web/parts/parts.ts. */
export const PARTS = {
  solver: 'src/web/solver/worker.ts',
  sound: 'src/web/audio/howler-speaker.ts',
  pixi: 'src/web/display/pixi-renderer.ts',
};

/** Stands in the scripts until the build's version, which is a hash of them, is known. */
export const VERSION_MARK = 'BUILD_VERSION_MARK';

const common = {
  absWorkingDir: root,
  bundle: true,
  loader: textLoaders,
  target: ['es2022', ...BROWSERS],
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
  format: 'iife',
  minify: true,
  plugins: [assetsWithoutComments, withoutOnDemandModules],
  // Keeps howler from setting globals, or from registering with a host's module loader.
  define: { global: '{}', define: 'undefined', BUILD_VERSION: 'undefined' },
  // A host's bundler would look for the file behind any `import()` that is left.
  supported: { 'dynamic-import': false },
};

/** `define` adds to that of `browserOptions`. */
export async function bundleScript(entry, { define, ...options } = {}) {
  const settings = { ...browserOptions, ...options, define: { ...browserOptions.define, ...define } };
  const { outputFiles, metafile } = await build({ ...settings, entryPoints: [entry] });
  return { code: outputFiles[0].text, metafile };
}

export const bundleFirstScript = () =>
  bundleScript('src/web/site-main.ts', { define: { BUILD_VERSION: JSON.stringify(VERSION_MARK) } });

export const bundleTitleScript = (names) =>
  bundleScript('src/web/title-main.ts', { define: { BUILD_NAMES: JSON.stringify(names) } });

/** A part leaves its exports on its script element, where src/web/parts/part-scripts.ts looks. A worker has none. */
export const bundlePart = (name) =>
  bundleScript(PARTS[name], {
    globalName: 'part',
    banner: { js: '(function(){' },
    footer: { js: 'if(self.document)document.currentScript.exported=part})()' },
  });

/** esbuild cannot lower `const` and `let`, which even Internet Explorer 11 has. */
export const bundleTooOld = () =>
  bundleScript('src/web/too-old.ts', { target: 'es5', supported: { 'const-and-let': true } });
