// The fixtures are what version 1 wrote. They never change: players hold files, links and records like them.
import { expect, test } from 'vitest';
import { recordOf } from '../../src/core/record';
import { readSave, redo, view } from '../../src/index';
import { readLinkCode } from '../../src/saves/link';
import { readSaveFile } from '../../src/saves/save-file';
import { readSlot } from '../../src/saves/slots';
import { fixture, releasedRecords, startBrowser } from './tabs';

const MOVES = ['t7-t3', 't9-t6', 't6-t2/2', 't9-t5', 't5-t9/2', 'd', 'd', 'w-f1*'];

function expectSundayGame({ game, ...facts }) {
  expect(facts).toMatchObject({ id: '9695j7bo1ti5vy07', seconds: 13.5, assisted: false });
  expect(recordOf(game)).toEqual({ moves: MOVES, undone: ['d', 'd'] });
  expect(view(game)).toMatchObject({ variant: 'kosynka-9', deal: '1', waste: ['TH'] });
  expect(view(game).columns[8].up).toEqual(['4D', '3S', '2D']);
}

function expectEverything(tab) {
  expect(tab.list('Load game').filter((row) => !row.includes('empty'))).toEqual([
    '1 Бабушкина & <b>, Forty Thieves #12345678901234567890, 11 moves',
    '10 Sunday, Kosynka, 9 columns #1, 9 moves',
  ]);
  expect(readSlot(tab.app.storage, 1).value).toMatchObject({
    seconds: 18,
    saved: Date.UTC(1992, 9, 12, 12, 6, 40, 500),
  });
  expect(tab.unfinished()).toContain('#12345678901234567890, 11 moves');
  expect(tab.app.options).toMatchObject({ autoHome: true, palette: 'amber', variant: 'kosynka-9' });
  expect(tab.statistics()).toMatchObject({ played: 1, won: 1, bestSeconds: 381, fewestMoves: 255 });
  expect(tab.statistics('forty-thieves')).toMatchObject({ played: 1, won: 0 });
}

test('a save file', () => expectSundayGame(readSaveFile(fixture('save.json')).value));

test("the library's save", () => {
  const game = readSave(fixture('library-save.json')).value;
  expect(view(game)).toMatchObject({ variant: 'forty-thieves', deal: '12345678901234567890' });
  expect(view(game).moves.join(' ')).toBe('t5-t6 t5-t3 d d d d w-f1 t6-f1 t6-f1 d w-f2');
  expect(view(redo(game)).moves.slice(11)).toEqual(['d']);
});

test('a link', () => {
  const { game, id } = readLinkCode(fixture('link.txt').trim().split('#kosynka=')[1]).value;
  expect(view(game)).toMatchObject({ variant: 'kosynka-9', deal: '1' });
  expect(recordOf(game)).toEqual({ moves: MOVES, undone: [] });
  // Stored games and results carry this id, and the link finds them by it.
  expect(id).toBe('1-1xtvr42');
});

test('a backup', () => {
  const tab = startBrowser().open();
  tab.door.inbox.importFile(fixture('backup.json'));
  expectEverything(tab);
  tab.choose('Game', 'Games', 'Kosynka 9', 'Play');
  expectSundayGame(tab.app.session.current);
});

test("the browser's records", () => {
  const tab = startBrowser(releasedRecords()).open();
  expectSundayGame(tab.app.session.current);
  expectEverything(tab);
});
