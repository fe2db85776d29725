// builder.html: one file with its styles, its script, and the one-file game that it puts an exhibit into.
import { bundleScript } from './bundle.mjs';
import { licencesOf, noticesComment } from './notices.mjs';
import { inlineScript, read, replaceOnce } from './pages.mjs';

export async function builderPage(oneFile) {
  const { code, metafile } = await bundleScript('src/web/builder/main.ts');
  const styles = (await read('src/web/keepers/page.css')) + (await read('src/web/builder/builder.css'));
  const scripts = [
    inlineScript(' type="application/json" id="game"', JSON.stringify(oneFile).replaceAll('<', '\\u003c')),
    inlineScript('', noticesComment(licencesOf(metafile), 'The Kosynka exhibit builder') + code),
  ];
  const page = await read('src/web/builder/builder.html');
  const styled = replaceOnce(page, '<link rel="stylesheet" href="builder.css">', `<style>\n${styles}</style>`);
  return replaceOnce(styled, '<script src="builder.js"></script>', scripts.join('\n'));
}
