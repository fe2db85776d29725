import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EXHIBIT_BYTES } from '../../../src/shell/common/exhibit';
import { readExhibit } from '../../../src/shell/features/exhibit/exhibit-file';
import { exhibitFault } from '../../../src/words/en/exhibit';
import { addressOf, pngOf } from '../../support/photographs';

const PNG = pngOf(40, 30);
const IMAGE = addressOf(PNG);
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
  [{ variants: [] }, '"variants" is empty'],
  [{ languages: ['de'] }, '"languages[1]" cannot be "de". Use en or ru.'],
  [{ home: 'museum.example.org' }, '"home" cannot be "museum.example.org"'],
  [{ home: `https://example.org/${'a'.repeat(101)}` }, '"home" has 121 characters. The limit is 120.'],
  [{ title: { en: 'x'.repeat(49) } }, '"title.en" has 49 characters'],
  [{ home: 'https://example.org/?a=1&kiosk' }, '"home" has "kiosk" in its address'],
  [{ home: `https://example.org/${'я'.repeat(20)}` }, 'has 40 characters, which take the room of 140 Latin ones'],
  [{ staffPin: '123' }, '"staffPin" cannot be "123". Use 4 to 8 digits.'],
  [{ staffPin: '123456789' }, '"staffPin" cannot be "123456789"'],
  [{ scenes: ['pictures'] }, '"scenes" leaves the show with nothing to run.'],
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
  [{ pages: ['One', { ru: 'а\n'.repeat(13) }] }, '"pages[2].ru" has 25 characters, which make 13 lines'],
  [{ pages: 'слово '.repeat(150) }, 'has 899 characters, which make 17 lines of up to 56. The limit is 12 lines.'],
  [{ pictures: new Array(9).fill({ image: IMAGE }) }, '"pictures" has 9 pictures. The limit is 8.'],
  [{ pictures: { image: IMAGE, caption: 'a\nb\nc\nd' } }, '"pictures[1].caption" has 7 characters, which make 4 lines'],
  [{ scenes: ['title', 'film'] }, '"scenes[2]" cannot be "film". Use dos or title'],
  [{ locked: ['sound'] }, '"locked[1]" cannot be "sound". Use variant or'],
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
  [SAMPLE.padEnd(EXHIBIT_BYTES), 'larger than 4 MB'],
  [SAMPLE.replace('false', JSON.stringify('ж'.repeat(70_000))), 'more than 65536 characters'],
  [`${SAMPLE.slice(0, 60)}`, 'cut short'],
  [SAMPLE.replace('false', '['.repeat(30_000) + ']'.repeat(30_000)), 'nested more than 100 deep'],
  [Buffer.from(SAMPLE, 'utf16le'), 'Save it as UTF-8'],
  ['<!doctype html>', 'not JSON'],
  ['', 'empty'],
])('takes nothing from a file that it cannot trust (%#)', (file, message) => {
  expect(read(file)).toEqual({ exhibit: undefined, messages: [expect.stringContaining(message)] });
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

it('reads pictures, scenes, locks and a PIN, however they are spelt', () => {
  const given = {
    pictures: { Image: IMAGE, caption: 'Łódź, 5 €' },
    scenes: ['Game', 'pictures', 'game'],
    locked: ['Four-Colours', 'volume'],
    staffPin: 1992,
  };
  const fields = {
    pictures: [{ image: IMAGE, caption: { en: 'Łódź, 5 €' } }],
    scenes: ['game', 'pictures', 'game'],
    locked: ['fourColours', 'volume'],
    staffPin: '1992',
  };
  expect(readWith(given)).toEqual({ exhibit: { ...WHOLE, ...fields }, messages: [] });
});

it.each([
  [undefined, '"pictures[1]" has no "image"'],
  ['photo.png', '"pictures[1].image" is not a PNG'],
  [addressOf(Buffer.from('\xff\xd8\xff\xe0JFIF', 'latin1')), '"pictures[1].image" is not a PNG'],
  [addressOf(PNG.subarray(0, -20)), '"pictures[1].image" is damaged or cut short'],
  [addressOf(Buffer.from(PNG.with(60, PNG[60] ^ 1))), '"pictures[1].image" is damaged or cut short'],
  [`${IMAGE}…`, '"pictures[1].image" is damaged or cut short'],
  [addressOf(pngOf(641, 2)), 'is 641×2 pixels. The limit is 640 each way.'],
])('leaves out a picture that it cannot show, and keeps the next (%#)', (image, message) => {
  expect(readWith({ pictures: [{ image, caption: 'One' }, { image: IMAGE }] })).toEqual({
    exhibit: { ...WHOLE, pictures: [{ image: IMAGE }] },
    messages: [expect.stringContaining(message)],
  });
});

it.each([
  ['"title"', 'title'],
  ['"palette"', 'options.palette'],
])('names %s when it is there twice, and keeps the later one', (key, field) => {
  expect(read(SAMPLE.replace(key, `${key}: "grey", ${key}`))).toEqual({
    exhibit: WHOLE,
    messages: [`The field "${field}" is there twice.`],
  });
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
