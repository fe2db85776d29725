import { drawText, GLYPH_WIDTH, textWidth } from '../gfx/font';
import type { Surface } from '../gfx/surface';
import type { Key } from '../input/keys';

// In a label, `&` stands before the hot letter. Text from users never goes through these, so it has no markup.

export const plainLabel = (label: string): string => label.replace('&', '');

export const hotLetter = (label: string): string | undefined => /&(.)/.exec(label)?.[1]?.toLowerCase();

export const labelWidth = (label: string): number => textWidth(plainLabel(label));

export function isHotKey(label: string, key: Key): boolean {
  const letter = hotLetter(label);
  return letter === key.latin || letter === key.cyrillic;
}

export function drawLabel(surface: Surface, label: string, x: number, y: number, ink: number, hotInk: number): void {
  const hot = label.indexOf('&');
  drawText(surface, plainLabel(label), x, y, ink);
  if (hot < 0) return;
  const left = x + hot * GLYPH_WIDTH;
  drawText(surface, label.charAt(hot + 1), left, y, hotInk);
  // Underlined too, as a monochrome palette has no colour to spare.
  drawText(surface, '_', left, y, hotInk);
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
  const indent = paragraph.startsWith('• ') ? '  ' : '';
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
