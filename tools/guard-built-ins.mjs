// Makes kosynka.js, with the libraries in it, use src/web/built-ins.ts in the place of what old pages replace.
// esbuild's `inject` does that for names such as `Array.from`. Two things that have no such name are rewritten first:
//
//   list.reduce(f)   withStandardMethods(list).reduce(f), and `entries` likewise
//   for (k in x)     for (k of keysWithoutAdditions(x))
import { parse } from 'acorn';
import { simple as walk } from 'acorn-walk';
import { build } from 'esbuild';
import { browserOptions } from './bundle.mjs';

const METHODS = ['reduce', 'entries'];

/** Whether a `?.` further left can cut this expression short. */
const mayBeSkipped = (node) =>
  /^(Member|Call)Expression$/.test(node.type) && (node.optional || mayBeSkipped(node.object ?? node.callee));

function rewrite(code) {
  const edits = [];
  walk(parse(code, { ecmaVersion: 'latest', preserveParens: true }), {
    CallExpression({ callee: { object, property, computed, optional } }) {
      if (computed || property?.type !== 'Identifier' || !METHODS.includes(property.name)) return;
      if (object.type === 'Super') return;
      // The walk meets inner nodes first, and an outer node's opening must stand before theirs.
      edits.unshift({ start: object.start, end: object.start, text: ' withStandardMethods(' });
      edits.push({ start: object.end, end: object.end, text: !optional && mayBeSkipped(object) ? ')?' : ')' });
    },
    ForInStatement({ left, right }) {
      edits.unshift({ start: left.end, end: right.start, text: ' of keysWithoutAdditions((' });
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
  return pieces.join('') + code.slice(position);
}

/** Takes a bundled classic script, and returns it guarded. */
export async function guardBuiltIns(script) {
  const guarded = { stdin: { contents: rewrite(script) }, inject: ['src/web/built-ins.ts'], logLevel: 'error' };
  return (await build({ ...browserOptions, ...guarded })).outputFiles[0].text;
}
