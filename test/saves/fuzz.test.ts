import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VARIANTS } from '../../src/games/variants';
import { legalMoves, newGame, play, readSave, redo, undo, view, writeSave } from '../../src/index';
import { backupFromFields, writeBackup } from '../../src/saves/backup';
import { readJson } from '../../src/saves/json-file';
import { positionCode, readLinkCode } from '../../src/saves/link';
import { fixture, releasedRecords, startBrowser } from './tabs';

const seeded = (numRuns: number) => ({ seed: 1992, numRuns });

/** Every move, undone ones too, is on the list of legal moves, and the two packs are whole. */
function expectLawful(game) {
  let last = game;
  while (redo(last) !== last) last = redo(last);
  const seen = view(last);
  let again = newGame(seen.variant, seen.deal);
  for (const move of seen.moves) {
    expect(legalMoves(again)).toContain(move);
    again = play(again, move).value;
  }
  expect(view(again)).toEqual(seen);
  const { columns, stock, waste, foundations } = view(game);
  const cards = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock, ...waste, ...foundations.flat()];
  expect([cards.length, new Set(cards).size]).toEqual([104, 52]);
}

const pile = fc.constantFrom('s', 'w', 't1', 't3', 't6', 't9', 't10', 't11', 'f', 'f1', 'f2');
const move = fc.tuple(pile, pile, fc.constantFrom('', '', '*', '/2', '/0', '/99')).map(([a, b, c]) => `${a}-${b}${c}`);
const oddity = fc.oneof(
  move,
  fc.constantFrom(
    'd',
    'r',
    'd*',
    '2',
    '__proto__',
    'kosynka-10',
    'won',
    '9999-12-31T23:59-12:00',
    0,
    2,
    -1,
    1e308,
    0.5,
  ),
  fc.jsonValue({ maxDepth: 1 }),
);

const placesIn = (value): [object, string][] =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key] as [object, string], ...placesIn(value[key])])
    : [];

const index = fc.noBias(fc.nat(9999));

const withOddValue = (text: string) =>
  fc.tuple(index, fc.option(oddity, { nil: undefined })).map(([at, value]) => {
    const json = JSON.parse(text);
    const places = placesIn(json);
    const [owner, key] = places[at % places.length];
    owner[key] = value;
    return JSON.stringify(json);
  });

const spliced = (text: string) =>
  fc.tuple(index, fc.nat(3), fc.string({ maxLength: 2 })).map(([at, cut, insert]) => {
    const start = at % text.length;
    return text.slice(0, start) + insert + text.slice(start + cut);
  });

const damaged = (text: string) => (text.startsWith('{') ? fc.oneof(withOddValue(text), spliced(text)) : spliced(text));

/** Also holds that the inputs reach both verdicts. */
function fuzz(inputs, runs: number, isAccepted: (input) => boolean) {
  const verdicts = new Set();
  fc.assert(
    fc.property(inputs, (input) => void verdicts.add(isAccepted(input))),
    seeded(runs),
  );
  expect(verdicts.size).toBe(2);
}

test('save files', () => {
  const files = fc.oneof(damaged(fixture('save.json')), damaged(fixture('library-save.json')));
  const bytes = fc
    .tuple(files, fc.constantFrom('utf8', 'utf16le', 'latin1'))
    .map(([text, as]) => Buffer.from(as === 'utf16le' ? `\ufeff${text}` : text, as));
  fuzz(fc.oneof(files, bytes, fc.uint8Array(), fc.anything()), 3000, (file) => {
    const read = readSave(file);
    if (read.ok) expectLawful(read.value);
    else expect(read.message).toMatch(/\.$/);
    return read.ok;
  });
});

test('links', () => {
  fuzz(fc.oneof(spliced(fixture('link.txt').trim().split('=')[1]), fc.string()), 3000, (code) => {
    const read = readLinkCode(code);
    if (read.ok) expectLawful(read.value.game);
    return read.ok;
  });
});

const readBackup = (text: string) => {
  const json = readJson(text);
  return json.ok ? backupFromFields(json.value) : json;
};

test('backups, of which an accepted one can be exported and imported again', () => {
  fuzz(damaged(fixture('backup.json')), 300, (text) => {
    const read = readBackup(text);
    const tab = startBrowser().open();
    tab.door.inbox.importFile(text);
    expect(readBackup(tab.exportAll()).ok).toBe(true);
    if (!read.ok) return false;
    for (const { game } of [...read.value.slots, ...read.value.games]) expectLawful(game);
    expect(writeBackup(readBackup(writeBackup(read.value)).value)).toBe(writeBackup(read.value));
    return true;
  });
});

test('stored records, of which a damaged one harms no other and spoils no export', () => {
  const records = releasedRecords();
  const damage = fc.oneof(...records.map(([key, text]) => fc.tuple(fc.constant(key), damaged(text))));
  fuzz(damage, 300, ([key, text]) => {
    const browser = startBrowser([...records, [key, text]]);
    const tab = browser.open();
    expectLawful(tab.app.session.game);
    for (const item of ['Load game', 'Games', 'Statistics']) tab.list(item);
    const backup = readBackup(tab.exportAll());
    expect(backup.value.slots.length).toBeGreaterThanOrEqual(key.startsWith('slot') ? 1 : 2);
    expect(browser.local.get(key)).toBe(text);
    return tab.dialog() === undefined;
  });
});

test('whatever is played comes back from its file and from its link', () => {
  const deal = fc.bigInt(1n, 10n ** 20n - 1n).map(String);
  const choices = fc.array(fc.nat(), { maxLength: 120, size: 'max' });
  const roundTrip = (variant, number, picks, undos) => {
    let game = newGame(variant, number);
    for (const pick of picks) {
      const moves = legalMoves(game);
      if (moves.length > 0) game = play(game, moves[pick % moves.length]).value;
    }
    for (let count = 0; count < undos; count++) game = undo(game);
    const loaded = readSave(writeSave(game)).value;
    expect([view(loaded), view(redo(loaded))]).toEqual([view(game), view(redo(game))]);
    expect(view(readLinkCode(positionCode(game)).value.game)).toEqual(view(game));
  };
  fc.assert(fc.property(fc.constantFrom(...VARIANTS), deal, choices, fc.nat(3), roundTrip), seeded(100));
});
