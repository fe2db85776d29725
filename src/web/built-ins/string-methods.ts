// What the language has added to `String.prototype` since its third edition. Each takes the string first.

export const trimStart = (text: string): string => text.replace(/^\s+/, '');

export function trimEnd(text: string): string {
  let end = text.length;
  while (/\s/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export const trim = (text: string): string => trimEnd(trimStart(text));

export const includes = (text: string, part: string, from = 0): boolean => text.indexOf(part, from) >= 0;

export const startsWith = (text: string, part: string, from = 0): boolean =>
  text.substring(from).substring(0, part.length) === part;

export function endsWith(text: string, part: string, end = text.length): boolean {
  const head = text.substring(0, end);
  return head.substring(head.length - part.length) === part;
}

export const at = (text: string, index: number): string | undefined => text[index < 0 ? text.length + index : index];

export const repeat = (text: string, count: number): string => new Array(Math.floor(count) + 1).join(text);

function padding(text: string, width: number, filler: string): string {
  const missing = Math.max(0, width - text.length);
  return repeat(filler, missing).slice(0, missing);
}

export const padStart = (text: string, width: number, filler = ' '): string => padding(text, width, filler) + text;

export const padEnd = (text: string, width: number, filler = ' '): string => text + padding(text, width, filler);

export function replaceAll(text: string, part: string | RegExp, replacement: string): string {
  const pattern = typeof part === 'string' ? new RegExp(part.replace(/\W/g, '\\$&'), 'g') : part;
  return text.replace(pattern, replacement);
}

export function* matchAll(text: string, given: RegExp): Generator<RegExpExecArray> {
  const pattern = new RegExp(given);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] === '') pattern.lastIndex++;
    yield match;
  }
}
