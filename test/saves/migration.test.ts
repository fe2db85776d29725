import { expect, test } from 'vitest';
import { releasedRecords, startBrowser } from './tabs';

const UNREADABLE: [string, string][] = [
  ['slot:2', '{"format":"kosynka-save","vers'],
  ['slot:3', '{"format":"kosynka-save","version":2}'],
  ['game:later', '{"format":"kosynka-save","version":2}'],
  ['game:torn', '{"format":"kosy'],
  ['result:later', '{"version":2}'],
  ['option:back', 'palekh'],
];

const results = (count: number): [string, string][] =>
  Array.from({ length: count }, (_, index) => {
    const facts = { variant: 'forty-thieves', deal: `${index + 1}`, status: 'won', moves: 200, assisted: false };
    return [
      `result:r${index}`,
      JSON.stringify({ version: 1, id: `r${index}`, ...facts, date: '1992-01-01T00:00:00Z' }),
    ];
  });

const everything = (tab) => ({
  save: tab.door.remote.save(),
  options: tab.app.options,
  games: tab.games(),
  slots: tab.list('Load game'),
  statistics: [tab.statistics(), tab.statistics('forty-thieves')],
});

/** The record of the game that version 1 had on the table, with other fields. */
function releasedGame(fields: (save) => object): [string, string] {
  const [key, text] = releasedRecords().find(([name, each]) => name.startsWith('game:') && each.includes('kosynka-9'));
  const save = JSON.parse(text);
  return [key, JSON.stringify({ ...save, revision: 99, saved: '1993-01-03T00:00:00Z', ...fields(save) })];
}

test('damaged and newer records come across as they are, and unknown keys too', () => {
  const browser = startBrowser([...releasedRecords(), ...UNREADABLE, ['trophy:1', 'gold']]);
  const tab = browser.open();
  expect(Object.fromEntries(browser.records)).toMatchObject({
    ...Object.fromEntries(UNREADABLE),
    'released:trophy:1': 'gold',
  });
  expect(tab.games()).toEqual(expect.arrayContaining(['(damaged, and kept)', '(from a newer version)']));
});

test('the first picture has the game and the options, before the database replies', () => {
  const tab = startBrowser(releasedRecords(), true).open();
  expect([tab.view().waste, tab.app.options.palette]).toEqual([['TH'], 'amber']);
});

// Beyond 500 results the originals are removed.
test.each([
  [false, 120, 1],
  [true, 120, 1],
  [false, 510, 5],
])('it can be cut off and run again (the local store loses its writes: %s; %i results)', (loses, count, stride) => {
  const entries = [...releasedRecords(), ...UNREADABLE, ...results(count)];
  const expected = everything(startBrowser(entries).open());
  expect(expected.statistics[1]).toMatchObject({ played: count + 1, won: count });
  let steps = 0;
  for (let isCut = true; isCut; steps += stride) {
    const browser = startBrowser(entries, true);
    const { store } = browser.open();
    for (let step = 0; step < steps; step++) store.tasks.shift()?.();
    isCut = store.tasks.length > 0;
    store.end();
    if (loses) browser.local.clear();
    for (const [key, text] of loses ? entries : []) browser.local.set(key, text);
    expect(everything(browser.open().drain())).toEqual(expected);
  }
  expect(steps).toBeGreaterThan(10);
});

test('what is deleted afterwards stays deleted', () => {
  const browser = startBrowser(releasedRecords());
  const tab = browser.open();
  tab.choose('Game', 'Games', '#1234', 'Delete', 'Delete', 'Close', 'Game', 'Load game', '1 ', 'Delete', 'Delete');
  const before = everything(tab);
  browser.writeAsReleased('option:back', 'shawl');
  expect(everything(tab.reload())).toEqual(before);
  expect([before.games.join(), before.slots[0]]).toEqual([expect.not.stringContaining('#1234'), '1 (empty)']);
});

test('a tab of version 1 that is still open keeps its records, and what it writes comes across', () => {
  const browser = startBrowser(releasedRecords());
  const tab = browser.open();
  const rows = tab.games().length;
  expect(Object.fromEntries(browser.local)).toMatchObject(Object.fromEntries(releasedRecords()));
  const [key, text] = releasedGame(({ moves }) => ({ moves: [...moves.slice(0, 8), 'd', 'd', 'd'], undone: [] }));
  browser.writeAsReleased(key, text);
  expect([tab.view().moves.length, tab.games().length]).toEqual([11, rows]);
  tab.saveAs(2, 'New');
  browser.writeAsReleased('slot:2', JSON.stringify({ ...JSON.parse(text), name: 'Old' }));
  browser.writeAsReleased(...results(1)[0]);
  expect(tab.list('Load game').slice(1, 3)).toEqual([expect.stringMatching(/^2 New/), expect.stringMatching(/^3 Old/)]);
  expect(tab.statistics('forty-thieves').won).toBe(1);
});

test('different moves in a tab of each version are both kept', () => {
  const browser = startBrowser(releasedRecords());
  const tab = browser.open();
  tab.play(['d']);
  browser.writeAsReleased(...releasedGame(() => ({ moves: ['d', 'd'], undone: [] })));
  expect(tab.games().slice(0, 2)).toEqual(['#1, 9 moves, on the table', '#1, 2 moves']);
});
