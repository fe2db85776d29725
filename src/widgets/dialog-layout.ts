import { GLYPH_HEIGHT, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { clamp, type Rect, rect, SCREEN } from '../gfx/geometry';
import type { Button, Dialog, ListPart, PagePart, Part } from './dialog';
import { labelWidth, wrapText } from './text';

const MARGIN = 20;
const TOP_MARGIN = 32;
const BOTTOM_MARGIN = 18;
const GAP = 10;
const TALLEST = 436;
const PAGE_ROWS = 21;
export const TEXT_INSET = 4;

/** Where the rows of a list or a page lie. */
export interface Scroller {
  readonly rows: Rect;
  readonly rowHeight: number;
  readonly visible: number;
  readonly total: number;
  readonly bar: Rect | undefined;
}

export interface PlacedPart {
  readonly part: Part;
  readonly area: Rect;
  /** The wrapped text, for a text or a page. */
  readonly lines: readonly string[];
  readonly scroller: Scroller | undefined;
}

export interface DialogLayout {
  readonly panel: Rect;
  readonly parts: readonly PlacedPart[];
  readonly buttons: readonly { readonly button: Button; readonly area: Rect }[];
}

const sizesFor = (touchLayout: boolean) =>
  touchLayout ? { button: 44, row: 32, bar: 32, field: 32 } : { button: 26, row: 18, bar: 16, field: 20 };

type Sizes = ReturnType<typeof sizesFor>;

function linesOf(part: Part, width: number, sizes: Sizes): string[] {
  if (part.kind === 'text') return wrapText(part.text, Math.floor(width / GLYPH_WIDTH));
  return part.kind === 'page'
    ? wrapText(part.text, Math.floor((width - sizes.bar - 2 * TEXT_INSET) / GLYPH_WIDTH))
    : [];
}

/** A list or a page takes the room that the other parts leave. */
function fixedHeight(part: Part, lines: readonly string[], sizes: Sizes): number {
  if (part.kind === 'text') return lines.length * GLYPH_HEIGHT;
  if (part.kind === 'picture') return part.height;
  return part.kind === 'field' ? GLYPH_HEIGHT + 4 + sizes.field : 0;
}

function layoutScroller(part: ListPart | PagePart, room: Rect, lines: readonly string[], sizes: Sizes): Scroller {
  const isList = part.kind === 'list';
  const rowHeight = isList ? sizes.row : GLYPH_HEIGHT;
  const total = isList ? part.rows.length : lines.length;
  const most = isList ? part.mostRows : Math.min(PAGE_ROWS, total);
  const visible = clamp(Math.floor(room.height / rowHeight), 1, most);
  const width = room.width - (isList && part.preview ? part.preview.width + GAP + 2 : 0);
  const barWidth = total > visible ? sizes.bar : 0;
  const rows = rect(room.x, room.y, width - barWidth, visible * rowHeight);
  const bar = barWidth > 0 ? rect(room.x + rows.width, room.y, barWidth, rows.height) : undefined;
  return { rows, rowHeight, visible, total, bar };
}

function stack(dialog: Dialog, content: Rect, sizes: Sizes): PlacedPart[] {
  const measured = dialog.parts.map((part) => {
    const lines = linesOf(part, content.width, sizes);
    return { part, lines, height: fixedHeight(part, lines, sizes) };
  });
  const spare = measured.reduce((room, { height }) => room - height - GAP, content.height);
  let { y } = content;
  return measured.map(({ part, lines, height }) => {
    const scrolls = part.kind === 'list' || part.kind === 'page';
    const scroller = scrolls ? layoutScroller(part, { ...content, y, height: spare }, lines, sizes) : undefined;
    const preview = part.kind === 'list' ? (part.preview?.height ?? 0) : 0;
    const area = rect(content.x, y, content.width, Math.max(height, preview, scroller?.rows.height ?? 0));
    y += area.height + GAP;
    return { part, area, lines, scroller };
  });
}

/** `touchLayout` is for fingers. */
export function layoutDialog(dialog: Dialog, touchLayout: boolean): DialogLayout {
  const sizes = sizesFor(touchLayout);
  const widths = dialog.buttons.map(({ label }) => Math.max(88, labelWidth(label) + 24));
  const rowWidth = widths.reduce((sum, width) => sum + width + GAP, -GAP);
  const width = Math.max(dialog.columns * GLYPH_WIDTH, rowWidth, textWidth(dialog.title) + 32);
  const left = (SCREEN.width - width) >> 1;
  const frame = TOP_MARGIN + 2 + sizes.button + BOTTOM_MARGIN;
  const last = stack(dialog, rect(left, 0, width, TALLEST - frame), sizes).at(-1)?.area;
  const height = frame + (last ? last.y + last.height + GAP : 0);
  const room = SCREEN.height - height;
  // A phone's keyboard covers the lower half of the screen.
  const isTyped = touchLayout && dialog.parts.some((part) => part.kind === 'field');
  const top = dialog.low ? Math.max(room >> 1, room - 44) : Math.min(isTyped ? 22 : room, room >> 1);
  let x = (SCREEN.width - rowWidth) >> 1;
  return {
    panel: rect(left - MARGIN, top, width + 2 * MARGIN, height),
    parts: stack(dialog, rect(left, top + TOP_MARGIN, width, TALLEST - frame), sizes),
    buttons: dialog.buttons.map((button, index) => {
      const area = rect(x, top + height - BOTTOM_MARGIN - sizes.button, widths[index] ?? 0, sizes.button);
      x += area.width + GAP;
      return { button, area };
    }),
  };
}

export const topRow = (part: ListPart | PagePart, { total, visible }: Scroller): number =>
  clamp(part.top, 0, Math.max(0, total - visible));

export const rowArea = (scroller: Scroller, top: number, row: number): Rect => ({
  ...scroller.rows,
  y: scroller.rows.y + (row - top) * scroller.rowHeight,
  height: scroller.rowHeight,
});

export const fieldBox = (area: Rect): Rect =>
  rect(area.x, area.y + GLYPH_HEIGHT + 4, area.width, area.height - GLYPH_HEIGHT - 4);
