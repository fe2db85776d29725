import { expect } from 'vitest';
import { textWidth } from '../../src/gfx/font';
import { intersect } from '../../src/gfx/geometry';
import { choiceArrows, layoutDialog } from '../../src/widgets/dialog-layout';
import { TEXT_INSET } from '../../src/widgets/dialog-parts';
import { labelWidth } from '../../src/widgets/text';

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
  for (const { part, area, lines, scroller } of parts) {
    const isChoice = part.kind === 'choice';
    const inside = isChoice ? area.width - 2 * choiceArrows(area, font)[0].width : area.width;
    const room = scroller ? scroller.rows.width - 2 * TEXT_INSET : inside;
    const shown = isChoice ? [part.label, ...part.values] : lines.flatMap((line) => line.split('\n'));
    expect(
      shown.filter((line) => textWidth(line, font) > room),
      dialog.title,
    ).toEqual([]);
    if (!scroller) expect(lines.length * font.height).toBeLessThanOrEqual(area.height);
    else expect(scroller.bar !== undefined).toBe(scroller.total > scroller.visible);
  }
}
