import { drawText, type Font, LARGE_FONT, SMALL_FONT, textWidth } from '../gfx/font';
import type { Surface } from '../gfx/surface';
import type { Key } from '../input/keys';

export const fontFor = (touchLayout: boolean): Font => (touchLayout ? LARGE_FONT : SMALL_FONT);

// In a label, `&` stands before the hot letter. Text from users never goes through these, so it has no markup.

export const plainLabel = (label: string): string => label.replace('&', '');

export const hotLetter = (label: string): string | undefined => /&(.)/.exec(label)?.[1]?.toLowerCase();

export const labelWidth = (label: string, font: Font = SMALL_FONT): number => textWidth(plainLabel(label), font);

export function isHotKey(label: string, key: Key): boolean {
  const letter = hotLetter(label);
  return letter === key.latin || letter === key.cyrillic;
}

/** The colours of a label and of its hot letter. */
export type LabelInks = readonly [number, number];

export function drawLabel(
  surface: Surface,
  label: string,
  x: number,
  y: number,
  [ink, hotInk]: LabelInks,
  font: Font,
): void {
  const hot = label.indexOf('&');
  drawText(surface, plainLabel(label), x, y, ink, font);
  if (hot < 0) return;
  const left = x + hot * font.width;
  drawText(surface, label.charAt(hot + 1), left, y, hotInk, font);
  // Underlined too, as a monochrome palette has no colour to spare.
  drawText(surface, '_', left, y, hotInk, font);
}

export const lengthOf = (text: string): number => [...text].length;

/** Exactly `columns` characters: padded, or cut with an ellipsis. */
export function fitText(text: string, columns: number): string {
  const characters = [...text];
  if (characters.length > columns) return `${characters.slice(0, columns - 1).join('')}…`;
  return text + ' '.repeat(columns - characters.length);
}

function wrapParagraph(paragraph: string, columns: number): string[] {
  if (lengthOf(paragraph) <= columns) return [paragraph];
  // Text hangs under its first line after a bullet, or after a short term and a gap.
  const hang = /^(• |\S.{0,10}? {2,})/.exec(paragraph)?.[0].length ?? 0;
  const indent = ' '.repeat(hang < columns / 2 ? hang : 0);
  const lines: string[] = [];
  let rest = [...paragraph];
  while (rest.length > columns) {
    const space = rest.lastIndexOf(' ', columns);
    const breaksAtSpace = space > indent.length;
    lines.push(rest.slice(0, breaksAtSpace ? space : columns).join(''));
    rest = [...indent, ...rest.slice(breaksAtSpace ? space + 1 : columns)];
  }
  return [...lines, rest.join('')];
}

export const wrapText = (text: string, columns: number): string[] =>
  text.split('\n').flatMap((paragraph) => wrapParagraph(paragraph, columns));

/** For centred text: as many lines as `wrapText` gives, but broken between sentences, or else to about one length. */
export const wrapEvenly = (text: string, columns: number): string[] =>
  text.split('\n').flatMap((paragraph) => {
    const lines = wrapParagraph(paragraph, columns);
    if (lines.length === 1) return lines;
    const bySentence = paragraph.match(new RegExp(`\\S.{0,${columns - 2}}[.!?…](?= |$)`, 'gu')) ?? [];
    if (bySentence.length === lines.length && bySentence.join(' ') === paragraph) return bySentence;
    const longestWord = paragraph.split(' ').reduce((most, word) => Math.max(most, lengthOf(word)), 0);
    for (let width = Math.max(longestWord, Math.floor(lengthOf(paragraph) / lines.length)); width < columns; width++) {
      const even = wrapParagraph(paragraph, width);
      if (even.length === lines.length) return even;
    }
    return lines;
  });

/** Wrapped to no more than `most` lines, with an ellipsis if that is not all. */
export function wrapWithin(text: string, columns: number, most: number): string[] {
  const lines = wrapText(text, columns);
  return lines.length <= most
    ? lines
    : [...lines.slice(0, most - 1), fitText(lines.slice(most - 1).join(' '), columns)];
}

/** Narrows the column that can best spare it until all fit: first without breaking a word, then with. */
function columnWidths(rows: readonly (readonly string[])[], columns: number): number[] {
  const widest = (lengthIn: (cell: string) => number): number[] =>
    (rows[0] ?? []).map((_, column) => Math.max(1, ...rows.map((row) => lengthIn(row[column] ?? ''))));
  const widths = widest(lengthOf);
  const words = widest((cell) => Math.max(...cell.split(' ').map(lengthOf)));
  for (let excess = widths.reduce((sum, width) => sum + width + 1, -1) - columns; excess > 0; excess--) {
    const slack = widths.map((width, column) => width - (words[column] ?? 0));
    const spare = Math.max(...slack) > 0 ? slack : widths;
    const column = spare.indexOf(Math.max(...spare));
    widths[column] = Math.max(1, (widths[column] ?? 0) - 1);
  }
  return widths;
}

/** Cells in columns: the first flush left, the others flush right. A cell that is too wide wraps. */
export function tableLines(rows: readonly (readonly string[])[], columns: number): string[] {
  const widths = columnWidths(rows, columns);
  const spare = widths.reduce((room, width) => room - width, columns);
  const gap = ' '.repeat(Math.max(1, Math.floor(spare / Math.max(1, widths.length - 1))));
  return rows.flatMap((row) => {
    const cells = widths.map((width, column) => wrapText(row[column] ?? '', width));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      widths
        .map((width, column) => {
          const text = cells[column]?.[line] ?? '';
          return column === 0 ? text.padEnd(width) : text.padStart(width);
        })
        .join(gap),
    );
  });
}
