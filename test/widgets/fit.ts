import { expect } from 'vitest';
import { textWidth } from '../../src/gfx/font';
import { intersect, isUpright } from '../../src/gfx/geometry';
import { choiceArrows, layoutDialog } from '../../src/widgets/dialog-layout';
import { TEXT_INSET } from '../../src/widgets/dialog-parts';
import { hotLetter, labelWidth } from '../../src/widgets/text';

/** The dialog is on the screen, nothing in it overlaps, and all its text is in view or can be scrolled to. */
export function expectToFit(dialog, style) {
  const { font, panel, parts, buttons } = layoutDialog(dialog, style);
  expect(intersect(panel, style.screen), dialog.title).toEqual(panel);
  const areas = [...parts, ...buttons].map(({ area }) => area).filter(({ height }) => height > 0);
  for (const [index, area] of areas.entries()) {
    expect(intersect(area, panel), dialog.title).toEqual(area);
    const overlaps = areas.slice(0, index).map((other) => intersect(area, other));
    expect(overlaps.filter(({ width, height }) => width * height > 0)).toEqual([]);
  }
  for (const { button, area } of buttons) expect(labelWidth(button.label, font)).toBeLessThan(area.width);
  for (const { part, area, lines, scroller, font: partFont } of parts) {
    const isChoice = part.kind === 'choice';
    const inside = isChoice ? area.width - 2 * choiceArrows(area, font)[0].width : area.width;
    const room = scroller ? scroller.rows.width - 2 * TEXT_INSET : inside;
    const shown = isChoice ? [part.label, ...part.values] : lines.flatMap((line) => line.split('\n'));
    expect(
      shown.filter((line) => textWidth(line, partFont) > room),
      dialog.title,
    ).toEqual([]);
    if (!scroller) expect(lines.length * font.height).toBeLessThanOrEqual(area.height);
    else expect(scroller.bar !== undefined).toBe(scroller.total > scroller.visible);
  }
}

export function expectOwnHotLetters(labels: string[], language: string) {
  const letters = labels.map(hotLetter);
  expect([...new Set(letters)], labels.join()).toEqual(letters);
  for (const letter of letters) expect(letter).toMatch(language === 'ru' ? /^[а-я\d]$/ : /^[a-z\d]$/);
}

/** At 390x664, which is what a browser leaves of a common phone. */
export const inCssPixels = (pixels: number): number => (pixels * 390) / 480;

/** All that can be pressed or read is on the screen, a dialog fits, and on an upright phone its controls fit a finger. */
export function expectScreenToFit(shell) {
  const { device, layers, options } = shell.app;
  const nodes = shell.nodes().filter(({ area }) => area.width * area.height > 0);
  const isOff = ({ area: { x, y, width, height } }) =>
    x < 0 || y < 0 || x + width > device.screen.width || y + height > device.screen.height;
  expect(nodes.filter(isOff)).toEqual([]);
  const dialog = layers.top.open?.dialog;
  if (dialog) {
    expectToFit(dialog, device);
    expectOwnHotLetters(
      dialog.buttons.map(({ label }) => label),
      options.language,
    );
  }
  if (!device.touchLayout || !isUpright(device.screen)) return;
  const controls = nodes
    .filter(({ role }) => role === 'dialog' || role === 'menu')
    .flatMap(({ children }) => shell.nodes(children));
  const isSmall = ({ role, area }) =>
    /^(button|menuitem|option|slider|textbox)/.test(role) &&
    area.height > 0 &&
    inCssPixels(Math.min(area.width, area.height)) < 40;
  expect(controls.filter(isSmall)).toEqual([]);
}
