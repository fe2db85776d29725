// The fixtures are what version 3 wrote. They never change. Its saves and links are those of version 2.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readResults } from '../../src/saves/results';
import { readExhibit } from '../../src/shell/index';
import { startBrowser } from './tabs';

const fixture = (name: string) => readFileSync(`test/fixtures/v3/${name}`, 'utf8');
const entriesOf = (name: string) => Object.entries<string>(JSON.parse(fixture(name)));

const OTHER_GAMES = ['#2, 1 move', '#2, 3 moves, lost', '#1, 254 moves, won', '#1, 255 moves, won'];

function expectEverything(tab) {
  expect(tab.list('Load game').slice(1, 3)).toEqual([expect.stringMatching(/^2 Бабушкина.*4 moves/), '3 (empty)']);
  expect(tab.app.options.palette).toBe('amber');
  expect(tab.statistics()).toMatchObject({ played: 5, won: 2, streak: 0, longestStreak: 2, fewestMoves: 252 });
  expect(readResults(tab.app.storage).map(({ status, score }) => [status, score])).toEqual([
    ['won', 104],
    ['won', 103],
    ['lost', undefined],
    ['playing', undefined],
    ['lost', undefined],
  ]);
  expect(JSON.parse(tab.exportAll()).seen).toEqual(['kosynka-10.4']);
  tab.door.inbox.importFile(fixture('earlier-backup.json'));
  expect(tab.dialogText()).toMatch(/Left out, as you have deleted or overwritten them here: 2 games/);
}

test.each([
  ['with the journal and the start cache', entriesOf('local-storage.json'), 5],
  ['alone', [], 4],
])('the database, %s', (_, local, moves) => {
  const browser = startBrowser(local);
  browser.clock.now += 3_600_000;
  for (const [key, text] of entriesOf('database.json')) browser.records.set(key, text);
  const tab = browser.open();
  expect(tab.games()).toEqual([`#4, ${moves} moves, on the table`, ...OTHER_GAMES]);
  expectEverything(tab);
});

test('a backup', () => {
  const tab = startBrowser().open({ deal: '9' });
  tab.door.inbox.importFile(fixture('backup.json'));
  expect(tab.games().slice(1)).toEqual(['#4, 4 moves', ...OTHER_GAMES]);
  expectEverything(tab);
});

test("a curator's file", () => {
  expect(readExhibit(new TextEncoder().encode(fixture('exhibit.json')))).toMatchObject({
    faults: [],
    exhibit: { pictures: [{}], scenes: ['pictures', 'game'], locked: ['volume'], staffPin: '0619' },
  });
});
