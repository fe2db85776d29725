// For a page whose library has put an object of its own in the place of `JSON`.
import { map } from './array-methods';
import { fromEntries, keys } from './object-functions';
import { repeat } from './string-methods';

export type Replacer = (this: Record<string, unknown>, key: string, value: unknown) => unknown;

const ESCAPES: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const WORDS: Readonly<Record<string, unknown>> = { true: true, false: false, null: null };

const STRING = /"(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

const unquote = (token: string): string =>
  token
    .slice(1, -1)
    .replace(/\\(?:u(....)|(.))/g, (_, hex: string | undefined, letter: string) =>
      hex ? String.fromCharCode(Number(`0x${hex}`)) : (ESCAPES[letter] ?? letter),
    );

function quote(text: string): string {
  const escaped = text.replace(/[^ !#-[\]-\ud7ff\ue000-\u{10ffff}]/gu, (character) => {
    for (const letter of keys(ESCAPES)) if (ESCAPES[letter] === character) return `\\${letter}`;
    return `\\u${(0x10000 + character.charCodeAt(0)).toString(16).slice(1)}`;
  });
  return `"${escaped}"`;
}

export function parse(text: string): unknown {
  let position = 0;
  const take = (pattern: RegExp): string | undefined => {
    while (/[ \t\n\r]/.test(text.charAt(position))) position++;
    pattern.lastIndex = position;
    const token = pattern.exec(text)?.[0];
    position += token?.length ?? 0;
    return token;
  };
  const need = (pattern: RegExp): string => {
    const token = take(pattern);
    if (token === undefined) throw new SyntaxError(`Not JSON at position ${position}`);
    return token;
  };
  const listUntil = <Item>(end: RegExp, item: () => Item): Item[] => {
    const items: Item[] = [];
    while (!take(end)) {
      if (items.length > 0) need(/,/y);
      items.push(item());
    }
    return items;
  };
  const field = (): [string, unknown] => [unquote(need(STRING)), need(/:/y) && value()];
  const value = (): unknown => {
    if (take(/\[/y)) return listUntil(/]/y, value);
    if (take(/\{/y)) return fromEntries(listUntil(/}/y, field));
    const string = take(STRING);
    if (string) return unquote(string);
    const word = take(/true|false|null/y);
    return word ? WORDS[word] : Number(need(NUMBER));
  };
  const result = value();
  need(/$/y);
  return result;
}

export function stringify(root: unknown, replacer?: Replacer | null, space: number | string = ''): string | undefined {
  const step = typeof space === 'number' ? repeat(' ', space) : space;
  const write = (holder: Record<string, unknown>, key: string, margin: string): string | undefined => {
    const given = holder[key] instanceof Date ? holder[key].toJSON() : holder[key];
    const value = replacer ? replacer.call(holder, key, given) : given;
    if (typeof value === 'string') return quote(value);
    if (typeof value === 'number') return Number.isFinite(value) ? String(value) : 'null';
    if (typeof value === 'boolean' || value === null) return String(value);
    if (typeof value !== 'object') return undefined;
    const fields = value as Record<string, unknown>;
    const isList = Array.isArray(value);
    const parts: string[] = [];
    for (const name of isList ? (map([...value], (_, index) => String(index)) as string[]) : keys(fields)) {
      const text = write(fields, name, margin + step);
      if (isList) parts.push(text ?? 'null');
      else if (text !== undefined) parts.push(`${quote(name)}:${step && ' '}${text}`);
    }
    const body = parts.length > 0 && step ? margin + step + parts.join(`,${margin}${step}`) + margin : parts.join();
    return isList ? `[${body}]` : `{${body}}`;
  };
  return write({ '': root }, '', '\n');
}
