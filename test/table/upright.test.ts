import { describe, expect, it } from 'vitest';
import { WASTE } from '../../src/core/position';
import { intersect, SCREEN, UPRIGHT_SCREEN } from '../../src/gfx/geometry';
import { statusLineOf } from '../../src/shell/kernel/layers/bars';
import { cardArea, cornerArea, pileArea } from '../../src/table/layout';
import { passBadge } from '../../src/table/paint-pack';
import { layoutStatus } from '../../src/widgets/status-line';
import { shellAt, TALLEST_COLUMN } from '../support/positions';
import { shellAlongWin } from '../support/shell';
import { inCssPixels } from '../widgets/fit';

const overlap = (a, b): boolean => intersect(a, b).width * intersect(a, b).height > 0;

function onPhone(shell, screen = UPRIGHT_SCREEN) {
  shell.door.setScreen({ screen, hasTouchButtons: true, isSmall: true });
  return shell;
}

function withWholeWaste() {
  const shell = shellAlongWin('forty-thieves', 0, { touch: true });
  shell.play(Array(64).fill('d'));
  return shell;
}

describe('the upright table', () => {
  it('shows 22 CSS pixels of each covered card in a column of 12, on nine that are face down', () => {
    const { app } = onPhone(shellAt('kosynka-10', { columns: [TALLEST_COLUMN.slice(0, -3)] }, {}, true));
    const faceUp = app.table.layout.cards[10].slice(9);
    expect(faceUp).toHaveLength(12);
    for (const [index, { y }] of faceUp.slice(1).entries())
      expect(inCssPixels(y - faceUp[index].y)).toBeGreaterThanOrEqual(22);
  });

  it.each([
    ['kosynka-10', { columns: [TALLEST_COLUMN] }],
    [
      'forty-thieves',
      {
        columns: ['2C 3C 4C KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS'],
        waste: 'AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD '.repeat(2),
      },
    ],
  ])('cuts nothing off the tallest column of %s', (variant, position) => {
    const { layout } = onPhone(shellAt(variant, position, {}, true)).app.table;
    const last = cardArea(layout, layout.cards[10].at(-1));
    expect(last.y + last.height).toBeLessThanOrEqual(layout.floor);
    expect(layout.floor).toBeLessThan(layout.tray.y);
  });

  it('gives each card of the fullest waste a corner of its own, in the tray', () => {
    const { layout } = onPhone(withWholeWaste()).app.table;
    const corners = Array.from({ length: 64 }, (_, index) => cornerArea(layout, layout.strip, index));
    for (const [index, corner] of corners.entries()) {
      expect(intersect(corner, layout.tray)).toEqual(corner);
      expect([pileArea(layout, WASTE), ...corners.slice(0, index)].filter((other) => overlap(corner, other))).toEqual(
        [],
      );
    }
  });

  it('lets the arrows reach the pack below the columns, and the foundations above', () => {
    const shell = onPhone(shellAlongWin('kosynka-10', 0));
    const pileAfter = (...keys) => shell.press(...keys) && shell.app.table.cursor.pile;
    expect([pileAfter('7', 'ArrowDown'), pileAfter('ArrowLeft'), pileAfter('ArrowUp'), pileAfter('ArrowUp')]).toEqual([
      0, 1, 14, 5,
    ]);
  });

  it('asks for no time while the player thinks', () => {
    expect(onPhone(shellAlongWin('kosynka-10', 70, { touch: true })).door.wakeIn()).toBeUndefined();
  });

  it('gives a screenshot that is the wide picture, and stays upright', () => {
    const shell = shellAlongWin('kosynka-10', 70);
    const wide = shell.picture();
    shell.turn();
    const upright = shell.picture();
    expect(Buffer.compare(shell.door.screenshot().framebuffer.pixels, wide.pixels)).toBe(0);
    expect(Buffer.compare(shell.door.paint().framebuffer.pixels, upright.pixels)).toBe(0);
  });
});

it.each([SCREEN, UPRIGHT_SCREEN])('a long message leaves the waste in sight at $width x $height', (screen) => {
  const { app } = onPhone(withWholeWaste(), screen);
  const { layout } = app.table;
  const { lines, textArea } = layoutStatus({ ...statusLineOf(app), message: 'word '.repeat(18) }, app.device);
  expect(lines.length).toBeGreaterThan(1);
  expect([layout.strip, pileArea(layout, WASTE)].filter((area) => overlap(area, textArea))).toEqual([]);
});

it('the badge on the pack counts extra passes apart', () => {
  expect([1, 2, 3, 5].map((pass) => passBadge(pass, 2))).toEqual(['1/2', '2/2', '2+1', '2+3']);
});
