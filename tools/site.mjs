// The static site and the one-file game, made from the bundled scripts.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { FIRST_SCRIPT, VERSION_MARK, WORKER_FILE } from './bundle-parts.mjs';
import { guardBuiltIns } from './guard-built-ins.mjs';
import { keepersFiles } from './keepers-page.mjs';
import { licencesOf, noticesComment, noticesFile } from './notices.mjs';
import { importTypeScript, root } from './run-typescript.mjs';

const SERVICE_WORKER = join(root, 'src/web/page/service-worker.ts');

function replaceOnce(page, part, replacement) {
  const pieces = page.split(part);
  if (pieces.length !== 2) throw new Error(`index.html must hold ${part} exactly once`);
  return pieces.join(replacement);
}

async function serviceWorker(version, files) {
  const { outputFiles } = await build({
    entryPoints: [SERVICE_WORKER],
    bundle: true,
    write: false,
    absWorkingDir: root,
    target: 'es2022',
    define: { BUILD_VERSION: JSON.stringify(version), BUILD_FILES: JSON.stringify(files) },
  });
  return outputFiles[0].text;
}

/** A host's page may be in any encoding. esbuild escapes strings, but leaves regular expressions as they are. */
const inAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The site in one page. Only the first script runs as the page is read; src/web/parts/packed.ts finds the others. */
function oneFilePage(page, first, { [WORKER_FILE]: worker, ...parts }, icon) {
  // Either would end or derail an inline script. They occur only in literals, where the escape means the same.
  const inline = (attributes, code) => `<script ${attributes}>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;
  const packed = ([name, code]) => inline(`type="text/plain" data-file="${name}"`, inAscii(code));
  // The worker goes first, as the game may ask for it at once.
  const scripts = [
    packed([WORKER_FILE, worker]),
    inline('data-kosynka-page="file"', first),
    ...Object.entries(parts).map(packed),
  ];
  const withIcon = replaceOnce(page, 'icon-192.png', `data:image/png;base64,${icon.toString('base64')}`);
  return replaceOnce(withIcon, `<script src="${FIRST_SCRIPT}" data-kosynka-page="site"></script>`, scripts.join('\n'));
}

/** `site` maps names to contents, each file after those that it refers to. */
export async function webFiles({ outputFiles: [{ text: code }], metafile }, { scripts }) {
  const page = await readFile(join(root, 'index.html'), 'utf8');
  const licences = licencesOf(metafile);
  const extras = {
    ...(await importTypeScript('tools/app-files.ts')).appFiles(),
    'licences.txt': noticesFile(licences),
  };
  const hash = createHash('sha256');
  const sources = [code, page, await readFile(SERVICE_WORKER), ...Object.values({ ...scripts, ...extras })];
  for (const source of sources) hash.update(source);
  const version = hash.digest('hex').slice(0, 12);
  const withNotices = (text) => noticesComment(licences, `Kosynka, build ${version}`) + inAscii(text);
  const heading = `/*! Kosynka, build ${version}. The licences are in licences.txt. */\n`;
  const stamp = (text) => text.replaceAll(VERSION_MARK, version);
  const { [FIRST_SCRIPT]: first, ...parts } = Object.fromEntries(
    Object.entries(scripts).map(([name, text]) => [stamp(name), heading + inAscii(stamp(text))]),
  );
  const preview = (await importTypeScript('tools/preview.ts')).preview();
  const withPreview = replaceOnce(page, '<title>', [...preview.tags, '<title>'].join('\n    '));
  const site = {
    ...preview.files,
    ...extras,
    ...parts,
    [FIRST_SCRIPT]: first,
    // Only this one runs on the pages of others.
    'kosynka.js': withNotices(await guardBuiltIns(code)),
    ...(await keepersFiles(version)),
    // The page names its own build of the script, so no cache can pair it with another.
    'index.html': replaceOnce(withPreview, `"${FIRST_SCRIPT}"`, `"${FIRST_SCRIPT}?v=${version}"`),
    'service-worker.js': await serviceWorker(version, Object.keys({ ...extras, ...parts })),
  };
  const { [FIRST_SCRIPT]: firstCode, ...partsCode } = scripts;
  return { site, oneFile: stamp(oneFilePage(page, withNotices(firstCode), partsCode, extras['icon-192.png'])) };
}
