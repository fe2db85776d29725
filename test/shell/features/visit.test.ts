import { expect, test } from 'vitest';
import { keyFrom } from '../../../src/input/keys';
import { memoryStore } from '../../../src/saves/store/store';
import { later } from '../../support/later';
import { startShell } from '../../support/shell';
import { eventsNamed, labels, menuItems, RESET_MS, startKiosk, startShow } from './kiosk-support';

const DAY_MS = 86_400_000;

function visit(shell, language: string, draws: number) {
  shell.press('x');
  shell.pause();
  shell.choose(language);
  shell.press('Escape');
  for (let count = 0; count < draws; count++) {
    shell.wait(10_000);
    shell.press('d');
  }
  shell.settle(RESET_MS);
}

test('a visit is told once, at the reset, with a win counted once however often it is made', () => {
  const shell = startKiosk({}, {}, 0);
  shell.play(shell.rest);
  shell.wait(20_000);
  shell.door.remote.undo();
  shell.play(shell.rest.slice(-1));
  expect(eventsNamed(shell, 'visit')).toEqual([]);
  shell.settle(5 * RESET_MS);
  expect(eventsNamed(shell, 'visit')).toEqual([
    { seconds: 20, moves: shell.rest.length + 1, games: 1, wins: 1, lang: 'en' },
  ]);
});

test('someone who only ends the show is no visit', () => {
  const shell = startShow();
  shell.click({ x: 300, y: 300 }, true);
  shell.settle(RESET_MS);
  expect([eventsNamed(shell, 'idle').length, eventsNamed(shell, 'visit').length]).toEqual([2, 1]);
});

test.each([
  ['key', (shell, repeat) => shell.door.handleInput(keyFrom({ key: 'ArrowLeft', repeat }))],
  ['stick', (shell, repeat) => shell.door.handlePad({ button: 'left', repeat, layout: 'arcade' })],
])('a %s that is jammed neither holds off the reset, nor ends the show, nor lengthens the visit', (_, press) => {
  const shell = startKiosk();
  for (let ms = 0; ms < 3 * RESET_MS; ms += 500) {
    press(shell, ms > 0);
    shell.wait(500);
  }
  expect([shell.layer(), eventsNamed(shell, 'visit')]).toMatchObject(['Attract', [{ seconds: 0 }]]);
});

test('staff see the daily totals outside the kiosk, and export them', () => {
  const store = memoryStore(later);
  expect(menuItems(startShell({}, { store }))).not.toContain('visits');
  const kiosk = startShell({ idleSeconds: 30 }, { store });
  kiosk.settle(RESET_MS);
  visit(kiosk, 'English', 3);
  visit(kiosk, 'Русский', 6);
  kiosk.wait(2 * DAY_MS);
  visit(kiosk, 'English', 0);
  expect(menuItems(kiosk)).not.toContain('visits');

  const staff = startShell({}, { store, now: kiosk.host.now });
  staff.choose('Help', 'Visits', 'Export CSV');
  expect(staff.dialogText()).toContain('Visits: Today 1, 30 days 3, In all 3. Minutes a visit: Today 0, 30 days 0.5');
  expect(labels(staff)).toContain('1992-10-12: 2, 1992-10-14: 1');
  expect(staff.log.downloads).toEqual([
    {
      name: 'kosynka-visits-1992-10-14.csv',
      text: 'date,visits,seconds,moves,games,wins,visits_en,visits_ru\r\n1992-10-12,2,90,9,2,0,1,1\r\n1992-10-14,1,0,0,0,0,1,0\r\n',
    },
  ]);
});
