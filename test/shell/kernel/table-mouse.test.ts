import { describe, expect, it } from 'vitest';
import { INDEX_HEIGHT } from '../../../src/gfx/cards/index';
import { uncoveredArea } from '../../../src/table/layout';
import { statusArea } from '../../../src/widgets/status-line';
import { shellAt, TALLEST_COLUMN } from '../../support/positions';
import { shellAlongWin, startShell } from '../../support/shell';

const TABLE = { columns: ['2C | 9S 8H', 'TH', 'TC', 'AH', '9C', 'AS'], pack: '4S 5S 6S' };
const offset = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });

describe('dragging', () => {
  it('moves a card with all that lie on it, and turns up the one beneath', () => {
    const shell = shellAt('kosynka-10', TABLE);
    shell.drag(shell.at('t1', 2), shell.at('t2'));
    expect(shell.view().columns.slice(0, 2)).toEqual([
      { down: [], up: ['2C'] },
      { down: [], up: ['TH', '9S', '8H'] },
    ]);
  });

  it('slides a refused card back, says why, and then rests', () => {
    const shell = shellAt('kosynka-10', TABLE);
    shell.drag(shell.at('t5'), shell.at('t3'));
    expect(shell.status()).toBe('Only the 9♥ or the 9♦ goes on the 10♣ here.');
    expect([shell.view().moves, shell.log.sounds, shell.door.wakeIn()]).toEqual([[], ['refusal'], 0]);
    shell.settle();
    expect(shell.door.wakeIn()).toBeUndefined();
  });

  it('takes a card dropped on any foundation to the one that wants it', () => {
    const shell = shellAt('kosynka-10', { columns: ['2H'], foundations: ['AS', 'AH'] });
    shell.drag(shell.at('t1'), shell.at('f7'));
    expect(shell.view().moves).toEqual(['t1-f2']);
  });

  it('says that two cards can move, and why, when three are dragged with one column empty', () => {
    const shell = shellAt('forty-thieves', { columns: ['7S 6S 5S', '8S', ...'KC KH KD QC QH QD JC'.split(' ')] });
    shell.drag(shell.at('t1', 3), shell.at('t2'));
    expect([shell.view().moves, shell.status()]).toEqual([[], 'Only 2 cards can move at once through 1 empty column.']);
  });
});

describe('one click', () => {
  const CHOICE = { columns: ['KD | 2H', '3S', '3C', 'KC | 9D', 'QH', 'KS | 8C'], foundations: ['AH'] };
  const clickSlowly = (shell, ...piles: string[]) =>
    piles.map((pile) => {
      shell.click(shell.at(pile));
      shell.pause();
      return shell.view().moves.join(' ');
    });

  it('plays a card home, and a further one takes it round its places as the same move', () => {
    const shell = shellAt('kosynka-10', CHOICE);
    expect(clickSlowly(shell, 't1', 'f1', 't2', 't3', 't7')).toEqual(['t1-f1', 't1-t2', 't1-t3', 't1-f1', 't1-f1']);
    shell.press('Alt+u');
    expect(shell.view().moves).toEqual([]);
  });

  it('shakes a card that has no place, and says what it needs', () => {
    const shell = shellAt('kosynka-10', CHOICE);
    shell.click(shell.at('t4'));
    expect([shell.status(), shell.view().moves]).toEqual(['The 9♦ needs a free 10♣ or 10♠.', []]);
    expect(shell.app.table.flights.size).toBe(1);
  });

  it('is all that a double click comes to, though the card beneath has a place too', () => {
    const shell = shellAt('kosynka-10', { waste: 'AS AH' });
    for (const _ of [1, 2]) shell.click(shell.at('w'));
    expect(shell.view().moves).toEqual(['w-f1']);
  });
});

describe('click-then-place', () => {
  const twoClicks = { oneTap: false };

  it('moves by two clicks, and takes another card in hand where the first does not fit', () => {
    const shell = shellAt('kosynka-10', TABLE, twoClicks);
    for (const pile of ['t3', 't5', 't2']) shell.click(shell.at(pile));
    expect(shell.view().moves).toEqual(['t5-t2']);
  });

  it('sends a card home on a double click or a right click, but not on two slow clicks', () => {
    const shell = shellAt('kosynka-10', TABLE, twoClicks);
    for (const pause of [800, 100]) {
      shell.click(shell.at('t4'));
      shell.wait(pause);
      shell.click(shell.at('t4'));
      expect(shell.view().moves).toEqual(pause === 800 ? [] : ['t4-f1']);
    }
    shell.door.handleInput({ kind: 'pointer', phase: 'down', ...shell.at('t6'), touch: false, secondary: true });
    expect(shell.view().moves).toEqual(['t4-f1', 't6-f2']);
  });

  it('sends a card home on a double click though it was chosen already', () => {
    const shell = shellAt('kosynka-10', TABLE, twoClicks);
    for (const pause of [1000, 100, 0]) {
      shell.click(shell.at('t4'));
      shell.wait(pause);
    }
    expect(shell.view().moves).toEqual(['t4-f1']);
  });
});

describe('clicking', () => {
  it('keeps the Undo button in its place beside the message that tells of it', () => {
    const shell = shellAlongWin('kosynka-10', 5);
    shell.choose('Game', 'New Game', 'Undo');
    expect(shell.view().moves).toHaveLength(5);
  });

  it('counts every click and key while cards are in flight', () => {
    const shell = shellAt('kosynka-10', TABLE);
    for (const pile of ['t4', 't4', 's', 's', 't6', 't6']) shell.click(shell.at(pile));
    shell.press('d', 'Alt+u', 'd');
    expect(shell.app.table.flights.size).toBeGreaterThan(3);
    expect(shell.view().moves).toEqual(['t4-f1', 'd', 'd', 't6-f2', 'd']);
  });

  it('turns the pack by its empty frame, and warns before the first extra turn only', () => {
    const shell = shellAt('kosynka-10', { pack: '4S', columns: ['9C'] });
    const clickPack = (times: number) => {
      for (let click = 0; click < times; click++) {
        shell.pause();
        shell.click(shell.at('s'));
      }
    };
    clickPack(4);
    expect([shell.view().pass, shell.dialogText()]).toEqual([2, expect.stringContaining('no congratulations')]);
    shell.choose('Cancel');
    clickPack(1);
    shell.choose('Turn it over');
    clickPack(2);
    expect([shell.view().pass, shell.dialog()]).toEqual([4, undefined]);
  });
});

describe.each([false, true])('the tallest columns (controls for fingers: %s)', (touch) => {
  it.each([
    ['kosynka-10', TALLEST_COLUMN, 9, 22],
    ['forty-thieves', '2C 5D 9H KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS', 3, 16],
  ])('fit in %s, with every index in view and every card of the run to be picked', (variant, column, first, total) => {
    const shell = shellAt(variant, { columns: [column], waste: 'KD' }, { oneTap: false }, touch);
    const { layout } = shell.app.table;
    for (let index = first; index < total; index++) {
      const { y, height } = uncoveredArea(layout, { pile: 10, index });
      expect(height).toBeGreaterThanOrEqual(INDEX_HEIGHT);
      expect(y + height).toBeLessThanOrEqual(layout.strip?.y ?? statusArea(shell.app.device).y);
      shell.wait(1000);
      shell.click(shell.at('t1', total - index), touch);
      expect(shell.app.table.hand).toEqual({ kind: 'held', run: { from: 10, count: total - index } });
    }
  });
});

describe('menus', () => {
  const middleOf = (shell, label) => offset(shell.nodes().find((node) => node.label === label).area, 10, 8);

  it('work by press, drag and release', () => {
    const shell = startShell();
    shell.pointer('down', middleOf(shell, 'Game'));
    shell.pointer('move', middleOf(shell, 'Help'));
    shell.pointer('move', middleOf(shell, 'About'));
    shell.pointer('up', middleOf(shell, 'About'));
    expect(shell.dialogText()).toMatch(/Sergey Ryzhkov.*Tatjana Ovsjannikova.*Solitaire Till Dawn/);
  });

  it('are only closed by a click outside', () => {
    const shell = shellAt('kosynka-10', TABLE);
    shell.choose('Help');
    shell.click(shell.at('s'));
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', []]);
  });
});
