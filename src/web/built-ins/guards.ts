// The build sends the script's uses of the built-ins through these: see tools/guard-built-ins.mjs.
// Nothing in this folder is rewritten, so it may call only what the language had in its third edition, or what no
// library ever had its own version of.
import * as json from './json';
import { hasOwn } from './object-functions';

type Action = (...args: never[]) => unknown;
type Fields = Record<string, unknown>;

/** The browser's own `owner[name]`. Null if the page has replaced or deleted it, so that it equals neither. */
export function native(owner: object | undefined, name: string): Action | null {
  const value = (owner as Fields | undefined)?.[name];
  const isNative = typeof value === 'function' && /\[native code]/.test(Function.prototype.toString.call(value));
  return isNative && value.name === name ? (value as Action) : null;
}

/** What to call `name` on: the receiver, or a stand-in for it if it has that from `owner`, as the page left it. */
export function withStandard(
  receiver: Fields | undefined,
  owner: Fields,
  name: string,
  original: Action | null,
  own: Action,
): unknown {
  const inherits = Object.prototype.isPrototypeOf.call(owner, Object(receiver)) && receiver?.[name] === owner[name];
  if (!inherits) return receiver;
  const method = (...args: unknown[]): unknown =>
    original ? Reflect.apply(original, receiver, args) : Reflect.apply(own, undefined, [receiver, ...args]);
  return { [name]: method };
}

/** The keys of a `for...in`, without what the page has added to all objects or all arrays. */
export function keysIn(fields: Fields): string[] {
  const keys: string[] = [];
  for (const key in fields) {
    if (hasOwn(fields, key) || fields[key] !== ([] as unknown as Fields)[key]) keys.push(key);
  }
  return keys;
}

const nativeStringify = native(globalThis.JSON, 'stringify') as typeof JSON.stringify | null;

/** Ours ignores the `toJSON` that a page has given to all arrays or all objects. */
export const stringify: typeof json.stringify = (value, replacer, space) =>
  (nativeStringify && !('toJSON' in []) ? nativeStringify : json.stringify)(value, replacer as json.Replacer, space);

/** Datejs has it return a `Date`. */
export const now = (): number => Number(Date.now());

/** Old pages have a `Map` or a `Set` of their own. An empty frame still has the real one, except in a sandbox. */
export function standardClass(name: string): unknown {
  const present = (globalThis as unknown as Fields)[name];
  if (native(globalThis, name) || typeof document === 'undefined') return present;
  const frame = document.documentElement.appendChild(document.createElement('iframe'));
  try {
    return (frame.contentWindow as unknown as Fields)[name];
  } catch {
    return present;
  } finally {
    document.documentElement.removeChild(frame);
  }
}

/** Libraries put their own `Element`, `Event` and `Document` on the window, but the subclasses lead to the real ones. */
export function parentClass(name: string): unknown {
  const subclass = (globalThis as unknown as Fields)[name];
  return subclass && Reflect.getPrototypeOf(subclass);
}
