export interface Cell {
  readonly width: number;
  readonly height: number;
}

export const SMALL_CELL: Cell = { width: 8, height: 16 };
export const LARGE_CELL: Cell = { width: 12, height: 24 };

/** One number to a row, with the leftmost pixel in the highest of the cell's bits. */
export type Glyph = Uint16Array;

function readGlyph(rows: readonly string[], place: number, width: number): Glyph {
  const left = place * (width + 1);
  return Uint16Array.from(rows, (row) => {
    let bits = 0;
    for (let x = left; x < left + width; x++) bits = (bits << 1) | (row[x] === '@' ? 1 : 0);
    return bits;
  });
}

/** Checks every grid, but leaves each glyph to be read when it is first drawn: start-up needs only a few. */
export function readFontFile(
  fileName: string,
  text: string,
  { width, height }: Cell,
): ReadonlyMap<string, () => Glyph> {
  const readers = new Map<string, () => Glyph>();
  const lines = text.split(/\r?\n/);
  const fault = (index: number, what: string): Error => new Error(`${fileName}, line ${index + 1}: ${what}`);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line === '' || line.startsWith('#')) continue;
    if (!line.startsWith('= ')) throw fault(index, 'expected "= " and the characters of a band');
    const characters = [...line.slice(2)];
    const rowPattern = new RegExp(`^[.@]{${width}}( [.@]{${width}}){${characters.length - 1}}$`);
    const rows: string[] = [];
    characters.forEach((character, place) => {
      if (readers.has(character)) throw fault(index, `"${character}" is drawn twice`);
      readers.set(character, () => readGlyph(rows, place, width));
    });
    while (rows.length < height) {
      const row = lines[++index] ?? '';
      if (!rowPattern.test(row)) {
        throw fault(index, `expected ${characters.length} groups of ${width} pixels, each "." or "@"`);
      }
      rows.push(row);
    }
  }
  return readers;
}
