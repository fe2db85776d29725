import { type Font, LARGE_FONT, SMALL_FONT } from '../gfx/font';
import { clamp, isUpright } from '../gfx/geometry';
import type { ListPart, Part } from './dialog';
import type { ScreenStyle } from './screen-style';
import { lengthOf, tableLines, wrapEvenly, wrapText, wrapWithin } from './text';

// How high each part of a dialog is, and how the parts share too little room.

export const TEXT_INSET = 4;
const PAGE_ROWS = 21;
const LEAST_TEXT_ROWS = 3;
const LEAST_LIST_ROWS = 2;
const MOST_LINES_IN_ROW = 3;
/** A preview gives way rather than leave its list fewer columns. */
const LEAST_LIST_COLUMNS = 22;

export interface Sizes {
  readonly font: Font;
  readonly gap: number;
  readonly button: number;
  readonly row: number;
  readonly bar: number;
  readonly field: number;
  /** The height of a grid's cell. */
  readonly cell: number;
  readonly leastButtonWidth: number;
  /** Only 36 characters fit across: choices stand one under another, buttons fill their rows, and tables are in small type. */
  readonly isNarrow: boolean;
}

const MOUSE_SIZES: Sizes = {
  font: SMALL_FONT,
  gap: 10,
  button: 26,
  row: 18,
  bar: 16,
  field: 20,
  cell: 30,
  leastButtonWidth: 88,
  isNarrow: false,
};
const TOUCH_SIZES: Sizes = {
  font: LARGE_FONT,
  gap: 8,
  button: 56,
  row: 52,
  bar: 36,
  field: 40,
  cell: 38,
  leastButtonWidth: 132,
  isNarrow: false,
};
/** On a common phone, 50 pixels are 40 of the browser's. */
const UPRIGHT_TOUCH_SIZES: Sizes = { ...TOUCH_SIZES, field: 50, cell: 50, leastButtonWidth: 84, isNarrow: true };

export function sizesFor({ screen, touchLayout }: ScreenStyle): Sizes {
  if (!touchLayout) return MOUSE_SIZES;
  return isUpright(screen) ? UPRIGHT_TOUCH_SIZES : TOUCH_SIZES;
}

/** Its lines are as far apart as those of any other part. */
export const fontOf = ({ kind }: Part, sizes: Sizes): Font =>
  kind === 'table' && sizes.isNarrow ? SMALL_FONT : sizes.font;

export interface FittedPart {
  readonly part: Part;
  /** The wrapped text. For a list, each row's lines, with line breaks between them. */
  readonly lines: readonly string[];
  /** The height of one of `lines`. */
  readonly rowHeight: number;
  readonly least: number;
  readonly hasBar: boolean;
  /** For a list, the width that its preview takes, if it has room for it. */
  readonly previewWidth: number;
  height: number;
}

/** What a part has had to accept. */
interface Concessions {
  hasBar: boolean;
  hasNoPicture: boolean;
}

/** Padding lines a row up with its neighbours, which is of no use once it wraps. */
const rowLines = (text: string, columns: number): string[] =>
  lengthOf(text.trimEnd()) <= columns && !text.includes('\n')
    ? [text.trimEnd()]
    : wrapWithin(text.trimEnd().replace(/(\S) {3,}/g, '$1  '), columns, MOST_LINES_IN_ROW);

function measureList(part: ListPart, width: number, sizes: Sizes, { hasBar, hasNoPicture }: Concessions): FittedPart {
  const { font, gap, bar, row } = sizes;
  const columnsIn = (room: number): number => Math.floor((room - (hasBar ? bar : 0) - 2 * TEXT_INSET) / font.width);
  const wanted = part.preview && !hasNoPicture ? part.preview.width + gap + 2 : 0;
  const previewWidth = columnsIn(width - wanted) >= LEAST_LIST_COLUMNS ? wanted : 0;
  const rows = part.rows.map(({ text }) => rowLines(text, columnsIn(width - previewWidth)));
  const rowHeight = Math.max(row, rows.reduce((most, lines) => Math.max(most, lines.length), 1) * font.height + 2);
  const heightOf = (count: number): number =>
    Math.max(Math.max(1, count) * rowHeight, previewWidth > 0 ? (part.preview?.height ?? 0) : 0);
  const [height, least] = [heightOf(part.mostRows), heightOf(Math.min(part.mostRows, LEAST_LIST_ROWS))];
  return { part, lines: rows.map((lines) => lines.join('\n')), rowHeight, height, least, hasBar, previewWidth };
}

function measure(part: Part, width: number, sizes: Sizes, concessions: Concessions): FittedPart {
  if (part.kind === 'list') return measureList(part, width, sizes, concessions);
  const { font } = sizes;
  const { hasBar, hasNoPicture } = concessions;
  const sized = (height: number, least = height, lines: string[] = []): FittedPart => {
    return { part, lines, rowHeight: font.height, height, least, hasBar, previewWidth: 0 };
  };
  if (part.kind === 'picture') return hasNoPicture ? sized(0) : sized(part.height, part.leastHeight);
  if (part.kind === 'grid') {
    const height = font.height + part.rows * sizes.cell;
    // It can give up the room of one line of text.
    return sized(height, height - font.height);
  }
  if (part.kind === 'choice') return sized(2 * font.height + 6);
  const margin = (hasBar ? sizes.bar : 0) + (hasBar || part.kind === 'page' ? 2 * TEXT_INSET : 0);
  const columns = Math.floor((width - margin) / fontOf(part, sizes).width);
  if (part.kind === 'field') {
    const lines = wrapText(part.label, columns);
    const height = lines.length * font.height + 4 + sizes.field;
    return sized(height, height, lines);
  }
  const lines =
    part.kind === 'table'
      ? tableLines(part.rows, columns)
      : (part.kind === 'text' && part.centred ? wrapEvenly : wrapText)(part.text, columns);
  const rows = part.kind === 'page' ? Math.min(PAGE_ROWS, lines.length) : lines.length;
  return sized(rows * font.height, Math.min(rows, LEAST_TEXT_ROWS) * font.height, lines);
}

const followsChoice = (parts: readonly Part[], index: number): boolean =>
  parts[index]?.kind === 'choice' && parts[index - 1]?.kind === 'choice';

/** Returns whether this part is the second of two choices that stand side by side. */
export function sharesRow(parts: readonly Part[], index: number, sizes: Sizes): boolean {
  return !sizes.isNarrow && followsChoice(parts, index) && !sharesRow(parts, index - 1, sizes);
}

/** Choices that cannot stand side by side close up instead. */
export const gapAfter = (parts: readonly Part[], index: number, sizes: Sizes): number =>
  sizes.isNarrow && followsChoice(parts, index + 1) ? 0 : sizes.gap;

const SHRINK_ORDER: readonly Part['kind'][] = ['picture', 'list', 'page', 'text', 'table'];

/** Shrinks parts by whole rows. Returns by how much they are still too high. */
function shrink(fitted: readonly FittedPart[], room: number, sizes: Sizes): number {
  const parts = fitted.map(({ part }) => part);
  const stacked = fitted.filter(({ height }, index) => height > 0 && !sharesRow(parts, index, sizes));
  let excess = stacked.reduce((sum, each) => sum + each.height + gapAfter(parts, fitted.indexOf(each), sizes), -room);
  const rank = ({ part }: FittedPart): number => SHRINK_ORDER.indexOf(part.kind);
  for (const each of stacked.sort((a, b) => rank(a) - rank(b) || b.height - a.height)) {
    const unit = each.part.kind === 'picture' ? 1 : each.rowHeight;
    const cut = clamp(Math.ceil(excess / unit) * unit, 0, each.height - each.least);
    each.height -= cut;
    excess -= cut;
  }
  return excess;
}

const overflows = ({ lines, rowHeight, height }: FittedPart): boolean => lines.length * rowHeight > height;

const pictureHeight = ({ part, height, previewWidth }: FittedPart): number =>
  part.kind === 'picture' || previewWidth > 0 ? height : 0;

/** Lists and pages shrink first, then text scrolls, and at last pictures give way, the highest first. */
export function fitParts(parts: readonly Part[], width: number, room: number, sizes: Sizes): FittedPart[] {
  const concessions = parts.map((): Concessions => ({ hasBar: false, hasNoPicture: false }));
  for (;;) {
    const fitted = parts.map((part, index) => measure(part, width, sizes, concessions[index] as Concessions));
    const excess = shrink(fitted, room, sizes);
    const pictures = fitted.map(pictureHeight);
    const highest = Math.max(...pictures);
    const dropped = excess > 0 && highest > 0 ? concessions[pictures.indexOf(highest)] : undefined;
    const barred = concessions[fitted.findIndex((each) => overflows(each) && !each.hasBar)];
    if (dropped) {
      dropped.hasNoPicture = true;
      for (const each of concessions) each.hasBar = false;
    } else if (barred) barred.hasBar = true;
    else return fitted;
  }
}
