import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { examplesIn, startServer } from '../support/command';
import { openGame, viewOf } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { serveSite } from '../support/site';
import { askHint, clickPack, coloursShown, hostPage } from '../support/watch';

const project = mkdtempSync(join(tmpdir(), 'kosynka-user-'));
const installed = (name: string) => join(project, 'node_modules/kosynka', name);
const manifest = () => JSON.parse(readFileSync(installed('package.json'), 'utf8'));

async function run(command: string, args: string[], cwd = project) {
  const result = await promisify(execFile)(command, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return result.stdout;
}

let browser;

beforeAll(async () => {
  // Without scripts, as other tests are reading what `prepare` would build again.
  const packed = await run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', project], '.');
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run('npm', ['install', '--offline', '--no-audit', `./${JSON.parse(packed)[0].filename}`]);
  browser = await borrowBrowser();
});
afterAll(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

test('it brings no other package, no source and only the public types', () => {
  const files = readdirSync(installed(''), { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['kosynka']);
  expect(files.filter((name) => name.endsWith('.ts')).sort()).toEqual([
    'dist/element.d.ts',
    'dist/index.d.ts',
    'dist/public-types.d.ts',
  ]);
  expect(files).toEqual(
    expect.arrayContaining(['LICENSE', 'CHANGELOG.md', 'dist/kosynka.html', 'dist/web/licences.txt']),
  );
  for (const name of files.filter((each) => each.endsWith('.ts'))) {
    expect(readFileSync(installed(name), 'utf8')).not.toMatch(/(: |=> |<)any\b/);
  }
});

test('its changelog opens with its version', () => {
  expect(readFileSync(installed('CHANGELOG.md'), 'utf8').match(/^## (.+)/m)[1]).toBe(manifest().version);
});

// Our TypeScript no longer has the resolution `node10`, which reads `typesVersions` and not `exports`.
test('an older TypeScript is led to the same types of the element', () => {
  const { typesVersions, exports } = manifest();
  expect(typesVersions['*'].element).toEqual([exports['./element'].types]);
});

test("the manual's commands export the site and serve a playable game", async () => {
  const [exporting, serving] = examplesIn('sh')[0]
    .split('\n')
    .map((line) => line.split(' ').slice(1));
  await run('npx', ['--offline', '--no', '--', ...exporting]);
  expect(readdirSync(join(project, exporting.at(-1)))).toContain('index.html');
  const args = serving.slice(1).map((word) => word.replace('8080', '0'));
  const page = await openGame(browser, `${await startServer(installed('dist/cli.js'), args, project)}?deal=1`);
  await clickPack(page);
  await askHint(page);
  expect([(await viewOf(page)).moves, page.errors]).toEqual([['d'], []]);
});

test('the library runs in Node, where the element does nothing', async () => {
  const script = `import 'kosynka/element'; import { newGame, play, view } from 'kosynka';
    console.log(view(play(newGame('kosynka-9', '1'), 'd').value).moves.join())`;
  expect(await run(process.execPath, ['--input-type=module', '--eval', script])).toBe('d\n');
});

test.each([
  ['esnext', 'bundler'],
  ['nodenext', 'nodenext'],
])('the types hold with module %s and resolution %s', async (module, resolution) => {
  writeFileSync(join(project, 'manual.ts'), examplesIn('ts')[0]);
  writeFileSync(
    join(project, 'user.ts'),
    `import { type Game, newGame, play, solve, type View, view } from 'kosynka';
     import type { KosynkaGameElement } from 'kosynka/element';
     const next = play(newGame('forty-thieves', '617'), 'd');
     const game: Game | undefined = next.ok ? next.value : undefined;
     const element: KosynkaGameElement | null = document.querySelector('kosynka-game');
     export const views: (View | undefined)[] = [game && view(game), element?.view()];
     // @ts-expect-error
     newGame('spider', '1');
     // @ts-expect-error
     game?.position;
     // @ts-expect-error
     game && solve(game).moves;
     // @ts-expect-error
     element?.view().cards;
     // @ts-expect-error
     document.addEventListener('kosynka-error', ({ detail }) => detail.view);`,
  );
  const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
  expect(
    await run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags, 'manual.ts', 'user.ts']),
  ).toBe('');
});

test("the manual's import plays inside a bundle of the host's", async () => {
  const stdin = { contents: examplesIn('ts')[0], loader: 'ts', resolveDir: project } as const;
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm', logLevel: 'error' });
  const pages = {
    'index.html': hostPage('<script type="module" src="app.js"></script>', 'empty.js'),
    'empty.js': ';',
    'app.js': outputFiles[0].text,
  };
  const site = await serveSite({ pages });
  onTestFinished(site.close);
  const page = await openGame(browser, site.url);
  await clickPack(page);
  await askHint(page);
  expect(await coloursShown(page)).toBeGreaterThan(5);
  expect([await viewOf(page), page.errors]).toMatchObject([{ deal: '617', moves: ['d', 'd'] }, []]);
});

test.each([
  ['dist/index.js', ['random-js', 'valibot', 'jsonc-parser', '@exodus/bytes']],
  ['dist/web/kosynka.js', ['random-js', 'valibot', 'jsonc-parser', '@exodus/bytes', 'pixi.js', 'howler', 'idb', 'uqr']],
  [
    'dist/web/licences.txt',
    ['random-js', 'valibot', 'jsonc-parser', '@exodus/bytes', 'pixi.js', 'howler', 'idb', 'uqr'],
  ],
  ['dist/builder.html', ['image-q', 'fast-png', 'fflate', 'iobuffer', '@foxglove/crc']],
  ['dist/kosynka.html', ['random-js', 'valibot', 'jsonc-parser', '@exodus/bytes', 'pixi.js', 'howler', 'idb', 'uqr']],
])('%s carries the whole licence of %j', (file, packages) => {
  const words = (text: string) => text.replace('©', 'c').replace('ë', 'e').replace(/\W+/g, ' ').trim();
  const shipped = words(readFileSync(installed(file), 'utf8'));
  for (const folder of ['.', ...packages.map((name) => `node_modules/${name}`)]) {
    const licence = readFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => /^LICENSE/.test(name)),
      ),
      'utf8',
    );
    for (const paragraph of licence.split(/\n\s*\n/)) expect(shipped).toContain(words(paragraph));
  }
});
