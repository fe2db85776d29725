import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EXHIBIT_BYTES } from '../../../src/shell/common/exhibit';
import { readExhibit } from '../../../src/shell/features/exhibit/exhibit-file';
import { exhibitFault } from '../../../src/words/en/exhibit';

const SAMPLE = readFileSync('test/fixtures/exhibit.json', 'utf8');
const { format, version, ...WHOLE } = JSON.parse(SAMPLE);

function read(file: string | Buffer) {
  const { exhibit, faults } = readExhibit(Buffer.from(file));
  return { exhibit, messages: faults.map(exhibitFault) };
}
const readWith = (fields) => read(JSON.stringify({ format, version, ...WHOLE, ...fields }));

it.each([
  ['as it is', SAMPLE],
  ['from Notepad', Buffer.from(`\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with a comment and a last comma', `// Hall 3\n${SAMPLE.replace('/"\n', '/",\n')}`],
  ['with names spelt otherwise', SAMPLE.replace('idleSeconds', 'Idle-Seconds').replace('"ega"', '" EGA"')],
  ['with values in quotes', SAMPLE.replace('90', '"90"').replace('false', '"False"')],
  ['with й in two code points', SAMPLE.normalize('NFD')],
])('reads the whole file %s', (_, file) => {
  expect(read(file)).toEqual({ exhibit: WHOLE, messages: [] });
});

it('names the line of a word that lacks its quotes', () => {
  expect(read(SAMPLE.replace('"ega"', 'ega')).messages).toEqual([expect.stringContaining('quote in line 8')]);
});

it.each([
  [{ idleSeconds: 0 }, '"idleSeconds" cannot be 0. Use a number from 0.1 to 86400.'],
  [{ slots: 'no' }, '"slots" cannot be "no". Use true or false.'],
  [{ variants: [] }, '"variants" cannot be []'],
  [{ languages: ['de'] }, '"languages[1]" cannot be "de". Use en or ru.'],
  [{ home: 'museum.example.org' }, '"home" cannot be "museum.example.org"'],
  [{ home: `https://example.org/${'a'.repeat(101)}` }, '"home" has 121 characters. The limit is 120.'],
  [{ title: { en: 'x'.repeat(49) } }, '"title.en" has 49 characters'],
  [{ title: 7 }, '"title" cannot be 7'],
  [{ options: 'ega' }, '"options" cannot be "ega"'],
])('names the mistake in %j, and keeps the other fields', (fields, message) => {
  const { [Object.keys(fields)[0]]: _, ...others } = WHOLE;
  expect(readWith(fields)).toEqual({ exhibit: others, messages: [expect.stringContaining(message)] });
});

it.each([
  [{ titel: 'Moscow' }, 'There is no field "titel". There are title, pages'],
  [{ options: { palette: 'pink' } }, '"options.palette" cannot be "pink". Use vga or ega'],
  [{ options: { variant: 'kosynka-9' } }, '"options.variant" cannot be "kosynka-9". Use kosynka-10 or forty-thieves.'],
  [{ pages: ['One', { ru: 'а\n'.repeat(13) }] }, '"pages[2].ru" has 13 lines. The limit is 12.'],
  [{ 'idle-seconds': 60 }, '"idleSeconds" is there twice'],
  [{ pages: new Array(9).fill('Page') }, '"pages" has 9 pages'],
  [{ title: 'Αθ' }, '"title" has letters that the font lacks, which show as boxes: "Α" (U+0391), "θ" (U+03B8).'],
])('reports %j', (fields, message) => {
  expect(readWith(fields).messages).toEqual([expect.stringContaining(message)]);
});

it.each([
  [SAMPLE.replace('"version": 1', '"version": 2'), 'newer version'],
  [SAMPLE.replace('kosynka-exhibit', 'kosynka-save'), '"format" cannot be "kosynka-save"'],
  [`\n// Hall 3\n${SAMPLE.replace('false,', 'false')}`, 'line 12'],
  [SAMPLE.padEnd(EXHIBIT_BYTES), 'larger than 64 kB'],
  [`${SAMPLE.slice(0, 60)}`, 'cut short'],
  [SAMPLE.replace('false', '['.repeat(20_000) + ']'.repeat(20_000)), 'nested more than 100 deep'],
  [Buffer.from(SAMPLE, 'utf16le'), 'Save it as UTF-8'],
  ['<!doctype html>', 'not JSON'],
  ['', 'empty'],
])('takes nothing from a file that it cannot trust (%#)', (file, message) => {
  expect(read(file)).toEqual({ exhibit: {}, messages: [expect.stringContaining(message)] });
});

it('reports every mistake, and keeps the sound parts of a list, of the options and of a text', () => {
  const { exhibit, messages } = readWith({
    title: { en: 'Αθήνα', ru: 7 },
    variants: ['klondike', 'kosynka-9'],
    options: { colours: 4, sound: 'on', clock: true },
  });
  expect(exhibit).toEqual({ ...WHOLE, title: { en: 'Αθήνα' }, variants: ['kosynka-9'], options: { clock: true } });
  const named = messages.map((message) => message.split('"')[1]);
  expect(named).toEqual(['title.en', 'title.ru', 'variants[1]', 'options.colours', 'options.sound']);
});

it('keeps markup as text, and drops what a word processor hides in it', () => {
  expect(readWith({ title: '<b>R&D</b>\u200b\u2009hall' }).exhibit.title).toEqual({ en: '<b>R&D</b> hall' });
});

it('either takes a field or says why not, whatever it holds', () => {
  const property = fc.property(fc.constantFrom(...Object.keys(WHOLE)), fc.jsonValue(), (field, value) => {
    const { exhibit, messages } = readWith({ [field]: value });
    const saysNothing = value === null || /^\{("(en|ru)":null,?)*\}$/.test(JSON.stringify(value));
    return field in exhibit || saysNothing || messages.some((message) => message.includes(field));
  });
  fc.assert(property, { seed: 17, numRuns: 500 });
});
