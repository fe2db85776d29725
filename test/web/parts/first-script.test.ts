import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { bundleParts } from '../../../tools/bundle-parts.mjs';

const LATER = /^node_modules\/(pixi|howler)|^src\/(scenes|shell\/dialogs)\/|^src\/solver\/(solve|hint)|^src\/words\/ru/;

test("no stray import brings a later part into the site's first script", async () => {
  const first = Object.keys((await bundleParts()).firstInputs);
  const listed = readFileSync('src/shell/parts/imports.ts', 'utf8').matchAll(/import\('(.+)'\)/g);
  const parts = [...listed].map(([, path]) => posix.join('src/shell/parts', `${path}.ts`));
  expect([first.includes('src/table/paint.ts'), parts.includes('src/words/ru.ts')]).toEqual([true, true]);
  expect(first.filter((path) => parts.includes(path) || LATER.test(path))).toEqual([]);
});
