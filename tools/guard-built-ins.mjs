// Makes a bundled script proof against a page's old libraries, which replace built-ins with others of the same name.
// It changes nothing of the page's: the script's own uses are rewritten, those of its libraries too.
//
//   list.map(f)        guard_map(list).map(f)   the list itself, unless the page has replaced `map`
//   Object.values(x)   Object_values(x)         the browser's if it was there at the start, else ours
//   for (k in x)       for (k of keysIn(x))
import { join } from 'node:path';
import { parse } from 'acorn';
import { simple as walk } from 'acorn-walk';
import { build } from 'esbuild';
import { importTypeScript, root } from './run-typescript.mjs';

const FOLDER = 'src/web/built-ins';

/** Each file exports our versions of an owner's methods or functions, and so says which ones are guarded. */
const METHOD_FILES = {
  'Array.prototype': 'array-methods',
  'String.prototype': 'string-methods',
  'Function.prototype': 'function-methods',
  'globalThis.HTMLElement?.prototype ?? {}': 'element-methods',
};
const FUNCTION_FILES = { Object: 'object-functions', Array: 'array-functions', JSON: 'json' };

/** These are ours even where the browser's own is in place. */
const WRAPPED = { JSON_stringify: 'guards.stringify', Date_now: 'guards.now' };

const CLASSES = {
  Map: "guards.standardClass('Map')",
  Set: "guards.standardClass('Set')",
  Promise: '(async () => {})().constructor',
  Element: "guards.parentClass('HTMLElement')",
  Event: "guards.parentClass('CustomEvent')",
  Document: "guards.parentClass('XMLDocument')",
};

const moduleName = (file) => file.replace('-', '_');

async function exportsOf(files) {
  const lists = Object.entries(files).map(async ([owner, file]) =>
    Object.keys(await importTypeScript(join(FOLDER, `${file}.ts`))).map((name) => ({
      owner,
      name,
      own: `${moduleName(file)}.${name}`,
    })),
  );
  return (await Promise.all(lists)).flat();
}

/** Each method has a guard of its own, with the check written out, as an engine then optimises it away. */
function methodGuard(name, versions) {
  const constants = versions.map(
    ({ owner }, index) =>
      `const owner_${name}${index} = ${owner}, native_${name}${index} = guards.native(owner_${name}${index}, '${name}');`,
  );
  const isIntact = versions.map((_, index) => `owner_${name}${index}.${name} === native_${name}${index}`).join(' && ');
  const standIn = versions.reduce(
    (receiver, { own }, index) =>
      `guards.withStandard(${receiver}, owner_${name}${index}, '${name}', native_${name}${index}, ${own})`,
    'receiver',
  );
  return `${constants.join('\n')}\nconst guard_${name} = (receiver) => ${isIntact} ? receiver : ${standIn};`;
}

/** The code of each constant that rewritten code may use, by its name. */
async function declarations() {
  const [methods, functions] = await Promise.all([exportsOf(METHOD_FILES), exportsOf(FUNCTION_FILES)]);
  const constant = (name, value) => [name, `const ${name} = ${value};`];
  const versionsOf = (name) => methods.filter((method) => method.name === name);
  return new Map([
    ...methods.map(({ name }) => [`guard_${name}`, methodGuard(name, versionsOf(name))]),
    ...functions.map(({ owner, name, own }) =>
      constant(`${owner}_${name}`, `guards.native(globalThis.${owner}, '${name}') ?? ${own}`),
    ),
    ...Object.entries({ ...WRAPPED, ...CLASSES }).map(([name, value]) => constant(name, value)),
  ]);
}

const nameOf = (node) => node.type === 'MemberExpression' && !node.computed && node.property.name;

/** Whether a `?.` further left can cut this expression short. */
const mayBeSkipped = (node) =>
  /^(Member|Call)Expression$/.test(node.type) && (node.optional || mayBeSkipped(node.object ?? node.callee));

function rewrite(code, known) {
  const edits = [];
  const used = new Set();
  const uses = (name) => known.has(name) && used.add(name);
  const isFunction = (node) => node.object.type === 'Identifier' && uses(`${node.object.name}_${nameOf(node)}`);
  // The walk meets inner nodes first, and an outer node's opening must stand before theirs.
  const wrap = ({ start, end }, before, after) => {
    edits.unshift({ start, end: start, text: before });
    edits.push({ start: end, end, text: after });
  };
  walk(parse(code, { ecmaVersion: 'latest', preserveParens: true }), {
    Identifier: ({ name }) => uses(name),
    MemberExpression(node) {
      if (isFunction(node)) edits.push({ start: node.object.end, end: node.property.start, text: '_' });
    },
    CallExpression({ callee }) {
      const guard = `guard_${nameOf(callee)}`;
      if (!known.has(guard) || callee.property.type !== 'Identifier') return;
      if (callee.object.type === 'Super' || isFunction(callee)) return;
      used.add(guard);
      wrap(callee.object, ` ${guard}(`, !callee.optional && mayBeSkipped(callee.object) ? ')?' : ')');
    },
    ForInStatement({ left, right }) {
      edits.push({ start: left.end, end: right.start, text: ' of guards.keysIn((' });
      edits.push({ start: right.end, end: right.end, text: '))' });
    },
  });
  let position = 0;
  const pieces = edits
    .sort((one, other) => one.start - other.start)
    .map(({ start, end, text }) => {
      const kept = code.slice(position, start);
      position = end;
      return kept + text;
    });
  return { code: pieces.join('') + code.slice(position), used };
}

/** Takes a bundled classic script, and returns it guarded and minified. */
export async function guardBuiltIns(script) {
  const known = await declarations();
  const { code, used } = rewrite(script, known);
  const imports = ['guards', ...Object.values({ ...METHOD_FILES, ...FUNCTION_FILES })].map(
    (file) => `import * as ${moduleName(file)} from './${file}';`,
  );
  const constants = [...known].filter(([name]) => used.has(name)).map(([, text]) => text);
  const { outputFiles } = await build({
    stdin: { contents: [...imports, ...constants, code].join('\n'), resolveDir: join(root, FOLDER) },
    bundle: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    minify: true,
    external: ['crypto'],
    logLevel: 'error',
  });
  return outputFiles[0].text;
}
