import { expect, test } from 'vitest';
import { PALETTE_NAMES } from '../../../src/gfx/palettes';
import { startShell } from '../../support/shell';
import { HOME, IDLE_MS, labels, menuItems, scan, startKiosk, startWelcome } from './kiosk-support';

function openedAtHome(shell) {
  const [address, code] = scan(shell).split('#kosynka=');
  const phone = startShell();
  phone.door.inbox.openLink(code);
  return { address, view: phone.view(), origin: phone.app.session.current.origin };
}

function endingOf(shell) {
  shell.play(shell.rest);
  shell.settle(100);
  shell.pause();
  shell.press('x');
  shell.pause();
  return shell;
}

test.each(PALETTE_NAMES)('the code opens this very position, in the palette %s, with the mouse over it', (palette) => {
  const shell = startKiosk({ home: HOME, options: { palette } }, {}, 120);
  shell.choose('Game', 'Take it home');
  shell.pointer('move', { x: 60, y: 80 });
  expect(openedAtHome(shell)).toMatchObject({ address: `${HOME}?lang=en`, view: shell.view() });
  expect(shell.dialogText()).toContain('just as it is now');
});

test.each([
  [HOME, `${HOME}?lang=ru`],
  [`${HOME}?lang=en&muted`, `${HOME}?muted&lang=ru`],
  ['https://музей.рф/игра', 'https://xn--e1adhj9a.xn--p1ai/%D0%B8%D0%B3%D1%80%D0%B0?lang=ru'],
])("the code for %s opens in the visitor's language", (home, address) => {
  const shell = startKiosk({ home });
  shell.choose('Options', 'Language', 'Русский', 'OK');
  shell.app.commands.run('takeHome');
  expect(openedAtHome(shell).address).toBe(address);
});

test('a short game stays a short game', () => {
  const shell = startWelcome({ home: HOME });
  shell.choose('Short game', 'Game', 'Take it home');
  expect(openedAtHome(shell)).toMatchObject({ view: shell.view(), origin: { givenMoves: shell.view().moves.length } });
});

test('a game that is too long for a code travels as its deal, and the visitor is told', () => {
  const shell = startKiosk({ home: HOME }, {}, 0);
  for (const move of shell.rest) {
    const [from, to] = move.split('-');
    shell.play([move]);
    if (to?.[0] !== 'f' || from[0] !== 't' || !shell.door.remote.play(`${to}-${from}`).ok) continue;
    shell.play(
      Array(200)
        .fill([move, `${to}-${from}`])
        .flat(),
    );
    break;
  }
  shell.choose('Game', 'Take it home');
  expect(openedAtHome(shell).view).toMatchObject({ deal: shell.view().deal, moves: [] });
  expect(shell.dialogText()).toContain('it opens from the deal');
});

test('the ending offers it, and is still there afterwards', () => {
  const shell = endingOf(startKiosk({ home: HOME }));
  const { label } = shell.dialog();
  shell.choose('Take it home');
  expect(openedAtHome(shell).view).toMatchObject({ deal: shell.view().deal, moves: [] });
  expect(shell.dialogText()).toContain('play this deal again');
  shell.choose('Close');
  expect(shell.dialog().label).toBe(label);
});

test('the idle question offers it to a mouse and to keys, and gives the whole idle time to scan it', () => {
  for (const choose of [(shell) => shell.choose('Take it home'), (shell) => shell.press('ArrowRight', 'Enter')]) {
    const shell = startKiosk({ home: HOME });
    shell.settle(IDLE_MS + 8000);
    shell.pointer('move', { x: 300, y: 300 });
    choose(shell);
    shell.settle(IDLE_MS - 1000);
    expect(openedAtHome(shell).view).toEqual(shell.view());
  }
});

test('without a home address nothing of it shows', () => {
  const shell = startKiosk();
  expect(menuItems(shell)).not.toContain('takeHome');
  shell.settle(IDLE_MS);
  expect(labels(shell)).toContain('Are you still there?');
  expect([...labels(shell), ...labels(endingOf(shell))]).not.toContain('Take it home');
});
