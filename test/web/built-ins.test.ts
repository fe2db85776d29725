import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { guardBuiltIns } from '../../tools/guard-built-ins.mjs';

const SCRIPT = `globalThis.play = async () => {
  const none = globalThis.absent, some = { list: [1, 2], reduce: () => 'mine' }, keys = [], add = (a, b, i) => a + b * i;
  for (const key in{ a: 1 }) keys.push(key);
  for (const key in (0, ['b'].map(String))) keys.push(key);
  return [
    none?.list.reduce(add).toFixed(), none?.entries(), some?.list.reduce((all, n) => [n, ...all], []).reduce(add),
    (await some.list).reduce(add, 5), some.reduce(), [...new Map([[1, 2]]).entries()], [...some.list.entries()],
    Object.entries(some).length, [some].map(Object.values)[0].length, keys, Array.from(new Set('aab')),
    Array.from({ length: 2 }, (_, index) => index), JSON.stringify(some, null, 1), typeof Date.now(),
  ].join(' | ');
}`;

const LIBRARY = `
  Array.prototype.reduce = Array.prototype.toJSON = () => 'theirs';
  Array.from = Object.values = Object.prototype.extend = () => 'theirs';
  delete Array.prototype.entries;
  Date.now = () => new Date();`;

test('a guarded script does what the plain one does alone, whether a library comes before or after it', async () => {
  const run = (...scripts: string[]) => runInNewContext([...scripts, 'play()'].join(';\n'));
  const [expected, guarded] = await Promise.all([run(SCRIPT), guardBuiltIns(SCRIPT)]);
  await expect(run(LIBRARY, SCRIPT)).rejects.toThrow('not a function');
  for (const scripts of [[guarded], [LIBRARY, guarded], [guarded, LIBRARY]])
    expect(await run(...scripts)).toBe(expected);
});
