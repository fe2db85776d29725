import * as v from 'valibot';
import { fail, type Outcome, succeed } from '../core/outcome';
import type { FileFault } from './faults';
import { excessIn, isUnclosed } from './json-scan';

const MEGABYTES = 32;
/** Room for the longest game, in UTF-16, after an editor has put each move on a line of its own. */
export const FILE_SIZE_LIMIT = MEGABYTES * 2 ** 20;
export const TOO_LARGE: FileFault = { code: 'file-too-large', megabytes: MEGABYTES };

export const FORMAT_VERSION = 1;

export type Fields = Readonly<Record<string, unknown>>;

/** JSON starts with an ASCII character, so a zero byte beside it betrays UTF-16 that has lost its mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): Outcome<string, FileFault> {
  try {
    // As a stream, so that a file cut in the middle of a letter is called cut short.
    return succeed(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true }));
  } catch {
    const looksLikeJson = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 256)).trim().startsWith('{');
    return fail({ code: looksLikeJson ? 'bad-encoding' : 'not-a-save' });
  }
}

/** An object with its keys in lower case, as editors and people change them. */
export function fieldsOf(value: unknown): Outcome<Fields, FileFault> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return fail({ code: 'not-a-save' });
  const fields = new Map<string, unknown>();
  for (const [key, entry] of Object.entries(value)) {
    const field = key.trim().toLowerCase();
    if (fields.has(field)) return fail({ code: 'repeated-field', field });
    fields.set(field, entry);
  }
  return succeed(Object.fromEntries(fields));
}

/** A script may hand over anything. */
function bytesOf(file: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return file instanceof ArrayBuffer ? new Uint8Array(file) : undefined;
}

/**
 * No JSON string spans lines, so what is at either end of a line is safe to change. The `m` flag would not do: it also
 * ends a line at U+2028 and U+2029, which a string may hold.
 */
const tidyLines = (lines: string): string =>
  lines
    // Mail programs turn indents into no-break spaces.
    .replace(/(^|[\r\n])[ \t]*[\u00a0\ufeff][ \t\u00a0\ufeff]*/g, '$1')
    // A chat program's fence, or a person's comment.
    .replace(/(^|[\r\n])[ \t]*(?:```|\/\/)[^\r\n]*/g, '$1')
    .replace(/: *(?:true|false|null),?(?![^\r\n])/gi, (ending) => ending.toLowerCase());

/** `replace` holds all its matches at once, so it is given whole lines of about this many characters at a time. */
const BLOCK = /[\s\S]{1,65536}[^\r\n]*/g;

/** The last step takes out the comma that is left when the last moves are deleted by hand. */
const tidy = (text: string): string => text.replace(BLOCK, tidyLines).replace(/,(?=[ \t\r]*\n\s*[\]}])/g, '');

/** The one way in for every file. */
export function readJson(file: string | Uint8Array): Outcome<Fields, FileFault> {
  const content = typeof file === 'string' ? file : bytesOf(file);
  if (content === undefined) return fail({ code: 'not-a-save' });
  if (content.length > FILE_SIZE_LIMIT) return fail(TOO_LARGE);
  const decoded = typeof content === 'string' ? succeed(content) : decode(content);
  if (!decoded.ok) return decoded;
  const excess = excessIn(decoded.value);
  if (excess) return fail(excess);
  const text = tidy(decoded.value).trim();
  if (text === '') return fail({ code: 'empty-file' });
  if (!text.startsWith('{')) return fail({ code: 'not-a-save' });
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return fail({ code: isUnclosed(text) ? 'cut-short' : 'not-json' });
  }
}

/** Where the first word stands that lacks its quotes. V8 gives no position for that mistake. */
function unquotedWordAt(text: string): number | undefined {
  const tokens = [...text.matchAll(/"(?:[^"\\\n]|\\.)*"|[^\s{}[\],:"]+/g)];
  return tokens.find(([token]) => !/^("|(true|false|null|-?\d[\d.eE+-]*)$)/.test(token))?.index;
}

/** The line at which a file stops being JSON, if that can be told. */
export function syntaxErrorLine(file: Uint8Array): number | undefined {
  const decoded = decode(file);
  if (!decoded.ok) return undefined;
  const text = tidy(decoded.value).replace(/[^\S\n]+$/gm, '');
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1] ?? unquotedWordAt(text);
    const line = position ? text.slice(0, Number(position)).split('\n').length : /line (\d+)/.exec(message)?.[1];
    return line ? Number(line) : undefined;
  }
}

/** Longer than any field but a list. The length is checked before any other work on a text. */
const TEXT_LIMIT = 1000;

export const shortText = v.pipe(v.string(), v.maxLength(TEXT_LIMIT));

export const lowerCaseText = v.pipe(shortText, v.trim(), v.toLowerCase());

/** A number, also in quotes. */
export const amount = v.pipe(
  v.union([v.number(), v.pipe(shortText, v.trim(), v.decimal(), v.transform(Number))]),
  v.minValue(0),
  v.maxValue(Number.MAX_SAFE_INTEGER),
);

export function checkFields<Schema extends v.GenericSchema>(
  schema: Schema,
  fields: Fields,
): Outcome<v.InferOutput<Schema>, FileFault> {
  const parsed = v.safeParse(schema, fields, { abortEarly: true });
  if (parsed.success) return succeed(parsed.output);
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? '';
  if (issue.input === undefined) return fail({ code: 'missing-field', field });
  if (issue.type === 'max_length' && typeof issue.input === 'string') {
    return fail({ code: 'bad-field', field, length: issue.input.length });
  }
  return fail({ code: 'bad-field', field, value: issue.received });
}

export const formatOf = (fields: Fields): string | undefined =>
  typeof fields.format === 'string' ? fields.format.trim().toLowerCase() : undefined;

const versioned = v.object({ version: v.pipe(amount, v.integer(), v.minValue(1)) });

/** Checks the version before all else, as a newer one may have changed any other field. */
export function checkVersioned<Schema extends v.GenericSchema>(
  schema: Schema,
  fields: Fields,
): Outcome<v.InferOutput<Schema>, FileFault> {
  const header = checkFields(versioned, fields);
  if (!header.ok) return header;
  const { version } = header.value;
  return version > FORMAT_VERSION ? fail({ code: 'newer-version', version }) : checkFields(schema, fields);
}
