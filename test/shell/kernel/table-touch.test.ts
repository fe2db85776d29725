import { describe, expect, test } from 'vitest';
import { parseMove } from '../../../src/core/moves';
import { showGhosts } from '../../../src/table/ghosts';
import { claimsTouch } from '../../../src/table/pointer';
import { runInHand } from '../../../src/table/table';
import { partsOf } from '../../support/player';
import { shellAt, TALLEST_COLUMN } from '../../support/positions';
import { shellAlongWin } from '../../support/shell';

const onPhone = (moves: number, variant = 'kosynka-10') =>
  shellAlongWin(variant, moves, { touch: true, preset: { oneTap: false } });
/** The next move takes a run of four from column 10 to column 1. */
const BEFORE_RUN = 21;
const shifted = ({ x, y }, across: number, down: number) => ({ x: x + across, y: y + down });
const held = (shell) => runInHand(shell.app.table)?.count;

test.each([0, 600])('a game is won by click-then-place, with %i ms between taps', (pause) => {
  const shell = onPhone(0);
  shell.door.setScreen({ hasTouchButtons: true, isSmall: true });
  for (const move of shell.rest) {
    const { isPack, from, to, count } = partsOf(move);
    if (move === 'r') shell.pause();
    for (const point of isPack ? [shell.at('s')] : [shell.at(from, count), shell.at(to)]) {
      shell.click(point, true);
      shell.wait(pause);
    }
  }
  expect(shell.view()).toMatchObject({ status: 'won', moves: shell.rest });
});

test('a touch at the top edge of the pack draws, and one that opens a menu chooses nothing', () => {
  const shell = shellAlongWin('kosynka-10', 0, { touch: true });
  const { x, y } = shell.app.table.layout.frames[0];
  shell.click({ x: x + 20, y: y - 3 }, true);
  expect([shell.layer(), shell.view().moves]).toEqual(['Table', ['d']]);
  shell.drag({ x: 30, y: 4 }, { x: 30, y: 90 }, true);
  expect([shell.layer(), shell.view().moves]).toEqual(['Menu', ['d']]);
});

test('a tap follows the hint that is on show, where it would have chosen otherwise', () => {
  const shell = shellAt('kosynka-10', { columns: ['KD | 2H', '3S'], foundations: ['AH'] }, {}, true);
  showGhosts(shell.app.table, [{ move: parseMove('t1-t2') }]);
  shell.click(shell.at('t1'), true);
  expect(shell.view().moves).toEqual(['t1-t2']);
});

test('the finish is offered on the felt, and a tap on the offer ends the game', () => {
  const shell = shellAlongWin('kosynka-10', -6, { touch: true });
  const { table } = shell.app;
  const felt = Array.from({ length: 30 }, (_, index) => ({
    x: 60 + (index % 6) * 100,
    y: 150 + Math.floor(index / 6) * 60,
  }));
  const offered = felt.filter((point) => shell.door.wantsTouch(point) && !claimsTouch(table, point));
  shell.click(offered[0], true);
  expect(shell.view().status).toBe('won');
});

describe('a finger that misses', () => {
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
  const ways = [
    ['Game'],
    ['Options'],
    ['Help'],
    ['Game', 'Save game'],
    ['Options', 'Looks'],
    ['Game', 'Choose a game'],
    ['Game', 'Deal of the day'],
  ];
  for (const way of ways) {
    shell.choose(...way);
    const controls = shell.nodes().filter(({ id, area }) => /^(item|button|row|status):/.test(id) && area.height > 0);
    expect(controls.length).toBeGreaterThan(0);
    expect(controls.filter(({ area }) => Math.min(area.width, area.height) * scale < 24)).toEqual([]);
    shell.press('Escape');
  }
});

test('the buttons outside the picture follow the top layer, and one of them closes a dialog', () => {
  const shell = onPhone(1);
  const live = () => shell.door.touchControls().buttons.filter(({ disabled }) => !disabled);
  const labels = () => live().map(({ label }) => label);
  const pressFirst = () => {
    shell.pause();
    shell.door.handleInput({ kind: 'activate', id: live()[0].id, touch: true });
  };
  expect(labels()).toEqual(['Menu', 'Undo', 'Hint', 'Draw']);
  pressFirst();
  shell.choose('Statistics');
  expect([shell.layer(), labels()]).toEqual(['Dialog', ['Close']]);
  pressFirst();
  expect(shell.layer()).toBe('Table');
  shell.play(shell.rest);
  const { revision } = shell.door;
  shell.settle(3000);
  expect(shell.door.revision).toBeGreaterThan(revision);
  expect(shell.door.touchControls()).toEqual({ buttons: [], counters: [] });
});

test('a ghost leaves the index of the card beneath it in view, in a column that is short of room', () => {
  const shell = shellAt('kosynka-10', { columns: [TALLEST_COLUMN.replace(' 2H AS', ''), '2H'] }, {}, true);
  const { table } = shell.app;
  showGhosts(table, [{ move: parseMove('t2-t1') }]);
  expect(table.ghosts[0].to.y - table.layout.cards[10].at(-1).y).toBeGreaterThan(23);
});
