import { GLYPH_WIDTH, textWidth } from '../gfx/font';
import { clamp, type Rect, rect, SCREEN } from '../gfx/geometry';
import { labelWidth } from './text';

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

export const BAR_HEIGHT = 19;
export const ITEM_INDENT = 3 * GLYPH_WIDTH;
export const GROOVE_HEIGHT = 6;
const ROW_HEIGHT = 19;
const ROOMY_ROW_HEIGHT = 46;
const ROOMY_ROWS = 9;
const BORDER = 4;

export function titleAreas(labels: readonly string[]): Rect[] {
  let x = GLYPH_WIDTH / 2;
  return labels.map((label) => {
    const area = rect(x, 0, labelWidth(label) + 2 * GLYPH_WIDTH, BAR_HEIGHT - 1);
    x += area.width;
    return area;
  });
}

export interface MenuLayout {
  readonly panel: Rect;
  readonly rows: readonly Rect[];
}

/** `touchLayout` is for fingers: tall rows, in two columns where one will not do, and no shortcuts. */
export function layoutMenu(menus: readonly Menu[], index: number, touchLayout: boolean): MenuLayout {
  const items = menus[index]?.items ?? [];
  const rightMargin = touchLayout ? ITEM_INDENT : GLYPH_WIDTH;
  const widthOf = ({ label, shortcut }: MenuItem): number =>
    ITEM_INDENT + labelWidth(label) + (shortcut && !touchLayout ? textWidth(`  ${shortcut}`) : 0) + rightMargin;
  const width = Math.max(touchLayout ? 200 : 140, ...items.map(widthOf));
  const columns = touchLayout ? Math.ceil(items.length / ROOMY_ROWS) : 1;
  const perColumn = Math.ceil(items.length / columns);
  const panelWidth = columns * width + 2 * BORDER;
  const left = clamp(titleAreas(menus.map((menu) => menu.label))[index]?.x ?? 0, 0, SCREEN.width - panelWidth);
  const top = BAR_HEIGHT - 1;
  let y = 0;
  const rows = items.map((item, row) => {
    if (row % perColumn === 0) y = top + BORDER;
    else if (item.startsGroup && !touchLayout) y += GROOVE_HEIGHT;
    const area = rect(
      left + BORDER + Math.floor(row / perColumn) * width,
      y,
      width,
      touchLayout ? ROOMY_ROW_HEIGHT : ROW_HEIGHT,
    );
    y += area.height;
    return area;
  });
  const bottom = Math.max(...rows.map((row) => row.y + row.height));
  return { panel: rect(left, top, panelWidth, bottom + BORDER - top), rows };
}
