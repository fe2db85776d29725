import { afterEach, describe, expect, test, vi } from 'vitest';
import { MOVE_LIMIT } from '../../src/core/game';
import { legalMoves, newGame, play, readSave, redo, view, writeSave } from '../../src/index';
import { FILE_SIZE_LIMIT } from '../../src/saves/json-file';
import { readSaveFile, writeSaveFile } from '../../src/saves/save-file';
import { fixture, startBrowser } from './tabs';

const clean = fixture('save.json');
const fields = JSON.parse(clean);
const changed = (changes) => JSON.stringify({ ...fields, ...changes });
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('a file that went through an editor or a mail program loads as the clean one', () => {
  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${clean}`)],
    ['a byte-order mark in a string', `\ufeff${clean}`],
    ['UTF-16LE', utf16(`\ufeff${clean}`)],
    ['UTF-16BE', utf16(`\ufeff${clean}`).swap16()],
    ['an ArrayBuffer', new TextEncoder().encode(clean).buffer],
    ['a DataView', new DataView(new TextEncoder().encode(`xx${clean}`).buffer, 2)],
    ['CRLF and blank lines', `\r\n${clean.replaceAll('\n', '\r\n\r\n')}`],
    ['no-break spaces as indents', clean.replaceAll('\n  ', '\n\t\u00a0')],
    ['lines wrapped at spaces', clean.replaceAll(' ', '\n')],
    ['a code fence and a comment', `\`\`\`json\n// Sunday's game\n${clean}\`\`\`\n`],
    ['trailing commas', clean.replace('"d"\n  ]\n', '"d",\r\n  ],\n')],
    ['a trailing comma in one line', changed({}).replace(/]}$/, ',],}')],
    ['comments within a line', clean.replace('"deal":', '/* "a": [ */ "deal": // the first\n')],
    ['no-break spaces for every space', clean.replaceAll(' ', '\u00a0')],
    ['a flag as Python writes it', changed({}).replace('false', 'False')],
    ['a key that objects inherit', clean.replace('{', '{"__proto__": {"name": "x"},')],
    ['brackets 100 deep', clean.replace('{', `{"x": ${'['.repeat(99)}${']'.repeat(99)},`)],
    ['reordered keys', JSON.stringify(Object.fromEntries(Object.entries(fields).reverse()))],
    ['capitals', clean.toUpperCase()],
    ['a deal without quotes', changed({ deal: 1 })],
    ['a deal as people write it', changed({ deal: '#001' })],
    ['numbers and flags in quotes', changed({ version: '1', seconds: '13.5', assisted: 'False' })],
    ['short moves', clean.replace('w-f1', 'w-f')],
    ['an unknown field', changed({ comment: [1] })],
  ])('%s', (_, file) => {
    expect(writeSaveFile(readSaveFile(file).value)).toBe(clean);
  });
});

describe('a bad file is refused with its cause, and the game is untouched', () => {
  test.each([
    ['empty-file', ' \n', /empty/],
    ['cut-short', clean.slice(0, -10), /cut short/],
    ['cut-short', Buffer.from('{"name":"Я').subarray(0, -1), /cut short/],
    ['not-json', clean.replace('"deal":', '"deal"'), /not valid JSON/],
    ['not-a-save', '{"name":"kosynka"}', /not a Kosynka save/],
    ['not-a-save', Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not a Kosynka save/],
    ['not-a-save', null, /not a Kosynka save/],
    ['bad-encoding', Buffer.from('{"name":"\xc1\xe0"}', 'latin1'), /UTF-8/],
    ['bad-encoding', Buffer.from(`// \xc7\xe0\xeb 3\n${clean}`, 'latin1'), /UTF-8/],
    ['bad-encoding', utf16(clean), /UTF-8/],
    ['bad-encoding', utf16(clean).swap16(), /UTF-8/],
    ['file-too-large', `{"x": ${'['.repeat(100)}`, /nested more than 100 deep/],
    ['not-json', `{"x": ${'[},'.repeat(100_000)}`, /not valid JSON/],
    ['not-json', clean.replace(']', ''), /not valid JSON/],
    ['not-json', `${clean}x`, /not valid JSON/],
    ['not-a-save', 'Dear Masha,', /not a Kosynka save/],
    ['not-a-save', '[1, 2', /not a Kosynka save/],
    ['is-backup', fixture('backup.json'), /whole backup/],
    ['newer-version', changed({ version: 2, moves: {} }), /newer version.*2/],
    ['missing-field', changed({ deal: undefined }), /"deal" is missing/],
    ['repeated-field', changed({ Deal: '2' }), /"deal" is there twice/],
    ['bad-field', changed({ variant: 'klondike' }), /"variant".*klondike/],
    ['bad-field', changed({ saved: '01/02/1992' }), /"saved".*01\/02/],
    ['bad-field', changed({ saved: '1992-13-01' }), /"saved".*1992-13-01/],
    ['bad-field', changed({ name: 'x'.repeat(201) }), /"name" is too long: 201 characters/],
    ['bad-field', changed({ origin: { given: 9 } }), /"origin.given" cannot be 9/],
    ['unquoted-deal', clean.replace('"1"', '12345678901234567890'), /quotes/],
    ['illegal-move', changed({ moves: ['d', 'r'] }), /Move 2, "r", is illegal.*only once it is empty/],
    ['illegal-move', changed({ undone: ['d', 'x'] }), /Move 10, "x"/],
    ['too-many-moves', changed({ moves: Array(MOVE_LIMIT - 1).fill('x') }), /250000/],
    ['file-too-large', new Uint8Array(FILE_SIZE_LIMIT + 1), /32 MB/],
  ])('%s (%#)', (code, file, message) => {
    const refusal = { ok: false, code, message: expect.stringMatching(message) };
    expect(readSave(file)).toEqual(refusal);
    const tab = startBrowser().open();
    tab.play(['d']);
    const before = tab.app.session.current;
    expect(tab.load(file)).toEqual(refusal);
    expect(tab.app.session.current).toBe(before);
  });

  test('wherever it is cut', () => {
    for (let end = 1; end < clean.trim().length; end++) expect(readSave(clean.slice(0, end)).code).toBe('cut-short');
  });
});

test.each([
  ['Two\nlines\t here ', 'Two lines here'],
  [1992, '1992'],
  ['Маи\u0306', 'Май'],
  ['One\u2028// two', 'One // two'],
  ['One\u2029```two', 'One ```two'],
  ['One: TRUE\u2028two', 'One: TRUE two'],
  ['// "a", "b", ]', '// "a", "b", ]'],
])('the name %j is read as %j', (name, expected) => {
  const written = writeSaveFile(readSaveFile(changed({ name })).value);
  expect(readSaveFile(written).value.name).toBe(expected);
});

describe('a file that would take too long or too much memory is refused before the work', () => {
  afterEach(() => vi.restoreAllMocks());

  test('a name of 80,000 combining accents', () => {
    const normalize = vi.spyOn(String.prototype, 'normalize');
    const file = changed({ name: `a${'\u0301\u0316'.repeat(40_000)}` });
    expect(readSave(file).message).toBe('The field "name" is too long: 80001 characters. The limit is 1000.');
    expect(normalize).not.toHaveBeenCalled();
  });

  const under = (key: string, value: string) => `${changed({}).slice(0, -1)},"${key}":${value}}`;
  test.each([
    ['ten million objects', () => under('x', `[${'{},'.repeat(10_000_000)}0]`), 'file-too-large'],
    ['the same below a lone quote', () => `// "\n${under('x', `[${'{},'.repeat(2_000_000)}0]`)}`, 'file-too-large'],
    ['deep nesting', () => under('x', '['.repeat(2_000_000) + ']'.repeat(2_000_000)), 'file-too-large'],
    ['many keys', () => under('x', `{${Array.from({ length: 20_000 }, (_, key) => `"${key}":0`)}}`), 'file-too-large'],
    ['a million blanks in a row', () => under('x', `${' '.repeat(1_000_000)}0`), 'file-too-large'],
    ['a million escapes', () => under('x', JSON.stringify('\n'.repeat(1_000_000))), 'file-too-large'],
    ['nine million moves', () => under('undone', `[${'0,'.repeat(9_000_000)}0]`), 'too-many-moves'],
  ])('%s', (_, make, code) => {
    const file = make();
    const addField = vi.spyOn(Object, 'defineProperty');
    const hasBuilt = () => addField.mock.calls.some(([, key]) => key === 'format');
    expect(readSave(file).code).toBe(code);
    expect(hasBuilt()).toBe(false);
    readSave(clean);
    expect(hasBuilt()).toBe(true);
  });
});

test('how a game was dealt stays with its file', () => {
  const file = changed({ Origin: { GRADE: 'Hard', day: '2027-01-02', given: '3' } });
  const { origin } = readSaveFile(writeSaveFile(readSaveFile(file).value)).value;
  expect(origin).toEqual({ grade: 'hard', day: '2027-01-02', givenMoves: 3 });
});

test('the greatest time that is read can be played on and read again', () => {
  const browser = startBrowser();
  const tab = browser.open();
  tab.load(changed({ seconds: Number.MAX_SAFE_INTEGER }));
  tab.play(['d']);
  tab.wait(60_000);
  expect(tab.reload().view()).toEqual(tab.view());
});

test('no line is long enough for a mail program to break', () => {
  let game = newGame('kosynka-10', '1');
  for (let made = 0; made < 200; made++) game = play(game, legalMoves(game).at(-1)).value;
  expect(
    Math.max(
      ...writeSave(game)
        .split('\n')
        .map((line) => line.length),
    ),
  ).toBeLessThanOrEqual(78);
});

test('the longest game saves and loads, also re-indented in UTF-16, and as the autosave', () => {
  let game = newGame('kosynka-10', '1');
  for (let made = 0; made < MOVE_LIMIT; made++) game = play(game, made % 50 === 49 ? 'r' : 'd').value;
  expect(play(game, 'd').code).toBe('too-many-moves');
  const text = writeSave(game);
  const longestMoves = JSON.stringify(JSON.parse(text), null, 8).replaceAll('"d"', '"t10-t9/12*"');
  expect(utf16(longestMoves.replaceAll('\n', '\r\n')).length).toBeLessThan(FILE_SIZE_LIMIT);
  expect(writeSave(redo(readSave(utf16(`\ufeff${JSON.stringify(JSON.parse(text), null, 8)}`)).value))).toBe(text);
  const tab = startBrowser().open();
  tab.load(text);
  expect(JSON.stringify(tab.reload().view())).toBe(JSON.stringify(view(game)));
});
