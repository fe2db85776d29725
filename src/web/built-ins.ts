// The built-ins that old libraries are known to replace, as the standard has them. tools/guard-built-ins.mjs puts these
// in the place of the page's throughout kosynka.js. Nothing of the page's is changed.

type Fields = Record<string, unknown>;
type Reducer = (total: unknown, item: unknown, index: number, list: unknown[]) => unknown;

/** Null if the page has replaced or deleted it, so that it equals neither. */
const ifNative = <Value>(value: Value): Value | null =>
  typeof value === 'function' && /\[native code]/.test(Function.prototype.toString.call(value)) ? value : null;

/** An empty frame still has what the page has replaced. A sandbox keeps it out of reach, and then the page's must do. */
function original<Value>(pick: (scope: typeof globalThis) => Value): Value {
  const present = pick(globalThis);
  if (ifNative(present) || typeof document === 'undefined') return present;
  const frame = document.documentElement.appendChild(document.createElement('iframe'));
  try {
    return pick(frame.contentWindow as unknown as typeof globalThis);
  } catch {
    return present;
  } finally {
    document.documentElement.removeChild(frame);
  }
}

// Old sites have a `Map` or a `Set` of their own, and MooTools 1.2 its own `JSON`.
const StandardMap = original((scope) => scope.Map);
const StandardSet = original((scope) => scope.Set);
const parse = original((scope) => scope.JSON.parse);
const standardStringify = original((scope) => scope.JSON.stringify);

function withoutArrayToJson(this: Fields, key: string, value: unknown): unknown {
  return Array.isArray(this[key]) ? this[key] : value;
}

/** Prototype.js 1.6 gives every array a `toJSON`, which would turn it into a string. */
const stringify = (value: unknown, replacer?: typeof withoutArrayToJson, space?: number): string =>
  standardStringify(value, replacer ?? ('toJSON' in [] ? withoutArrayToJson : undefined), space);

/** Datejs has it return a `Date`. */
const now = (): number => Number(globalThis.Date.now());

/** That of Prototype.js and MooTools takes neither an iterator nor a function. */
function ownFrom(source: Iterable<unknown> | ArrayLike<unknown>, convert = (item: unknown, _index: number) => item) {
  const items = Symbol.iterator in Object(source) ? [...(source as Iterable<unknown>)] : (source as ArrayLike<unknown>);
  const result: unknown[] = [];
  for (let index = 0; index < items.length; index++) result.push(convert(items[index], index));
  return result;
}

const from = ifNative(globalThis.Array.from) ?? ownFrom;

/** That of Prototype.js lists inherited values too. */
const values =
  ifNative(globalThis.Object.values) ?? ((fields: Fields) => Object.keys(fields).map((key) => fields[key]));

export {
  from as 'Array.from',
  now as 'Date.now',
  parse as 'JSON.parse',
  StandardMap as Map,
  StandardSet as Set,
  stringify as 'JSON.stringify',
  values as 'Object.values',
};

/** The keys of a `for...in`, without what the page has added to all objects or all arrays. */
export function keysWithoutAdditions(fields: Fields): string[] {
  const keys: string[] = [];
  for (const key in fields) {
    if (Object.hasOwn(fields, key) || fields[key] !== ([] as unknown as Fields)[key]) keys.push(key);
  }
  return keys;
}

const [nativeReduce, nativeEntries] = [ifNative([].reduce), ifNative([].entries)];

/** What to call `reduce` or `entries` on. Prototype.js replaces or deletes those of arrays. */
export function withStandardMethods(list: unknown): unknown {
  const isIntact = Array.prototype.reduce === nativeReduce && Array.prototype.entries === nativeEntries;
  if (isIntact || !Array.isArray(list)) return list;
  return {
    entries: () => list.map((item, index) => [index, item])[Symbol.iterator](),
    reduce(reducer: Reducer, ...first: unknown[]): unknown {
      let total = first.length > 0 ? first[0] : list[0];
      for (let index = 1 - first.length; index < list.length; index++) total = reducer(total, list[index], index, list);
      return total;
    },
  };
}
