import { type Font, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { clamp, type Rect, rect } from '../gfx/geometry';
import type { ScreenStyle } from './screen-style';
import { messageRows } from './status-line';
import { fontFor, labelWidth } from './text';

export interface MenuItem {
  readonly id: string;
  readonly label: string;
  readonly shortcut: string | undefined;
  readonly enabled: boolean;
  readonly mark: { readonly kind: 'checkbox' | 'radio'; readonly on: boolean } | undefined;
  /** A groove goes above it. */
  readonly startsGroup: boolean;
}

export interface Menu {
  readonly label: string;
  readonly items: readonly MenuItem[];
}

export const GROOVE_HEIGHT = 6;
const ROW_HEIGHT = 19;
const BORDER = 4;
const TAB_HEIGHT = 58;
const SHEET_ROW = { least: 54, most: 70 };
/** A sheet's rows are never higher than if it had this many. */
const LEAST_SHEET_ROWS = 6;

export const barHeight = (touchLayout: boolean): number => fontFor(touchLayout).height + 3;

/** Where the labels of a menu start: after the column of marks, `(•)` and `[X]`, if it has any. */
export const indentOf = (items: readonly MenuItem[], font: Font): number =>
  items.some(({ mark }) => mark) ? 2 * GLYPH_WIDTH + 3 * font.width : 2 * GLYPH_WIDTH;

export function titleAreas(labels: readonly string[], touchLayout: boolean): Rect[] {
  let x = GLYPH_WIDTH / 2;
  return labels.map((label) => {
    const area = rect(x, 0, labelWidth(label, fontFor(touchLayout)) + 2 * GLYPH_WIDTH, barHeight(touchLayout) - 1);
    x += area.width;
    return area;
  });
}

export interface MenuLayout {
  readonly font: Font;
  /** Where each menu's title is while this one is open. */
  readonly titles: readonly Rect[];
  readonly panel: Rect;
  readonly rows: readonly Rect[];
}

/** For fingers: the titles become tabs, over tall rows that span the screen, in two columns where one will not do. */
function layoutSheet(menus: readonly Menu[], items: readonly MenuItem[], screen: Rect): MenuLayout {
  const tab = Math.floor(screen.width / menus.length);
  // The longest help must fit below it.
  const room = screen.height - TAB_HEIGHT - 2 * BORDER - messageRows(screen) * fontFor(true).height - 12;
  const columns = items.length * SHEET_ROW.least > room ? 2 : 1;
  const perColumn = Math.ceil(items.length / columns);
  const width = (screen.width - 2 * BORDER) / columns;
  const height = Math.min(SHEET_ROW.most, Math.floor(room / Math.max(LEAST_SHEET_ROWS, perColumn)));
  return {
    font: fontFor(true),
    titles: menus.map((_, index) => rect(index * tab, 0, tab, TAB_HEIGHT)),
    panel: rect(0, TAB_HEIGHT, screen.width, perColumn * height + 2 * BORDER),
    rows: items.map((_, row) =>
      rect(
        BORDER + Math.floor(row / perColumn) * width,
        TAB_HEIGHT + BORDER + (row % perColumn) * height,
        width,
        height,
      ),
    ),
  };
}

export function layoutMenu(menus: readonly Menu[], index: number, { screen, touchLayout }: ScreenStyle): MenuLayout {
  const items = menus[index]?.items ?? [];
  if (touchLayout) return layoutSheet(menus, items, screen);
  const widthOf = ({ label, shortcut }: MenuItem): number =>
    indentOf(items, fontFor(false)) + labelWidth(label) + (shortcut ? textWidth(`  ${shortcut}`) : 0) + GLYPH_WIDTH;
  const width = Math.max(140, ...items.map(widthOf));
  const titles = titleAreas(
    menus.map(({ label }) => label),
    false,
  );
  const left = clamp(titles[index]?.x ?? 0, 0, screen.width - width - 2 * BORDER);
  const top = barHeight(false) - 1;
  let y = top + BORDER;
  const rows = items.map((item, row) => {
    if (item.startsGroup && row > 0) y += GROOVE_HEIGHT;
    y += ROW_HEIGHT;
    return rect(left + BORDER, y - ROW_HEIGHT, width, ROW_HEIGHT);
  });
  return { font: fontFor(false), titles, panel: rect(left, top, width + 2 * BORDER, y + BORDER - top), rows };
}
