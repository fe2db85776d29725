import { Colour } from '../gfx/colours';
import { drawText, GLYPH_WIDTH, SMALL_FONT, textWidth } from '../gfx/font';
import { rect, SCREEN } from '../gfx/geometry';
import { fill, type Surface } from '../gfx/surface';
import { inksFor, paintGroove, paintPanel, textTop } from './chrome';
import type { MenuState } from './menu-input';
import { BAR_HEIGHT, GROOVE_HEIGHT, ITEM_INDENT, layoutMenu, type Menu, titleAreas } from './menu-layout';
import { drawLabel } from './text';

export function paintMenuBar(
  surface: Surface,
  labels: readonly string[],
  lit: number | undefined,
  title: string,
): void {
  fill(surface, rect(0, 0, SCREEN.width, BAR_HEIGHT), Colour.silver);
  fill(surface, rect(0, 0, SCREEN.width, 1), Colour.white);
  fill(surface, rect(0, BAR_HEIGHT - 1, SCREEN.width, 1), Colour.black);
  titleAreas(labels).forEach((area, index) => {
    if (index === lit) fill(surface, area, Colour.navy);
    drawLabel(
      surface,
      labels[index] ?? '',
      area.x + GLYPH_WIDTH,
      textTop(area),
      inksFor(index === lit, false),
      SMALL_FONT,
    );
  });
  drawText(surface, title, SCREEN.width - GLYPH_WIDTH - textWidth(title), 1, Colour.navy);
}

export function paintMenu(surface: Surface, menus: readonly Menu[], state: MenuState, touchLayout: boolean): void {
  const { panel, rows } = layoutMenu(menus, state.menu, touchLayout);
  paintPanel(surface, panel);
  rows.forEach((row, index) => {
    const item = menus[state.menu]?.items[index];
    if (!item) return;
    const isFirstOfColumn = row.y === rows[0]?.y;
    if (item.startsGroup && !isFirstOfColumn) {
      paintGroove(surface, row.x + 2, row.y - (touchLayout ? 1 : GROOVE_HEIGHT / 2 + 1), row.width - 4);
    }
    if (row.x !== rows[0]?.x) fill(surface, { ...row, width: 1 }, Colour.slate);
    const selected = index === state.item;
    if (selected) fill(surface, row, Colour.navy);
    const [ink, hotInk] = inksFor(selected, !item.enabled);
    const y = textTop(row);
    if (item.mark?.on) drawText(surface, item.mark.kind === 'radio' ? '•' : '√', row.x + GLYPH_WIDTH, y, ink);
    drawLabel(surface, item.label, row.x + ITEM_INDENT, y, [ink, hotInk], SMALL_FONT);
    if (item.shortcut && !touchLayout) {
      drawText(surface, item.shortcut, row.x + row.width - GLYPH_WIDTH - textWidth(item.shortcut), y, ink);
    }
  });
}
