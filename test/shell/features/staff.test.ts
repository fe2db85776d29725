import { expect, test, vi } from 'vitest';
import { memoryStore } from '../../../src/saves/store/store';
import { later } from '../../support/later';
import { eventsNamed, labels, menuItems, RESET_MS, startKiosk, startShow, startWelcome } from './kiosk-support';

const PIN = { staffPin: '0619' };

function hold(shell, ms = 3000, point = { x: 630, y: 10 }) {
  shell.pointer('down', point, true);
  shell.settle(ms);
  shell.pointer('up', point, true);
  return shell;
}

function enter(shell, digits = PIN.staffPin) {
  shell.choose(...digits, 'OK');
  shell.pause();
  return shell;
}

const pad = (shell, button: string, repeat = false) => shell.door.handlePad({ button, repeat, layout: 'standard' });

test('only a long press in a corner asks for the PIN, and only where the file has one', () => {
  expect([startShow(PIN), startKiosk(PIN)].map((shell) => hold(shell).layer())).toEqual(['Pin', 'Pin']);
  const short = hold(startShow(PIN), 2900);
  short.settle(5000);
  const others = [short, hold(startShow(PIN), 3000, { x: 320, y: 10 }), hold(startShow())];
  expect(others.map((shell) => shell.layer())).toEqual(['Welcome', 'Welcome', 'Welcome']);
});

test('staff see the visits and export them, and are no visit themselves', () => {
  const shell = startShow(PIN);
  enter(hold(shell));
  expect(shell.dialog().label).toBe('For staff');
  shell.choose('Export CSV');
  expect(shell.log.downloads[0].text).toContain('1992-10-12,1,0,5,1,0,1,0');
  shell.choose('Reset');
  expect([shell.layer(), eventsNamed(shell, 'visit').length]).toEqual(['Attract', 1]);
});

test('the browser is asked to keep the visits when staff are there, and never in front of a visitor', () => {
  const persist = vi.fn();
  const shell = startShow(PIN, { store: { ...memoryStore(later), persist } });
  expect([eventsNamed(shell, 'visit').length, persist.mock.calls.length]).toEqual([1, 0]);
  enter(hold(shell));
  expect(persist).toHaveBeenCalledOnce();
});

test("closing it goes back to the visitor's game, and Reset counts that visit and drops it", () => {
  const shell = startKiosk(PIN);
  const before = shell.view();
  enter(hold(shell)).choose('Close');
  expect([shell.layer(), shell.view()]).toEqual(['Table', before]);
  shell.pause();
  enter(hold(shell)).choose('Reset');
  expect([shell.view().moves, eventsNamed(shell, 'visit')]).toEqual([[], [expect.objectContaining({ moves: 5 })]]);
});

test('the volume that staff set holds for later visitors, locked or not, and is stored', () => {
  const store = memoryStore(later);
  const shell = enter(hold(startKiosk({ ...PIN, options: { volume: 'medium' }, locked: 'volume' }, { store })));
  shell.press('ArrowRight');
  shell.settle(RESET_MS);
  expect([shell.layer(), shell.app.options.volume, menuItems(shell).includes('volume')]).toEqual([
    'Attract',
    'loud',
    false,
  ]);
  expect(startKiosk({}, { store }).app.options.volume).toBe('loud');
});

test('a muted kiosk has no volume for staff either', () => {
  const hasVolume = (preset) => labels(enter(hold(startKiosk(PIN, {}, 5, { preset })))).includes('Sound');
  expect([hasVolume({}), hasVolume({ volume: 'off' })]).toEqual([true, false]);
});

test('each wrong PIN doubles the wait, up to two minutes, and a reset does not end it', () => {
  const shell = hold(startKiosk(PIN, {}, 5, { idleSeconds: 115 }));
  for (const seconds of [2, 4, 8, 16, 32, 64, 120]) {
    shell.press(...'1111', 'Enter');
    expect(shell.log.speech.at(-1)).toBe(`Wrong PIN. Wait ${seconds} s.`);
    shell.wait(seconds * 1000 - 1);
    shell.press(...(seconds < 120 ? [...PIN.staffPin, 'Enter'] : ['x']));
    expect(shell.layer()).toBe('Pin');
    shell.wait(1);
  }
  shell.press(...'1111', 'Enter');
  shell.app.features.find((feature) => feature.reset).reset();
  hold(shell).press(...PIN.staffPin, 'Enter');
  expect(shell.log.speech.at(-1)).toBe('Wrong PIN. Wait 117 s.');
});

test('a stick opens it by holding Up at the welcome, and enters the digits', () => {
  const holdUp = (shell) => {
    pad(shell, 'up');
    for (let turn = 0; turn < 31; turn++) {
      shell.wait(100);
      pad(shell, 'up', true);
    }
    return shell;
  };
  expect(holdUp(startKiosk(PIN)).layer()).toBe('Table');
  const shell = holdUp(startWelcome({ staffPin: '5580' }));
  for (const button of 'play play down play down play right play'.split(' ')) pad(shell, button);
  expect(shell.dialog().label).toBe('For staff');
});
