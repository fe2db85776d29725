import { describe, expect, test } from 'vitest';
import { runInHand } from '../../../src/table/table';
import { partsOf } from '../../support/player';
import { shellAlongWin } from '../../support/shell';

const onPhone = (moves: number, variant = 'kosynka-10') =>
  shellAlongWin(variant, moves, { touch: true, preset: { oneTap: false } });
/** The next move takes a run of four from column 10 to column 1. */
const BEFORE_RUN = 21;
const shifted = ({ x, y }, across: number, down: number) => ({ x: x + across, y: y + down });
const held = (shell) => runInHand(shell.app.table)?.count;

test.each(['kosynka-9', 'kosynka-10', 'forty-thieves'])('%s is won by taps alone, at any pace', (variant) => {
  for (const pause of [0, 600]) {
    const shell = onPhone(0, variant);
    for (const [index, move] of shell.rest.entries()) {
      const { isPack, from, to, count } = partsOf(move);
      for (const point of isPack ? [shell.at('s')] : [shell.at(from, count), shell.at(to)]) {
        shell.click(point, true);
        shell.wait(pause);
      }
      expect(shell.view().moves[index]).toBe(move);
    }
    expect(shell.view().status).toBe('won');
  }
});

describe('a finger that misses', () => {
  test('takes the card that has a move, though it lands on the strip of the next', () => {
    const shell = onPhone(BEFORE_RUN);
    const onNextStrip = shifted(shell.at('t10', 3), 0, -8);
    shell.click(onNextStrip, true);
    expect(held(shell)).toBe(4);
    shell.press('Escape');
    shell.click(onNextStrip, false);
    expect(held(shell)).toBe(3);
  });

  test('is taken at its word by a second tap there', () => {
    const shell = onPhone(BEFORE_RUN);
    const onNextStrip = shifted(shell.at('t10', 3), 0, -8);
    shell.click(onNextStrip, true);
    shell.wait(600);
    shell.click(onNextStrip, true);
    expect(held(shell)).toBe(3);
  });

  test('is put right by where the drag ends', () => {
    const shell = onPhone(BEFORE_RUN);
    shell.drag(shifted(shell.at('t10', 3), 0, 5), shell.at('t1'), true);
    expect(shell.view().moves.at(-1)).toBe('t10-t1/4');
  });

  test('takes the face-up card from the face-down ones above it, and from the felt just below', () => {
    for (const down of [-46, 50]) {
      const shell = onPhone(0);
      shell.click(shifted(shell.at('t9'), 0, down), true);
      shell.click(shell.at('t4'), true);
      expect(shell.view().moves).toEqual(['t9-t4']);
    }
  });
});

test('two taps send a card home though the finger wanders, and slow ones put it back', () => {
  for (const [pause, moves] of [
    [200, ['t9-t4', 't2-f1']],
    [600, ['t9-t4']],
  ] as const) {
    const shell = onPhone(1);
    shell.click(shell.at('t2'), true);
    shell.wait(pause);
    shell.click(shifted(shell.at('t2'), 6, 8), true);
    expect([shell.view().moves, held(shell)]).toEqual([moves, undefined]);
  }
});

test('a touch on bare felt is left to the page, and one on a card, a bar or a menu is not', () => {
  const shell = onPhone(0);
  const felt = { x: 30, y: 400 };
  const wanted = [felt, shell.at('t5'), shell.at('s'), { x: 20, y: 8 }, { x: 20, y: 465 }];
  expect(wanted.map((point) => shell.door.wantsTouch(point))).toEqual([false, true, true, true, true]);
  shell.choose('Game');
  expect(shell.door.wantsTouch(felt)).toBe(true);
});

test('on a phone held sideways, every menu item, row and button is at least 24 CSS pixels each way', () => {
  const scale = 390 / 480;
  const shell = onPhone(BEFORE_RUN);
  const ways = [['Game'], ['Options'], ['Help'], ['Game', 'Save game'], ['Options', 'Looks'], ['Game', 'Statistics']];
  for (const way of ways) {
    shell.choose(...way);
    const controls = shell.nodes().filter(({ id, area }) => /^(item|button|row|status):/.test(id) && area.height > 0);
    expect(controls.length).toBeGreaterThan(1);
    expect(controls.filter(({ area }) => Math.min(area.width, area.height) * scale < 24)).toEqual([]);
    shell.press('Escape');
  }
});
