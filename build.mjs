import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { bundleLibrary, bundleScript } from './tools/bundle.mjs';

await mkdir('dist/web', { recursive: true });
await writeFile('dist/index.js', (await bundleLibrary()).outputFiles[0].text);
await writeFile('dist/web/kosynka.js', (await bundleScript()).outputFiles[0].text);
await copyFile('index.html', 'dist/web/index.html');
