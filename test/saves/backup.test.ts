import { expect, test } from 'vitest';
import { BACKUP_MOVE_LIMIT } from '../../src/saves/backup';
import { SLOT_NUMBERS } from '../../src/saves/slots';
import { fixture, startBrowser } from './tabs';

const backup = fixture('backup.json');
const names = (tab) => tab.list('Load game').map((row) => row.split(',')[0]);
const dump = ({ records }) => [...records].filter(([key]) => !key.startsWith('writer:'));

function edited(change: (json) => void) {
  const json = JSON.parse(backup);
  change(json);
  return JSON.stringify(json);
}

test('an import adds to what is there, and a second one adds nothing', () => {
  const browser = startBrowser([
    ['option:palette', 'green'],
    ['slot:2', 'damaged'],
  ]);
  const tab = browser.open({ deal: '5' });
  tab.play(['d']);
  tab.saveAs(1, 'Mine');
  tab.door.inbox.importFile(backup);
  expect(tab.dialogText()).toBe('Added or updated: 2 slots, 2 games under Games, and 3 results in the statistics.');
  expect(names(tab).slice(0, 3)).toEqual(['1 Mine', '2 (damaged', '3 Бабушкина & <b>']);
  expect(tab.app.options).toMatchObject({ palette: 'green', autoHome: true });
  expect(tab.statistics()).toMatchObject({ played: 2, won: 1 });
  expect(tab.view()).toMatchObject({ deal: '5', moves: ['d'] });
  const before = dump(browser);
  tab.door.inbox.importFile(backup);
  expect(dump(browser)).toEqual(before);
});

test('slots that find no room go under Games, where playing does not use them up', () => {
  const browser = startBrowser(SLOT_NUMBERS.map((slot) => [`slot:${slot}`, 'damaged']));
  const file = edited((json) => {
    json.games = [];
    json.slots[0].name = undefined;
  });
  const tab = browser.open();
  tab.door.inbox.importFile(file);
  tab.door.inbox.importFile(file);
  const named = browser.open({ preset: { variant: 'kosynka-9' }, deal: '1' });
  named.choose('Game', 'Games', 'Sunday', 'Play');
  named.play(['d']);
  const kept = JSON.parse(named.exportAll()).games.flatMap(({ name }) => name ?? []);
  expect(kept).toEqual(['#12345678901234567890', 'Sunday']);
  expect(named.dialogText()).toBe('Not in the file, as they cannot be read: 10 games.');
});

test('a slot with no name is imported though the same game is unfinished here', () => {
  const tab = startBrowser().open();
  tab.door.inbox.importFile(edited((json) => json.slots.splice(0)));
  tab.door.inbox.importFile(edited((json) => Object.assign(json.slots[0], { name: '' })));
  expect(names(tab)[0]).toBe('1 #12345678901234567890');
});

test.each([
  [(json) => json.slots[1].moves.push('r'), /^Entry 2 of "slots" is at fault. Move 10, "r", is illegal/],
  [(json) => Object.assign(json.results[2], { status: 'lost' }), /^Entry 3 of "results".*"status"/],
  [(json) => Object.assign(json, { version: 2 }), /newer version/],
  [
    (json) => json.games.push({ moves: Array(BACKUP_MOVE_LIMIT).fill(0) }),
    /file has more than 2000000 moves, which is the limit/,
  ],
  [
    (json) => Object.assign(json, { games: undefined, gmaes: json.games }),
    /"games" is missing. Is "gmaes" a misspelling/,
  ],
  [(json) => Object.assign(json, { games: Array(50_001).fill(0) }), /"games" has 50001 entries. The limit is 50000/],
  [(json) => Object.assign(json.options, Array(201).fill('on')), /"options" has 20\d entries. The limit is 200/],
])('a faulty backup changes nothing, and says where the fault is (%#)', (change, message) => {
  const browser = startBrowser();
  const tab = browser.open();
  const before = dump(browser);
  tab.door.inbox.importFile(edited(change));
  expect(tab.dialogText()).toMatch(message);
  expect(dump(browser)).toEqual(before);
});

test('an import into a full store says that it is not kept, and can be played meanwhile', () => {
  const browser = startBrowser();
  const tab = browser.open();
  Object.assign(browser.faults, { writes: true, local: true });
  tab.door.inbox.importFile(backup);
  expect(tab.dialogText()).toMatch(/^Added or updated: 2 slots, 2 games.*Keep the file/s);
  expect(tab.unfinished()).toHaveLength(2);
});
