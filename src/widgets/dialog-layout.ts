import { type Font, textWidth } from '../gfx/font';
import { clamp, type Rect, rect } from '../gfx/geometry';
import type { Button, Dialog, Part, ScrollingPart } from './dialog';
import { type FittedPart, fitParts, fontOf, gapAfter, type Sizes, sharesRow, sizesFor } from './dialog-parts';
import type { ScreenStyle } from './screen-style';
import { labelWidth } from './text';

export { TEXT_INSET } from './dialog-parts';

const MARGIN = 20;
const BOTTOM_MARGIN = 18;
const DOCKED_MARGIN = 9;
/** For a mouse, a dialog leaves the menu bar and the status line in view. */
const BARS_HEIGHT = 44;

/** Where the rows of a list, a page or a text that scrolls lie. */
export interface Scroller {
  readonly rows: Rect;
  readonly rowHeight: number;
  readonly visible: number;
  readonly total: number;
  readonly bar: Rect | undefined;
}

export interface PlacedPart {
  readonly part: Part;
  readonly font: Font;
  /** It has no height if the part is a picture that has given way. */
  readonly area: Rect;
  /** The wrapped text. For a list, each row's lines, with line breaks between them. */
  readonly lines: readonly string[];
  readonly scroller: Scroller | undefined;
  readonly preview: Rect | undefined;
}

interface PlacedButton {
  readonly button: Button;
  readonly area: Rect;
}

export interface DialogLayout {
  readonly font: Font;
  readonly panel: Rect;
  readonly parts: readonly PlacedPart[];
  readonly buttons: readonly PlacedButton[];
}

function place(fitted: FittedPart, area: Rect, sizes: Sizes): PlacedPart {
  const { part, lines, rowHeight, hasBar, previewWidth } = fitted;
  const font = fontOf(part, sizes);
  if (!hasBar && part.kind !== 'list' && part.kind !== 'page') {
    return { part, font, area, lines, scroller: undefined, preview: undefined };
  }
  const visible = Math.floor(area.height / rowHeight);
  const barWidth = lines.length > visible ? sizes.bar : 0;
  const rows = rect(area.x, area.y, area.width - previewWidth - barWidth, visible * rowHeight);
  const bar = barWidth > 0 ? rect(area.x + rows.width, area.y, barWidth, rows.height) : undefined;
  const size = part.kind === 'list' && previewWidth > 0 ? part.preview : undefined;
  const preview = size && rect(area.x + area.width - size.width, area.y, size.width, size.height);
  return { part, font, area, lines, scroller: { rows, rowHeight, visible, total: lines.length, bar }, preview };
}

/** Returns the parts, one under another, and the row below the last. */
function stack(fitted: readonly FittedPart[], content: Omit<Rect, 'height'>, sizes: Sizes): [PlacedPart[], number] {
  const parts = fitted.map(({ part }) => part);
  const half = (content.width - sizes.gap) >> 1;
  let { y } = content;
  const placed = fitted.map((each, index) => {
    const { height } = each;
    if (sharesRow(parts, index, sizes)) {
      return place(each, rect(content.x + content.width - half, y - height - sizes.gap, half, height), sizes);
    }
    const area = rect(content.x, y, sharesRow(parts, index + 1, sizes) ? half : content.width, height);
    if (height > 0) y += height + gapAfter(parts, index, sizes);
    return place(each, area, sizes);
  });
  return [placed, y];
}

const buttonWidth = ({ label }: Button, { font, leastButtonWidth }: Sizes): number =>
  Math.max(leastButtonWidth, labelWidth(label, font) + 24);

const rowWidth = (row: readonly Button[], sizes: Sizes): number =>
  row.reduce((sum, button) => sum + buttonWidth(button, sizes) + sizes.gap, -sizes.gap);

/** As few rows as will hold them, with about as many in each. */
function buttonRows(buttons: readonly Button[], widest: number, sizes: Sizes): Button[][] {
  for (let count = 1; ; count++) {
    const edge = (row: number): number => Math.ceil((row * buttons.length) / count);
    const rows = Array.from({ length: count }, (_, row) => buttons.slice(edge(row), edge(row + 1)));
    if (count >= buttons.length || rows.every((row) => rowWidth(row, sizes) <= widest)) return rows;
  }
}

/** One row is centred. Several are stretched to one width, so that they make a block. */
function placeButtons(
  rows: readonly (readonly Button[])[],
  content: Omit<Rect, 'height'>,
  sizes: Sizes,
): PlacedButton[] {
  const width = sizes.isNarrow ? content.width : Math.max(...rows.map((row) => rowWidth(row, sizes)));
  return rows.flatMap((row, index) => {
    const y = content.y + index * (sizes.button + sizes.gap);
    const even = Math.floor((width + sizes.gap) / row.length) - sizes.gap;
    const isEven = (rows.length > 1 || sizes.isNarrow) && row.every((button) => buttonWidth(button, sizes) <= even);
    const stretch = Math.floor((width - rowWidth(row, sizes)) / row.length);
    let x = content.x + ((content.width - width) >> 1);
    return row.map((button) => {
      const area = rect(x, y, isEven ? even : buttonWidth(button, sizes) + stretch, sizes.button);
      x += area.width + sizes.gap;
      return { button, area };
    });
  });
}

export const widestContent = ({ screen }: ScreenStyle): number => screen.width - 2 * MARGIN;

/** Any dialog is fitted to the screen. */
export function layoutDialog(dialog: Dialog, style: ScreenStyle): DialogLayout {
  const { screen, touchLayout } = style;
  const sizes = sizesFor(style);
  const { font, gap } = sizes;
  const widest = widestContent(style);
  const rows = buttonRows(dialog.buttons, widest, sizes);
  const widths = [dialog.columns * font.width, textWidth(dialog.title, font) + 4 * font.width];
  const width = Math.min(widest, Math.max(...widths, ...rows.map((row) => rowWidth(row, sizes))));
  const x = (screen.width - width) >> 1;
  const [head, margin] = dialog.docked ? [DOCKED_MARGIN, DOCKED_MARGIN] : [font.height + 16, BOTTOM_MARGIN];
  const foot = 2 + rows.length * (sizes.button + gap) - gap + margin;
  const fitted = fitParts(dialog.parts, width, screen.height - (touchLayout ? 0 : BARS_HEIGHT) - head - foot, sizes);
  const height = stack(fitted, { x, y: head, width }, sizes)[1] + foot;
  const room = screen.height - height;
  // A phone's keyboard covers the lower half of the screen.
  const isTyped = touchLayout && dialog.parts.some((part) => part.kind === 'field');
  const floating = dialog.low ? Math.max(room >> 1, room - 44) : Math.min(isTyped ? 4 : room, room >> 1);
  const top = dialog.docked ? room : floating;
  const [parts, bottom] = stack(fitted, { x, y: top + head, width }, sizes);
  const panel = rect(x - MARGIN, top, width + 2 * MARGIN, height);
  return { font, panel, parts, buttons: placeButtons(rows, { x, y: bottom + 2, width }, sizes) };
}

export const topRow = (part: ScrollingPart, { total, visible }: Scroller): number =>
  clamp(part.top ?? 0, 0, Math.max(0, total - visible));

export const rowArea = (scroller: Scroller, top: number, row: number): Rect => ({
  ...scroller.rows,
  y: scroller.rows.y + (row - top) * scroller.rowHeight,
  height: scroller.rowHeight,
});

/** The box under a field's label. */
export function fieldBox({ area, lines }: PlacedPart, font: Font): Rect {
  const label = lines.length * font.height + 4;
  return rect(area.x, area.y + label, area.width, area.height - label);
}

/** The buttons at the two ends of a choice. */
export function choiceArrows({ x, y, width, height }: Rect, font: Font): [Rect, Rect] {
  const arrow = 3 * font.width;
  return [rect(x, y, arrow, height), rect(x + width - arrow, y, arrow, height)];
}
