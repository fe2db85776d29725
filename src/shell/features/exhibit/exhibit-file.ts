import * as v from 'valibot';
import { VARIANTS } from '../../../games/variants';
import type { FileFault } from '../../../saves/faults';
import { checkVersioned, type Fields, FORMAT_VERSION, isObject, readJson } from '../../../saves/json-file';
import { PAGE_COLUMNS, PAGE_LINES } from '../../../scenes/history';
import { CAPTION_COLUMNS, CAPTION_LINES } from '../../../scenes/picture';
import { lengthOf } from '../../../widgets/text';
import type { ExhibitFault } from '../../../words/en/exhibit';
import { LANGUAGES, languageOf } from '../../../words/languages';
import {
  EXHIBIT_BYTES,
  EXHIBIT_MEGABYTES,
  type Exhibit,
  MOST_PAGES,
  MOST_PICTURES,
  SCENE_NAMES,
} from '../../common/exhibit';
import { OPTION_VALUES } from '../../kernel/options/options';
import {
  atMost,
  expecting,
  fitsLines,
  homeAddress,
  idleSeconds,
  inTheFont,
  knownAs,
  message,
  oneOf,
  plainName,
  plainValue,
  pngAddress,
  readBy,
  someText,
  staffPin,
} from './exhibit-values';

const EXHIBIT_FORMAT = 'kosynka-exhibit';
const TITLE_LENGTH = 48;
const MOST_SCENES = 24;
/** For all but the images. Texts cost far more to check than images do. */
const TEXT_LIMIT = 65_536;
/** A file that is not an exhibit's at all may repeat thousands of keys. */
const MOST_REPEATS = 20;
const OPTION_NAMES = Object.keys(OPTION_VALUES);

/** Names the field as a curator would, such as `pages[2].ru`, counting from 1. */
const fieldAt = (keys: readonly unknown[]): string =>
  keys
    .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key).trim()}`))
    .join('')
    .slice(1);

function faultOf({ path = [], message }: { path?: v.IssuePathItem[]; message: string }): ExhibitFault {
  const fault: ExhibitFault = JSON.parse(message);
  const field = fieldAt(path.map(({ key }) => key));
  const last = path.at(-1);
  if (fault.code === 'wrong-value') return { ...fault, field, value: JSON.stringify(last?.value) };
  if (fault.code === 'unknown-field' && knownAs(String(last?.key), fault.known))
    return { code: 'repeated-field', field };
  return { ...fault, field } as ExhibitFault;
}

/** A repeated name gets a space after it, and so is reported with the unknown ones. */
function respelt(given: Fields, known: readonly string[]): Fields {
  const fields = new Map<string, unknown>();
  for (const [key, value] of Object.entries(given)) {
    const name = knownAs(key, known) ?? key;
    fields.set(fields.has(name) ? `${name} ` : name, value);
  }
  return Object.fromEntries(fields);
}

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;
const unlessEmpty = v.transform((value: object) => (Object.keys(value).length > 0 ? value : undefined));

/**
 * `strict` finds every mistake. `sound` leaves out each field or item that has one, and keeps the rest. `editable` also
 * keeps a text that is too long, for the curator to shorten.
 */
type Reading = 'strict' | 'sound' | 'editable';

function exhibitSchema(reading: Reading): v.GenericSchema {
  const isStrict = reading === 'strict';
  const part = (schema: v.GenericSchema) => (isStrict ? schema : v.fallback(schema, undefined));

  /** `null` counts as leaving a field out. */
  const fields = (entries: [string, v.GenericSchema][]) => {
    const known = entries.map(([name]) => name);
    return v.pipe(
      v.custom<Fields>(isObject, expecting('object')),
      v.transform((given) => respelt(given, known)),
      v.objectWithRest(
        Object.fromEntries(entries.map(([name, schema]) => [name, v.nullish(part(schema))])),
        part(v.never(message({ code: 'unknown-field', known }))),
      ),
      v.transform((read): object => Object.fromEntries(Object.entries(read).filter(([, value]) => isGiven(value)))),
    );
  };
  /** One value stands for a list of one. */
  const listOf = (item: v.GenericSchema) =>
    v.pipe(
      v.unknown(),
      v.transform((value) => [value].flat()),
      v.array(part(item)),
    );
  const choiceOf = (item: v.GenericSchema) =>
    v.pipe(
      listOf(item),
      v.nonEmpty(expecting('some')),
      v.transform((items): object => [...new Set(items.filter(isGiven))]),
      unlessEmpty,
    );
  const upTo = (most: number, unit: 'pages' | 'pictures' | 'scenes', item: v.GenericSchema) =>
    isStrict
      ? v.pipe(
          listOf(item),
          atMost(most, unit, (items: unknown[]) => items.length),
        )
      : v.pipe(
          listOf(item),
          v.transform((items) => items.filter(isGiven).slice(0, most)),
        );
  /** A text for each language, or one for all. A letter that the font lacks is reported, but the text is kept. */
  const texts = (fit: v.GenericPipeAction<string, string>, finish = (text: string) => text) => {
    const checked = { strict: v.pipe(someText, inTheFont, fit), sound: v.pipe(someText, fit), editable: someText };
    const text = v.pipe(checked[reading], v.transform(finish));
    const byLanguage = v.pipe(fields(LANGUAGES.map((language) => [language, text])), unlessEmpty);
    const forAll = v.pipe(
      text,
      v.transform((only) => ({ en: only })),
    );
    return v.lazy((value) => (typeof value === 'object' ? byLanguage : forAll));
  };

  const picture = v.pipe(
    fields(Object.entries({ image: pngAddress, caption: texts(fitsLines(CAPTION_LINES, CAPTION_COLUMNS)) })),
    v.check((read) => 'image' in read, message({ code: 'no-image' })),
  );
  return fields(
    Object.entries({
      title: texts(atMost(TITLE_LENGTH, 'characters', lengthOf), (text) => text.replaceAll('\n', ' ')),
      pages: upTo(MOST_PAGES, 'pages', texts(fitsLines(PAGE_LINES, PAGE_COLUMNS))),
      pictures: upTo(MOST_PICTURES, 'pictures', picture),
      scenes: upTo(MOST_SCENES, 'scenes', oneOf(SCENE_NAMES)),
      variants: choiceOf(oneOf(VARIANTS)),
      languages: choiceOf(readBy((value) => languageOf(plainValue(value)), LANGUAGES)),
      options: fields(Object.entries(OPTION_VALUES).map(([name, values]) => [name, oneOf(values)])),
      locked: v.pipe(
        listOf(readBy((value) => knownAs(plainValue(value), OPTION_NAMES), OPTION_NAMES)),
        v.transform((names) => [...new Set(names.filter(isGiven))]),
      ),
      slots: oneOf([true, false]),
      idleSeconds,
      home: homeAddress,
      staffPin,
    } satisfies Record<keyof Exhibit, v.GenericSchema>),
  );
}

const formatSchema = v.object({ format: oneOf([EXHIBIT_FORMAT]) }, message({ code: 'missing-field' }));

function syntaxFault(fault: FileFault): ExhibitFault {
  if (fault.code === 'not-a-save') return { code: 'not-an-object' };
  return fault.code === 'not-json' && fault.line ? { code: 'bad-syntax', line: fault.line } : fault;
}

const textLengthOf = (fields: Fields): number =>
  JSON.stringify(fields, (key, value) => (typeof value === 'string' && plainName(key) === 'image' ? '' : value)).length;

const hasEmptyShow = (exhibit: Exhibit): boolean =>
  exhibit.scenes?.every((name) => (name === 'pages' || name === 'pictures') && !exhibit[name]?.length) ?? false;

/** The mistakes that lie between two fields. */
function clashesIn(exhibit: Exhibit): ExhibitFault[] {
  const faults: ExhibitFault[] = hasEmptyShow(exhibit) ? [{ code: 'empty-show', field: 'scenes' }] : [];
  for (const name of ['variant', 'language'] as const) {
    const value = exhibit.options?.[name];
    const expected: readonly string[] | undefined = exhibit[`${name}s`];
    if (value && expected && !expected.includes(value)) {
      faults.push({ code: 'wrong-value', field: `options.${name}`, value: JSON.stringify(value), expected });
    }
  }
  return faults;
}

export interface ExhibitReading {
  /** Undefined if the file is refused as a whole. */
  readonly exhibit: Exhibit | undefined;
  readonly faults: readonly ExhibitFault[];
}

/** A field with a mistake is left out, and the rest stand. Of a field that is there twice, the later one stands. */
export function readExhibit(file: Uint8Array, reading: Exclude<Reading, 'strict'> = 'sound'): ExhibitReading {
  const refused = (fault: ExhibitFault): ExhibitReading => ({ exhibit: undefined, faults: [fault] });
  if (file.length > EXHIBIT_BYTES) return refused({ code: 'too-large', megabytes: EXHIBIT_MEGABYTES });
  const repeats: ExhibitFault[] = [];
  const json = readJson(file, (path) => {
    if (repeats.length < MOST_REPEATS) repeats.push({ code: 'repeated-field', field: fieldAt(path) });
  });
  if (!json.ok) return refused(syntaxFault(json.fault));
  const { issues } = v.safeParse(formatSchema, json.value);
  if (issues) return refused(faultOf(issues[0]));
  const header = checkVersioned(v.object({}), json.value);
  if (!header.ok) return refused(header.fault);
  const { format, version, ...fields } = json.value;
  if (textLengthOf(fields) > TEXT_LIMIT) return refused({ code: 'too-much-text', limit: TEXT_LIMIT });
  const faults = v.safeParse(exhibitSchema('strict'), fields).issues?.map(faultOf) ?? [];
  const exhibit = v.parse(exhibitSchema(reading), fields) as Exhibit;
  const { scenes, ...withUsualShow } = exhibit;
  return {
    exhibit: hasEmptyShow(exhibit) ? withUsualShow : exhibit,
    faults: [...repeats, ...faults, ...clashesIn(exhibit)],
  };
}

/** The fields are written as they are given, so that the reader can judge them. */
export const writeExhibit = (fields: Readonly<Partial<Record<keyof Exhibit, unknown>>>): string =>
  `${JSON.stringify({ format: EXHIBIT_FORMAT, version: FORMAT_VERSION, ...fields }, null, 2)}\n`;
