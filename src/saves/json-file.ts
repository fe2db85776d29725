import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import * as v from 'valibot';
import { andThen, fail, type Outcome, succeed } from '../core/outcome';
import type { FileFault } from './faults';
import { parseObject, type RepeatListener } from './json-text';

const MEGABYTES = 32;
/** Room for the longest game, in UTF-16, after an editor has put each move on a line of its own. */
export const FILE_SIZE_LIMIT = MEGABYTES * 2 ** 20;
export const TOO_LARGE: FileFault = { code: 'file-too-large', megabytes: MEGABYTES };

export const FORMAT_VERSION = 1;

export type Fields = Readonly<Record<string, unknown>>;

/** Tells JSON in another encoding from a picture or an archive, so that the refusal names the right cause. */
function notText(bytes: Uint8Array): FileFault {
  const firstLetter = String.fromCharCode(bytes.find((byte) => byte > 0x20 && byte < 0x7f) ?? 0);
  return { code: '{/`'.includes(firstLetter) ? 'bad-encoding' : 'not-a-save' };
}

function decode(bytes: Uint8Array): Outcome<string, FileFault> {
  try {
    // As a stream, so that a file cut in the middle of a letter is called cut short.
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes, { stream: true });
    // UTF-16 without its mark can pass for UTF-8, with a zero beside each letter.
    return text.slice(0, 2).includes('\0') ? fail(notText(bytes)) : succeed(text);
  } catch {
    return fail(notText(bytes));
  }
}

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An object with its keys in lower case, as editors and people change them. */
export function fieldsOf(value: unknown): Outcome<Fields, FileFault> {
  if (!isObject(value)) return fail({ code: 'not-a-save' });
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

/** The one way in for every file. */
export function readJson(file: string | Uint8Array, onRepeat?: RepeatListener): Outcome<Fields, FileFault> {
  const content = typeof file === 'string' ? file : bytesOf(file);
  if (content === undefined) return fail({ code: 'not-a-save' });
  if (content.length > FILE_SIZE_LIMIT) return fail(TOO_LARGE);
  const text = typeof content === 'string' ? succeed(content) : decode(content);
  const json = andThen(text, (source) => parseObject(source, onRepeat));
  return andThen(json, fieldsOf);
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
  if (issue.type === 'max_length' || issue.type === 'max_entries') {
    const [count, limit] = [Number(issue.received), Number(issue.requirement)];
    return fail({
      code: 'bad-field',
      field,
      limit,
      ...(typeof issue.input === 'string' ? { length: count } : { entries: count }),
    });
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

/** Reads a record that the game wrote itself, which needs none of the tolerance that a file gets. */
export function readStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): Outcome<v.InferOutput<Schema>, FileFault> {
  try {
    return checkVersioned(schema, JSON.parse(text) as Fields);
  } catch {
    return fail({ code: 'not-json' });
  }
}
