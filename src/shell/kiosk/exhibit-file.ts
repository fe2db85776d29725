import { VARIANTS } from '../../games/variants';
import { hasGlyph } from '../../gfx/font';
import type { FileFault } from '../../saves/faults';
import { type Fields, FORMAT_VERSION, readJson, syntaxErrorLine } from '../../saves/json-file';
import { PAGE_COLUMNS, PAGE_LINES } from '../../scenes/page-size';
import { lengthOf, wrapText } from '../../widgets/text';
import type { ExhibitFault } from '../../words/en/exhibit';
import { LANGUAGES, languageOf } from '../../words/languages';
import { OPTION_VALUES, type OptionName, type Options } from '../options/options';
import { EXHIBIT_BYTES, type Exhibit, IDLE_SECONDS, type Translations } from './exhibit';

export const EXHIBIT_FORMAT = 'kosynka-exhibit';
const TITLE_LENGTH = 48;
const MOST_PAGES = 8;
/** Leaves most of a QR code for the moves. */
const HOME_LENGTH = 120;

/** A field's name as the curator is told it, such as `pages[2].ru`, and the list that its faults go to. */
interface Place {
  readonly field: string;
  readonly faults: ExhibitFault[];
}

/** Returns undefined for a value that is of no use, having noted why. */
type Reader<Value> = (value: unknown, place: Place) => Value | undefined;

function refuse(
  { field, faults }: Place,
  value: unknown,
  expected: Extract<ExhibitFault, { code: 'wrong-value' }>['expected'],
): undefined {
  faults.push({ code: 'wrong-value', field, value: JSON.stringify(value), expected });
}

function withinLimit(
  { field, faults }: Place,
  count: number,
  limit: number,
  unit: 'characters' | 'lines' | 'pages',
): boolean {
  if (count > limit) faults.push({ code: 'over-limit', field, count, limit, unit });
  return count <= limit;
}

/** People write `idleSeconds` as `idle-seconds` or `Idle_Seconds` too. */
const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const plainValue = (value: unknown): string | undefined =>
  typeof value === 'object' ? undefined : String(value).trim().toLowerCase();

const oneOf =
  <Value>(values: readonly Value[]): Reader<Value> =>
  (value, place) =>
    values.find((known) => String(known) === plainValue(value)) ?? refuse(place, value, values.map(String));

/** `null` counts as leaving a field out. */
function record<Shape extends object>(
  readers: { readonly [Name in keyof Shape]-?: Reader<Shape[Name]> },
): Reader<Partial<Shape>> {
  const names = Object.keys(readers) as (keyof Shape & string)[];
  return (value, place) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return refuse(place, value, 'object');
    const read: Partial<Shape> = {};
    const seen = new Set<string>();
    for (const [key, entry] of Object.entries(value)) {
      const name = names.find((known) => plainName(known) === plainName(key));
      const field = `${place.field}${place.field && '.'}${name ?? key}`;
      if (!name) place.faults.push({ code: 'unknown-field', field, known: names });
      else if (seen.has(name)) place.faults.push({ code: 'repeated-field', field });
      else {
        seen.add(name);
        const result = entry === null ? undefined : readers[name](entry, { ...place, field });
        if (result !== undefined) read[name] = result;
      }
    }
    return read;
  };
}

/** One value stands for a list of one. Items are counted from 1, as a curator would. */
const listOf =
  <Value>(item: Reader<Value>): Reader<Value[]> =>
  (value, place) =>
    [value].flat().flatMap((entry, index) => item(entry, { ...place, field: `${place.field}[${index + 1}]` }) ?? []);

const choiceOf =
  <Value>(item: Reader<Value>): Reader<Value[]> =>
  (value, place) => {
    if (Array.isArray(value) && value.length === 0) return refuse(place, value, 'some');
    const chosen = [...new Set(listOf(item)(value, place))];
    return chosen.length > 0 ? chosen : undefined;
  };

/** A word processor's invisible marks and odd spaces would show as boxes. */
const tidyText = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\t\p{Zs}]/gu, (space) => (hasGlyph(space) ? space : ' '))
    .trim();

function texts(fit: (text: string, place: Place) => string | undefined): Reader<Translations> {
  const text: Reader<string> = (value, place) => {
    const tidied = typeof value === 'string' ? tidyText(value) : '';
    if (tidied === '') return refuse(place, value, 'text');
    const letters = [...new Set(tidied)].filter((letter) => letter !== '\n' && !hasGlyph(letter));
    if (letters.length > 0) place.faults.push({ code: 'missing-letters', field: place.field, letters });
    return fit(tidied, place);
  };
  const byLanguage = record<Translations>({ en: text, ru: text });
  return (value, place) => {
    const forAll = typeof value === 'object' ? undefined : text(value, place);
    const read = typeof value === 'object' ? byLanguage(value, place) : forAll && { en: forAll };
    return read && Object.keys(read).length > 0 ? read : undefined;
  };
}

const page = texts((text, place) =>
  withinLimit(place, wrapText(text, PAGE_COLUMNS).length, PAGE_LINES, 'lines') ? text : undefined,
);

const optionReaders = Object.fromEntries(
  Object.entries(OPTION_VALUES).map(([name, values]) => [name, oneOf<unknown>(values)]),
) as { [Name in OptionName]: Reader<Options[Name]> };

const readHome: Reader<string> = (value, place) => {
  const text = typeof value === 'string' ? value.trim() : '';
  if (!/^https?:\/\/[^#]+$/i.test(text) || !URL.canParse(text)) return refuse(place, value, 'address');
  const { href } = new URL(text);
  return withinLimit(place, href.length, HOME_LENGTH, 'characters') ? href : undefined;
};

const readFields = record<Exhibit>({
  title: texts((text, place) =>
    withinLimit(place, lengthOf(text), TITLE_LENGTH, 'characters') ? text.replaceAll('\n', ' ') : undefined,
  ),
  pages: (value, place) => {
    withinLimit(place, [value].flat().length, MOST_PAGES, 'pages');
    return listOf(page)(value, place)?.slice(0, MOST_PAGES);
  },
  variants: choiceOf(oneOf(VARIANTS)),
  languages: choiceOf((value, place) => languageOf(plainValue(value) ?? '') ?? refuse(place, value, LANGUAGES)),
  options: record<Options>(optionReaders),
  slots: oneOf([true, false]),
  idleSeconds: (value, place) => {
    const seconds = Number(plainValue(value));
    return seconds >= IDLE_SECONDS.least && seconds <= IDLE_SECONDS.most ? seconds : refuse(place, value, IDLE_SECONDS);
  },
  home: readHome,
});

function headerFault({ format, version }: Fields): ExhibitFault | undefined {
  const faults: ExhibitFault[] = [];
  if (format === undefined || version === undefined) {
    return { code: 'missing-field', field: format === undefined ? 'format' : 'version' };
  }
  oneOf([EXHIBIT_FORMAT])(format, { field: 'format', faults });
  const number = Number(plainValue(version));
  if (Number.isInteger(number) && number > FORMAT_VERSION) faults.push({ code: 'newer-version', version: number });
  else if (number !== FORMAT_VERSION) refuse({ field: 'version', faults }, version, [String(FORMAT_VERSION)]);
  return faults[0];
}

function syntaxFault(fault: FileFault, file: Uint8Array): ExhibitFault {
  if (fault.code === 'not-a-save') return { code: 'not-an-object' };
  const line = fault.code === 'not-json' || fault.code === 'cut-short' ? syntaxErrorLine(file) : undefined;
  return line === undefined ? fault : { code: 'bad-syntax', line };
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
  if (!json.ok) return refused(syntaxFault(json.fault, file));
  const fault = headerFault(json.value);
  if (fault) return refused(fault);
  const { format, version, ...fields } = json.value;
  const faults: ExhibitFault[] = [];
  const exhibit = readFields(fields, { field: '', faults }) ?? {};
  for (const [option, offered] of [
    ['variant', exhibit.variants],
    ['language', exhibit.languages],
  ] as const) {
    const value = exhibit.options?.[option];
    if (value && offered && !offered.some((known) => known === value))
      refuse({ field: `options.${option}`, faults }, value, offered);
  }
  return { exhibit, faults };
}
