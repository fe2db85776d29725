import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

const BELOW_SHELL = [
  'core',
  'games',
  'solver',
  'deals',
  'saves',
  'words',
  'gfx',
  'scenes',
  'sound',
  'input',
  'widgets',
  'table',
];

/** The table in docs/architecture.md. */
const MAY_IMPORT = {
  core: [],
  games: ['core'],
  solver: ['core', 'games'],
  deals: ['core', 'games'],
  saves: ['core', 'games'],
  words: ['core', 'saves'],
  gfx: [],
  scenes: ['gfx'],
  sound: [],
  input: ['gfx'],
  widgets: ['gfx', 'input'],
  table: ['core', 'gfx', 'input'],
  shell: BELOW_SHELL,
  web: [...BELOW_SHELL.filter((folder) => folder !== 'table' && folder !== 'widgets'), 'shell'],
  cli: ['shell', 'words'],
  'index.ts': ['core', 'games', 'solver', 'saves', 'words'],
};

const sources = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'))
  .map((path) => ({ path, folder: path.split(sep)[0], text: readFileSync(join('src', path), 'utf8') }));

it('keeps every import to the layers of the design', () => {
  const strays = sources.flatMap(({ path, folder, text }) =>
    [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .map(([, target]) => join(dirname(path), target).split(sep)[0])
      .filter((target) => target !== '..' && target !== folder && !MAY_IMPORT[folder].includes(target))
      .map((target) => `${path} imports ${target}`),
  );
  expect(sources.length).toBeGreaterThan(100);
  expect(strays).toEqual([]);
});

it('lets web/ reach the shell through one module, and the list of its parts', () => {
  const doors = sources
    .filter(({ folder }) => folder === 'web')
    .flatMap(({ text }) => [...text.matchAll(/'[./]+(shell\/[^']+)'/g)].map(([, target]) => target));
  expect([...new Set(doors)].filter((door) => !door.startsWith('shell/parts/'))).toEqual(['shell/index']);
});

it('keeps the DOM, the clock and randomness out of all but the outermost layers', () => {
  const impure = /\b(?:document|window|navigator)\.[a-z]|\b(?:Math\.random|Date\.now|performance\.now|setTimeout)\(/;
  const inner = sources.filter(({ folder }) => !['web', 'cli', 'index.ts'].includes(folder));
  expect(inner.filter(({ text }) => impure.test(text)).map(({ path }) => path)).toEqual([]);
});
