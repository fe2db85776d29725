import * as v from 'valibot';
import { VARIANTS } from '../../../games/variants';
import { hasGlyph } from '../../../gfx/font';
import type { FileFault } from '../../../saves/faults';
import { checkVersioned, type Fields, isObject, readJson } from '../../../saves/json-file';
import { PAGE_COLUMNS, PAGE_LINES } from '../../../scenes/history';
import { lengthOf, wrapText } from '../../../widgets/text';
import type { ExhibitFault } from '../../../words/en/exhibit';
import { LANGUAGES, languageOf } from '../../../words/languages';
import { EXHIBIT_BYTES, type Exhibit, IDLE_SECONDS } from '../../common/exhibit';
import { OPTION_VALUES } from '../../kernel/options/options';

export const EXHIBIT_FORMAT = 'kosynka-exhibit';
const TITLE_LENGTH = 48;
const MOST_PAGES = 8;
/** Leaves most of a QR code for the moves. */
const HOME_LENGTH = 120;

type Fault<Code> = Extract<ExhibitFault, { code: Code }>;

/** A valibot message is a text, so a fault travels in it as JSON. `faultOf` adds the field and its value. */
const message = (fault: Partial<ExhibitFault>): string => JSON.stringify(fault);
const expecting = (expected: Fault<'wrong-value'>['expected']): string => message({ code: 'wrong-value', expected });

/** People write `idleSeconds` as `idle-seconds` or `Idle_Seconds` too. */
const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
const knownAs = (key: string, known: readonly string[]) => known.find((name) => plainName(name) === plainName(key));
const plainValue = (value: unknown): string => (typeof value === 'object' ? '' : String(value).trim().toLowerCase());

/** Names the field as a curator would, such as `pages[2].ru`, counting from 1. */
function faultOf({ path = [], message }: { path?: v.IssuePathItem[]; message: string }): ExhibitFault {
  const fault: ExhibitFault = JSON.parse(message);
  const nameOf = (key: unknown): string => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key).trim()}`);
  const field = path
    .map(({ key }) => nameOf(key))
    .join('')
    .slice(1);
  const last = path.at(-1);
  if (fault.code === 'wrong-value') return { ...fault, field, value: JSON.stringify(last?.value) };
  if (fault.code === 'unknown-field' && knownAs(String(last?.key), fault.known))
    return { code: 'repeated-field', field };
  return { ...fault, field } as ExhibitFault;
}

/** Takes whatever `read` makes of the value, and refuses the value if that is undefined. */
const readBy = <Value>(read: (value: unknown) => Value | undefined, expected: Fault<'wrong-value'>['expected']) =>
  v.pipe(
    v.unknown(),
    v.transform(read),
    v.custom<Value>((value) => value !== undefined, expecting(expected)),
  );

const oneOf = (values: readonly unknown[]) =>
  readBy((value) => values.find((known) => String(known) === plainValue(value)), values.map(String));

const atMost = <Value>(limit: number, unit: Fault<'over-limit'>['unit'], countOf: (value: Value) => number) =>
  v.rawCheck<Value>(({ dataset, addIssue }) => {
    const count = dataset.value === undefined ? 0 : countOf(dataset.value as Value);
    if (count > limit) addIssue({ message: message({ code: 'over-limit', count, limit, unit }) });
  });

/** A word processor's invisible marks and odd spaces would show as boxes. */
const tidyText = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\t\p{Zs}]/gu, (space) => (hasGlyph(space) ? space : ' '))
    .trim();

function addressOf(value: unknown): string | undefined {
  try {
    return typeof value === 'string' && /^https?:\/\/[^#]+$/i.test(value.trim())
      ? new URL(value.trim()).href
      : undefined;
  } catch {
    return undefined;
  }
}

const someText = readBy((value) => (typeof value === 'string' && tidyText(value)) || undefined, 'text');

const inTheFont = v.rawCheck<string>(({ dataset, addIssue }) => {
  const letters = [...new Set(dataset.typed ? dataset.value : '')].filter((each) => each !== '\n' && !hasGlyph(each));
  if (letters.length > 0) addIssue({ message: message({ code: 'missing-letters', letters }) });
});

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

/** The strict schema finds every mistake. The other leaves out each field or item that has one, and keeps the rest. */
function exhibitSchema(isStrict: boolean): v.GenericSchema {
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
  /** A text for each language, or one for all. A letter that the font lacks is reported, but the text is kept. */
  const texts = (fit: v.GenericPipeAction<string, string>, finish = (text: string) => text) => {
    const text = v.pipe(isStrict ? v.pipe(someText, inTheFont) : someText, fit, v.transform(finish));
    const byLanguage = v.pipe(fields(LANGUAGES.map((language) => [language, text])), unlessEmpty);
    const forAll = v.pipe(
      text,
      v.transform((only) => ({ en: only })),
    );
    return v.lazy((value) => (typeof value === 'object' ? byLanguage : forAll));
  };

  const page = texts(atMost(PAGE_LINES, 'lines', (text: string) => wrapText(text, PAGE_COLUMNS).length));
  const pages = v.pipe(
    listOf(page),
    v.transform((items) => items.filter(isGiven).slice(0, MOST_PAGES)),
  );
  return fields(
    Object.entries({
      title: texts(atMost(TITLE_LENGTH, 'characters', lengthOf), (text) => text.replaceAll('\n', ' ')),
      pages: isStrict
        ? v.pipe(
            listOf(page),
            atMost(MOST_PAGES, 'pages', (items: unknown[]) => items.length),
          )
        : pages,
      variants: choiceOf(oneOf(VARIANTS)),
      languages: choiceOf(readBy((value) => languageOf(plainValue(value)), LANGUAGES)),
      options: fields(Object.entries(OPTION_VALUES).map(([name, values]) => [name, oneOf(values)])),
      slots: oneOf([true, false]),
      idleSeconds: v.pipe(
        v.unknown(),
        v.transform((value) => Number(plainValue(value))),
        v.check((seconds) => seconds >= IDLE_SECONDS.least && seconds <= IDLE_SECONDS.most, expecting(IDLE_SECONDS)),
      ),
      home: v.pipe(readBy(addressOf, 'address'), atMost(HOME_LENGTH, 'characters', lengthOf)),
    } satisfies Record<keyof Exhibit, v.GenericSchema>),
  );
}

const formatSchema = v.object({ format: oneOf([EXHIBIT_FORMAT]) }, message({ code: 'missing-field' }));

function syntaxFault(fault: FileFault): ExhibitFault {
  if (fault.code === 'not-a-save') return { code: 'not-an-object' };
  return fault.code === 'not-json' && fault.line ? { code: 'bad-syntax', line: fault.line } : fault;
}

export interface ExhibitReading {
  readonly exhibit: Exhibit;
  readonly faults: readonly ExhibitFault[];
}

/** A field with a mistake is left out, and the rest stand. */
export function readExhibit(file: Uint8Array): ExhibitReading {
  const refused = (fault: ExhibitFault): ExhibitReading => ({ exhibit: {}, faults: [fault] });
  if (file.length > EXHIBIT_BYTES) return refused({ code: 'too-large', kilobytes: EXHIBIT_BYTES / 1024 });
  const json = readJson(file);
  if (!json.ok) return refused(syntaxFault(json.fault));
  const { issues } = v.safeParse(formatSchema, json.value);
  if (issues) return refused(faultOf(issues[0]));
  const header = checkVersioned(v.object({}), json.value);
  if (!header.ok) return refused(header.fault);
  const { format, version, ...fields } = json.value;
  const faults = v.safeParse(exhibitSchema(true), fields).issues?.map(faultOf) ?? [];
  const exhibit = v.parse(exhibitSchema(false), fields) as Exhibit;
  for (const name of ['variant', 'language'] as const) {
    const value = exhibit.options?.[name];
    const expected: readonly string[] | undefined = exhibit[`${name}s`];
    if (value && expected && !expected.includes(value)) {
      faults.push({ code: 'wrong-value', field: `options.${name}`, value: JSON.stringify(value), expected });
    }
  }
  return { exhibit, faults };
}
