import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { guardBuiltIns } from '../../../tools/guard-built-ins.mjs';

const SCRIPT = `globalThis.play = async () => {
  const none = globalThis.absent, some = { list: [1, 2], map: () => 'mine' }, keys = [];
  class List extends Array { map() { return super.join('+') } }
  for (const key in{ a: 1 }) keys.push(key);
  for (const key in (0, ['b'].map(String))) keys.push(key);
  return [
    none?.list.map(String).filter(Boolean).join(), none?.map(String), some?.list.map((n) => n * 2).map(String),
    (0, some.list).includes(2), 'text'.includes('ex'), (await some.list).map(String), some.map(), new List(1, 2).map(),
    [...new Map([[1, 2]]).entries()], [...some.list.entries()], [some].map(Object.values)[0].length, keys,
    Array.from(new Set('aab')), JSON.stringify(some), Object.keys.bind(null, some)(),
  ].join(' | ');
}`;

const LIBRARY = `
  Array.prototype.map = Array.prototype.filter = String.prototype.includes = Function.prototype.bind = () => 'theirs';
  Array.from = Object.values = Array.prototype.toJSON = Object.prototype.extend = () => 'theirs';
  delete Array.prototype.entries;`;

test('a guarded script does what the plain one does alone, whether a library comes before or after it', async () => {
  const run = (...scripts: string[]) => runInNewContext([...scripts, 'play()'].join(';\n'));
  const [expected, guarded] = await Promise.all([run(SCRIPT), guardBuiltIns(SCRIPT)]);
  await expect(run(LIBRARY, SCRIPT)).rejects.toThrow();
  for (const scripts of [[guarded], [LIBRARY, guarded], [guarded, LIBRARY]])
    expect(await run(...scripts)).toBe(expected);
});
