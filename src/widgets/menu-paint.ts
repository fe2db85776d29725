import { Colour } from '../gfx/colours';
import { drawText, type Font, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { type Rect, rect } from '../gfx/geometry';
import { fill, type Surface } from '../gfx/surface';
import { inksFor, paintButton, paintGroove, paintPanel, textTop } from './chrome';
import type { MenuState } from './menu-input';
import { barHeight, GROOVE_HEIGHT, indentOf, layoutMenu, type Menu, type MenuItem, titleAreas } from './menu-layout';
import type { ScreenStyle } from './screen-style';
import { drawLabel, fontFor, plainLabel, wrapText } from './text';

function paintTitle(surface: Surface, label: string, area: Rect, isLit: boolean, font: Font): void {
  if (isLit) fill(surface, area, Colour.navy);
  drawLabel(surface, label, area.x + GLYPH_WIDTH, textTop(area, font), inksFor(isLit, false), font);
}

/** The first of `captions` that fits stands at the right, and is returned. */
export function paintMenuBar(
  surface: Surface,
  labels: readonly string[],
  captions: readonly string[],
  touchLayout: boolean,
): string {
  const font = fontFor(touchLayout);
  const height = barHeight(touchLayout);
  const titles = titleAreas(labels, touchLayout);
  fill(surface, rect(0, 0, surface.width, height), Colour.silver);
  fill(surface, rect(0, 0, surface.width, 1), Colour.white);
  fill(surface, rect(0, height - 1, surface.width, 1), Colour.black);
  titles.forEach((area, index) => {
    paintTitle(surface, labels[index] ?? '', area, false, font);
  });
  const right = surface.width - GLYPH_WIDTH;
  const room = titles.reduce((left, { width }) => left - width, right - GLYPH_WIDTH);
  const caption = captions.find((each) => textWidth(each, font) <= room) ?? '';
  drawText(surface, caption, right - textWidth(caption, font), 1, Colour.navy, font);
  return caption;
}

const MARKS = { radio: { on: '(•)', off: '( )' }, checkbox: { on: '[X]', off: '[ ]' } };

/** An item's label, on two lines if its place is too narrow for one. */
export const itemLines = ({ label }: MenuItem, width: number, font: Font): string[] => {
  const columns = Math.floor(width / font.width);
  return plainLabel(label).length <= columns ? [label] : wrapText(label, columns);
};

function paintItem(surface: Surface, item: MenuItem, row: Rect, indent: number, isSelected: boolean, font: Font): void {
  const inks = inksFor(isSelected, !item.enabled);
  if (isSelected) fill(surface, row, Colour.navy);
  const mark = item.mark && MARKS[item.mark.kind][item.mark.on ? 'on' : 'off'];
  if (mark) drawText(surface, mark, row.x + GLYPH_WIDTH, textTop(row, font), inks[0], font);
  itemLines(item, row.width - indent, font).forEach((line, index, { length }) => {
    const y = textTop(row, font) + (index - (length - 1) / 2) * font.height;
    drawLabel(surface, line, row.x + indent, y, inks, font);
  });
}

/** Paints over the menu bar. */
export function paintMenu(surface: Surface, menus: readonly Menu[], state: MenuState, style: ScreenStyle): void {
  const { touchLayout } = style;
  const { font, titles, panel, rows } = layoutMenu(menus, state.menu, style);
  titles.forEach((area, index) => {
    const label = menus[index]?.label ?? '';
    if (touchLayout) paintButton(surface, area, label, { font, focused: index === state.menu });
    else paintTitle(surface, label, area, index === state.menu, font);
  });
  if (!state.dropped) return;
  paintPanel(surface, panel);
  const items = menus[state.menu]?.items ?? [];
  rows.forEach((row, index) => {
    const item = items[index] as MenuItem;
    const isFirstOfColumn = row.y === rows[0]?.y;
    if ((item.startsGroup || touchLayout) && !isFirstOfColumn) {
      paintGroove(surface, row.x + 2, row.y - (touchLayout ? 1 : GROOVE_HEIGHT / 2 + 1), row.width - 4);
    }
    if (row.x !== rows[0]?.x) fill(surface, { ...row, width: 1 }, Colour.slate);
    paintItem(surface, item, row, indentOf(items, font), index === state.item, font);
    if (item.shortcut && !touchLayout) {
      const [ink] = inksFor(index === state.item, !item.enabled);
      drawText(surface, item.shortcut, row.x + row.width - GLYPH_WIDTH - textWidth(item.shortcut), textTop(row), ink);
    }
  });
}
