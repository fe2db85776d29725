import { describe, expect, it } from 'vitest';
import { pileName } from '../../../src/core/moves';
import { keyFrom } from '../../../src/input/keys';
import { shellAt } from '../../support/positions';
import { shellAlongWin, startShell } from '../../support/shell';

const TABLE = { columns: ['2C | 9S 8H 7C', 'TH', '9C', 'AH'], pack: '4S 5S' };
const cursorOf = ({ app }) => `${pileName(app.table.cursor.pile)}:${app.table.cursor.index}`;

describe('the cursor', () => {
  it('walks over the piles, and along the face-up cards of a column', () => {
    const shell = shellAt('kosynka-10', TABLE);
    const keys = 'ArrowLeft ArrowRight ArrowDown ArrowDown End ArrowDown Home ArrowUp 1 ArrowLeft 4 w'.split(' ');
    const path = keys.map((key) => shell.press(key) && cursorOf(shell));
    expect(path.join(' ')).toBe('f8:0 s:1 t1:1 t1:2 t1:3 t1:3 t1:1 s:1 t1:3 t10:0 t4:0 w:0');
  });

  it('carries a run with Enter, draws with Enter on the pack, and sends home with Space', () => {
    const shell = shellAt('kosynka-10', TABLE);
    shell.press('Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter', '4', ' ');
    expect(shell.view().moves).toEqual(['d', 't1-t2/3', 't4-f1']);
  });

  it.each(['Escape', 'Backspace'])('keeps refused cards in hand until %s puts them back', (key) => {
    const shell = shellAt('kosynka-10', TABLE);
    shell.press('1', 'Enter', '2', 'Enter');
    expect(shell.app.table.hand.kind).toBe('held');
    shell.press(key);
    expect([shell.app.table.hand.kind, cursorOf(shell), shell.view().moves]).toEqual(['empty', 't1:3', []]);
  });

  it('swaps with the pointer, though not in mid-drag, and a card in hand survives the swap', () => {
    const shell = shellAt('kosynka-10', TABLE);
    shell.pointer('down', shell.at('t3'));
    shell.pointer('move', { x: 300, y: 400 });
    shell.press('5');
    shell.pointer('move', shell.at('t2'));
    shell.pointer('up', shell.at('t2'));
    shell.press('1');
    expect(shell.app.table.keyboard).toBe(true);
    shell.press('ArrowUp', 'Enter');
    shell.pointer('move', shell.at('t2'));
    expect(shell.app.table.keyboard).toBe(false);
    shell.click(shell.at('t2'));
    expect(shell.view().moves).toEqual(['t3-t2', 't1-t2/2']);
  });

  it('does not take an extra turn for a player who keeps tapping Enter', () => {
    const shell = shellAt('kosynka-10', TABLE);
    shell.press(...new Array(20).fill('Enter'));
    expect(shell.view().pass).toBe(2);
  });

  it('does not spend the turn of the pack on a key that is held down', () => {
    const shell = shellAt('kosynka-10', TABLE);
    for (let press = 0; press < 5; press++) shell.door.handleInput(keyFrom({ key: 'd', repeat: press > 0 }));
    expect(shell.view().moves).toEqual(['d', 'd']);
  });
});

describe('shortcuts', () => {
  it.each([
    [{ key: 'u', code: 'KeyU', altKey: true }, 0],
    [{ key: 'г', code: 'KeyU', altKey: true }, 0],
    [{ key: 'Dead', code: 'KeyU', altKey: true }, 0],
    [{ key: 'u', code: 'KeyF', altKey: true }, 0],
    [{ key: 'U', code: 'KeyU', altKey: true }, 0],
    [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 0],
    [{ key: 'z', code: 'KeyY', metaKey: true }, 0],
    [{ key: 'u', code: 'KeyU', altKey: true, ctrlKey: true }, 1],
    [{ key: 'ú', code: 'KeyU', altGraph: true }, 1],
    [{ key: 'g', code: 'KeyU', altKey: true }, 1],
  ])('after one move and %j, %i are left', (raw, left) => {
    for (const language of ['en', 'ru']) {
      const shell = shellAlongWin('kosynka-9', 1, { preset: { language } });
      const key = keyFrom(raw);
      if (key) shell.door.handleInput(key);
      expect(shell.view().moves).toHaveLength(left);
    }
  });

  it.each([
    ['ru', { key: 'b', code: 'KeyB' }, { key: 'f', code: 'KeyF' }, 'Статистика'],
    ['en', { key: 'п', code: 'KeyG' }, { key: 'ф', code: 'KeyA' }, 'Statistics'],
  ])('reach the hot letters of %s menus from the other layout', (language, menu, item, title) => {
    const { door, dialog } = startShell({ preset: { language } });
    for (const raw of [{ ...menu, altKey: true }, item]) door.handleInput(keyFrom(raw));
    expect(dialog().label).toBe(title);
  });

  it.each('F5 F11 F12 Ctrl+n Ctrl+t Ctrl+w Alt+d Alt+e Alt+f Alt+ArrowLeft'.split(' '))(
    'leave %s to the browser',
    (key) => {
      for (const opening of ['1', 'Alt+g', 'F1']) expect(startShell().press(opening, key)).toBe(false);
    },
  );

  it('go full screen by Alt+Enter without answering a dialog', () => {
    let switches = 0;
    const shell = startShell({}, { toggleFullScreen: () => switches++ });
    shell.press('F1', 'Alt+Enter');
    expect([switches, shell.dialog().label]).toEqual([1, 'Keys']);
  });

  it('take Tab in a dialog only', () => {
    expect(['1', 'Alt+g', 'F1'].map((opening) => startShell().press(opening, 'Tab'))).toEqual([false, false, true]);
  });
});

describe('menus and dialogs', () => {
  it('open by F10, wrap at the ends, and close by Esc', () => {
    const shell = startShell();
    shell.press('F10', 'ArrowLeft', 'ArrowUp', 'Enter');
    expect(shell.dialog().label).toBe('About');
    shell.press('Escape', 'F10', 'o', 'Escape');
    expect([shell.dialog(), shell.layer()]).toEqual([undefined, 'Table']);
  });

  it('keep a bad deal number for correcting, and say what is wrong with it', () => {
    const shell = startShell();
    shell.press('Alt+g', 'c', 'n');
    shell.type('61x');
    shell.press('Enter');
    expect(shell.dialogText()).toContain('"61x" is not a whole number');
    shell.press('Enter');
    expect(shell.nodes().find(({ field }) => field).field.value).toBe('61x');
    shell.type('#617');
    shell.press('Tab', ' ');
    expect([shell.view().deal, shell.dialog()]).toEqual(['617', undefined]);
  });
});
