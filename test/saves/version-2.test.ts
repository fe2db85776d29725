// The fixtures are what version 2 wrote. They never change: players hold files, links and records like them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordOf } from '../../src/core/record';
import { loadCounts } from '../../src/saves/counts';
import { readLinkCode } from '../../src/saves/link';
import { readResults } from '../../src/saves/results';
import { readSaveFile } from '../../src/saves/save-file';
import { winningLine } from '../support/shell';
import { draws, startBrowser } from './tabs';

const fixture = (name: string) => readFileSync(`test/fixtures/v2/${name}`, 'utf8');
const entriesOf = (name: string) => Object.entries<string>(JSON.parse(fixture(name)));
const { moves: win } = winningLine('kosynka-10');

const OTHER_GAMES = [
  '#1, 3 moves',
  '#1, 2 moves',
  '#4, 0 moves',
  '#4, 6 moves',
  '#2, 3 moves, lost',
  '#1, 255 moves, won',
];

function expectEverything(tab) {
  expect(tab.list('Load game')[1]).toBe('2 Бабушкина, Kosynka, 10 columns #4, 2 Jan, 4 moves');
  expect(tab.app.options.palette).toBe('amber');
  expect(tab.statistics()).toMatchObject({ played: 3, won: 1, bestSeconds: 381, fewestMoves: 255 });
  expect(readResults(tab.app.storage).map(({ status, origin, deleted }) => [status, origin, deleted])).toEqual([
    ['won', undefined, undefined],
    ['lost', undefined, undefined],
    ['lost', undefined, true],
    ['playing', { grade: 'medium', day: '1993-01-02' }, undefined],
    ['playing', { givenMoves: 200 }, undefined],
    ['playing', undefined, undefined],
  ]);
}

function stored(local: [string, string][]) {
  const browser = startBrowser(local);
  browser.clock.now += 86_400_000;
  for (const [key, text] of entriesOf('database.json')) browser.records.set(key, text);
  return browser.open();
}

test('the database, with the journal and the start cache', () => {
  const tab = stored(entriesOf('local-storage.json'));
  expect(JSON.parse(tab.door.remote.save())).toMatchObject({ moves: draws(4), undone: ['d'], assisted: true });
  expect(tab.games()).toEqual(['#1, 4 moves, on the table', ...OTHER_GAMES]);
  expectEverything(tab);
  const counts = [];
  loadCounts(tab.app.storage, (totals) => counts.push(...totals));
  tab.drain();
  expect(counts).toEqual([['1993-01-02', { visits: 3 }]]);
  tab.choose('Game', 'Games', 'Kosynka 10 #4', 'Play');
  tab.play(['d']);
  expect(tab.unfinished()).toContain('#4, 6 moves');
});

test('the database alone', () => {
  const tab = stored([]);
  expect(tab.games()).toEqual(['#1, 3 moves, on the table', ...OTHER_GAMES]);
  expect(JSON.parse(tab.exportAll()).ended[0].moves).toEqual(win);
});

test('a backup', () => {
  const tab = startBrowser().open({ deal: '9' });
  tab.door.inbox.importFile(fixture('backup.json'));
  // Version 2 did not export the place that Repeat Game had left.
  expect(tab.games().slice(1)).toEqual(['#1, 3 moves', ...OTHER_GAMES.filter((row) => row !== '#4, 6 moves')]);
  expectEverything(tab);
});

test('a save of a short game', () => {
  const { game, origin } = readSaveFile(fixture('save.json')).value;
  expect([recordOf(game), origin]).toEqual([{ moves: win.slice(0, 202), undone: [win[202]] }, { givenMoves: 200 }]);
});

test('links to a deal, to a short game and to a position in it', () => {
  const saves = fixture('links.txt')
    .trim()
    .split('\n')
    .map((link) => readLinkCode(link.split('#kosynka=')[1]).value);
  expect(saves.map(({ game, origin }) => [recordOf(game).moves, origin?.givenMoves])).toEqual([
    [[], undefined],
    [win.slice(0, 200), 200],
    [win.slice(0, 202), 200],
  ]);
});
