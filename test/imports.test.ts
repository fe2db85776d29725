import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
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
  saves: ['core', 'games', 'deals'],
  words: ['core', 'saves', 'gfx'],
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
  .map((path) => path.replaceAll(sep, '/'))
  .map((path) => ({ path, text: readFileSync(`src/${path}`, 'utf8') }));

const paths = new Set(sources.map(({ path }) => path));

/** The source files that each one imports, types too. */
const IMPORTS = new Map(
  sources.map(({ path, text }) => [
    path,
    [...text.matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)]
      .map(([, target]) => posix.join(posix.dirname(path), target))
      .flatMap((target) => [`${target}.ts`, `${target}/index.ts`].filter((file) => paths.has(file))),
  ]),
);

const strays = (isStray: (from: string, to: string) => boolean) =>
  [...IMPORTS].flatMap(([from, targets]) =>
    targets.filter((to) => isStray(from, to)).map((to) => `${from} imports ${to}`),
  );

const folderOf = (path: string, depth = 1) => path.split('/').slice(0, depth).join('/');

it('keeps every import to the layers of the design', () => {
  expect([...IMPORTS.values()].flat().length).toBeGreaterThan(1000);
  expect(strays((from, to) => ![folderOf(from), ...MAY_IMPORT[folderOf(from)]].includes(folderOf(to)))).toEqual([]);
});

it('lets the rest reach the shell through one module', () => {
  expect(
    strays((from, to) => folderOf(to) === 'shell' && folderOf(from) !== 'shell' && to !== 'shell/index.ts'),
  ).toEqual([]);
});

it('keeps the kernel to itself, and each feature to the kernel and what is common', () => {
  const mayImport = (from: string) => {
    if (from.startsWith('shell/kernel/')) return ['shell/kernel/'];
    if (from.startsWith('shell/common/')) return ['shell/kernel/', 'shell/common/'];
    return from.startsWith('shell/features/')
      ? ['shell/kernel/', 'shell/common/', `${folderOf(from, 3)}/`]
      : ['shell/'];
  };
  expect(
    strays((from, to) => to.startsWith('shell/') && !mayImport(from).some((start) => to.startsWith(start))),
  ).toEqual([]);
});

it('hands no feature all the services', () => {
  const inside = sources.filter(({ path }) => /^shell\/(features|common)\//.test(path));
  const seesAll = ({ text }) => /(?<!Pick<\s*|import type \{ )\b(Services|Kernel)\b/.test(text);
  expect(inside.length).toBeGreaterThan(30);
  expect(inside.filter(seesAll).map(({ path }) => path)).toEqual([]);
});

it('has no circle of more than five files', () => {
  const reachedFrom = (start: string) => {
    const reached = new Set(IMPORTS.get(start));
    for (const path of reached) for (const next of IMPORTS.get(path)) reached.add(next);
    return reached;
  };
  const reach = new Map([...paths].map((path) => [path, reachedFrom(path)]));
  const circles = [...reach].map(([path, reached]) => [...reached].filter((other) => reach.get(other).has(path)));
  expect(circles.find((circle) => circle.length > 5)).toBeUndefined();
});

it('keeps the DOM, the clock and randomness out of all but the outermost layers', () => {
  const impure = /\b(?:document|window|navigator)\.[a-z]|\b(?:Math\.random|Date\.now|performance\.now|setTimeout)\(/;
  const inner = sources.filter(({ path }) => !['web', 'cli', 'index.ts'].includes(folderOf(path)));
  expect(inner.filter(({ text }) => impure.test(text)).map(({ path }) => path)).toEqual([]);
});
