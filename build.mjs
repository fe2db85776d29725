// Writes dist/: the library, the site, the one-file game, the builder, the command and the types.
import { readdir, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { bundleLibrary } from './tools/bundle.mjs';
import { declarations } from './tools/declarations.mjs';
import { licencesOf, noticesComment } from './tools/notices.mjs';
import { importTypeScript, root, textLoaders } from './tools/run-typescript.mjs';
import { webFiles } from './tools/site.mjs';
import { writeWhole } from './tools/write-whole.mjs';

async function bundleCommand(siteFiles) {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/cli/main.ts'],
    absWorkingDir: root,
    bundle: true,
    write: false,
    platform: 'node',
    // The `main` of jsonc-parser is a UMD module, whose `require` calls cannot be bundled.
    mainFields: ['module', 'main'],
    format: 'esm',
    target: 'node20',
    loader: textLoaders,
    metafile: true,
    define: { BUILD_SITE_FILES: JSON.stringify(siteFiles) },
  });
  return `#!/usr/bin/env node\n${noticesComment(licencesOf(metafile), 'The Kosynka command')}${outputFiles[0].text}`;
}

process.chdir(root);
(await importTypeScript('tools/check-assets.ts')).checkAssets();

const [library, { site, singles }, types] = await Promise.all([bundleLibrary(), webFiles(), declarations()]);

const notices = noticesComment(licencesOf(library.metafile), 'The Kosynka library');
await writeWhole('dist/index.js', notices + library.outputFiles[0].text);
for (const [name, text] of types) await writeWhole(`dist/${name}`, text);
for (const [name, contents] of Object.entries(site)) await writeWhole(`dist/web/${name}`, contents);
// The parts of earlier builds have other names.
for (const name of await readdir('dist/web')) {
  if (/^part-.*\.js$/.test(name) && !(name in site)) await rm(`dist/web/${name}`, { force: true });
}
for (const [name, contents] of Object.entries(singles)) await writeWhole(`dist/${name}`, contents);
const sitePaths = [...Object.keys(singles), ...Object.keys(site).map((name) => `web/${name}`)];
await writeWhole('dist/cli.js', await bundleCommand(sitePaths), { mode: 0o755 });
