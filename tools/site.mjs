// The static site and the one-file game.
import { createHash } from 'node:crypto';
import { builderPage } from './builder-page.mjs';
import {
  bundleFirstScript,
  bundlePart,
  bundleScript,
  bundleTitleScript,
  bundleTooOld,
  PARTS,
  VERSION_MARK,
} from './bundle.mjs';
import { guardBuiltIns } from './guard-built-ins.mjs';
import { licencesOf, noticesComment, noticesFile } from './notices.mjs';
import { inlineScript, read, replaceOnce } from './pages.mjs';
import { importTypeScript } from './run-typescript.mjs';

const SERVICE_WORKER = 'src/web/page/service-worker.ts';
const FIRST_TAG = '<script src="first.js" data-kosynka-page="site"></script>';
const TITLE_TAG = '<script src="title.js" async fetchpriority="high"></script>';
const TOO_OLD_TAG = '<script src="too-old.js" async></script>';

/** A host's page may be in any encoding. esbuild escapes strings, but leaves regular expressions as they are. */
const inAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The site in one page. Only the first script runs as the page is read, and the parts wait as text. */
function oneFilePage(page, { first, tooOld, parts: { solver, ...others } }, icon) {
  const packed = ([name, code]) => inlineScript(` type="text/plain" data-kosynka-part="${name}"`, code);
  // The solver goes first, as the game may start its worker at once.
  const scripts = [
    packed(['solver', solver]),
    inlineScript(' data-kosynka-page="file"', first),
    ...Object.entries(others).map(packed),
  ];
  const withIcon = replaceOnce(page, 'icon-192.png', `data:image/png;base64,${icon.toString('base64')}`);
  return replaceOnce(replaceOnce(withIcon, TOO_OLD_TAG, inlineScript('', tooOld)), FIRST_TAG, scripts.join('\n'));
}

/** A crawler runs no script, so the page names every file that its scripts ask for. A browser fetches none by these. */
const linkForCrawlers = (name) =>
  name.endsWith('.js') ? `<script type="text/plain" src="${name}"></script>` : `<a hidden href="${name}"></a>`;

function sitePage(page, version, previewTags, titleMarkup, files) {
  const lines = (...tags) => tags.join('\n    ');
  const withPreview = replaceOnce(page, '<title>', lines(...previewTags, '<title>'));
  // The page names its own build of the script, so no cache can pair it with another.
  const first = FIRST_TAG.replace('.js', `.js?v=${version}`);
  const withTitle = replaceOnce(withPreview, '</kosynka-game>', `${titleMarkup}</kosynka-game>`);
  return replaceOnce(withTitle, FIRST_TAG, lines(TITLE_TAG, first, ...files.map(linkForCrawlers)));
}

/** The page for keepers. Its script and styles are files of their own, as a strict policy forbids inline ones. */
const keepersFiles = async (version) => ({
  'embed.css': (await read('src/web/keepers/page.css')) + (await read('src/web/keepers/embed.css')),
  'embed.js': (await bundleScript('src/web/keepers/main.ts')).code,
  'embed.html': (await read('src/web/keepers/embed.html')).replace(/\.(js|css)"/g, `.$1?v=${version}"`),
});

async function serviceWorker(version, files) {
  const define = { BUILD_VERSION: JSON.stringify(version), BUILD_FILES: JSON.stringify(files) };
  return (await bundleScript(SERVICE_WORKER, { define, minify: false })).code;
}

/** `site` maps names to contents, each file after those that it refers to. `singles` need no other file. */
export async function webFiles() {
  const names = Object.keys(PARTS);
  const bundling = [bundleScript('src/web/main.ts'), bundleFirstScript(), bundleTooOld(), ...names.map(bundlePart)];
  const bundles = await Promise.all(bundling);
  const licences = licencesOf(bundles[0].metafile);
  const [whole, first, tooOld, ...partCodes] = bundles.map(({ code }) => inAscii(code));
  // Only kosynka.js runs on the pages of others.
  const element = inAscii(await guardBuiltIns(whole));
  const { catalogueTag, fileIdDiz } = await importTypeScript('tools/catalogue.ts');
  const page = replaceOnce(await read('index.html'), '</head>', `  ${catalogueTag}\n  </head>`);
  const appFiles = (await importTypeScript('tools/app-files.ts')).appFiles();
  const plainTitle = await importTypeScript('tools/plain-title.ts');
  const titleScript = inAscii((await bundleTitleScript(plainTitle.names)).code);
  const extras = { ...appFiles, ...plainTitle.pictures(), 'licences.txt': noticesFile(licences) };
  const preview = (await importTypeScript('tools/preview.ts')).preview();

  const hash = createHash('sha256');
  const sources = [
    element,
    first,
    tooOld,
    titleScript,
    ...partCodes,
    page,
    await read(SERVICE_WORKER),
    ...Object.values(extras),
  ];
  for (const source of sources) hash.update(source);
  const version = hash.digest('hex').slice(0, 12);
  const notices = noticesComment(licences, `Kosynka, build ${version}`);
  const heading = `/*! Kosynka, build ${version}. The licences are in licences.txt. */\n`;
  const stamped = first.replaceAll(VERSION_MARK, version);
  const partsBy = (keyOf, before) => Object.fromEntries(names.map((name, at) => [keyOf(name), before + partCodes[at]]));

  const later = { ...extras, ...partsBy((name) => `part-${name}.${version}.js`, heading) };
  const site = {
    ...preview.files,
    ...later,
    'too-old.js': heading + tooOld,
    'title.js': heading + titleScript,
    'first.js': heading + stamped,
    'kosynka.js': notices + element,
    ...(await keepersFiles(version)),
    // A mirror keeps `first.js?v=...` under that very name, where a static host would not look for it.
    'index.html': sitePage(page, version, preview.tags, plainTitle.markup, [
      'first.js',
      ...Object.keys(later),
      'service-worker.js',
    ]),
    'service-worker.js': await serviceWorker(version, ['too-old.js', 'title.js', ...Object.keys(later)]),
  };
  const scripts = { first: notices + stamped, tooOld, parts: partsBy(String, '') };
  const oneFile = oneFilePage(page, scripts, extras['icon-192.png']);
  const singles = { 'kosynka.html': oneFile, 'builder.html': await builderPage(oneFile), 'FILE_ID.DIZ': fileIdDiz };
  return { site, singles };
}
