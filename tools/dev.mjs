// Serves the game from memory, unminified and with source maps. Each save rebuilds it and reloads the page.
import { readFile } from 'node:fs/promises';
import { context } from 'esbuild';
import { browserOptions } from './bundle.mjs';

// esbuild's server reports each rebuild on this stream.
const RELOAD = "<script>new EventSource('/esbuild').addEventListener('change', () => location.reload())</script>";

// Marked as the one-file game, which has no service worker to keep an old build.
const forDevelopment = (page) =>
  page
    .replace('icon-192.png', 'data:,')
    .replace('"first.js" data-kosynka-page="site"', '"kosynka.js" data-kosynka-page="file"')
    .replace('<script src="too-old.js" async></script>', RELOAD);

const pagePlugin = {
  name: 'development-page',
  setup({ onLoad }) {
    onLoad({ filter: /index\.html$/ }, async ({ path }) => ({
      contents: forDevelopment(await readFile(path, 'utf8')),
      loader: 'copy',
    }));
  },
};

const builder = await context({
  ...browserOptions,
  entryPoints: { kosynka: 'src/web/main.ts', index: 'index.html' },
  plugins: [...browserOptions.plugins, pagePlugin],
  outdir: 'dist/dev',
  minify: false,
  sourcemap: true,
  logLevel: 'info',
});
await builder.watch();
await builder.serve({ host: '127.0.0.1' });
