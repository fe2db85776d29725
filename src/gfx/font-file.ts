export const GLYPH_WIDTH = 8;
export const GLYPH_HEIGHT = 16;

/** One byte to a row, with the leftmost pixel in the highest bit. */
export type Glyph = Uint8Array;

const ROW = /^[.@]{8}( [.@]{8})*$/;

function readGlyph(rows: readonly string[], place: number): Glyph {
  const left = place * (GLYPH_WIDTH + 1);
  return Uint8Array.from(rows, (row) => {
    let bits = 0;
    for (let x = left; x < left + GLYPH_WIDTH; x++) bits = (bits << 1) | (row[x] === '@' ? 1 : 0);
    return bits;
  });
}

/** Checks every grid, but leaves each glyph to be read when it is first drawn: start-up needs only a few. */
export function readFontFile(fileName: string, text: string): ReadonlyMap<string, () => Glyph> {
  const readers = new Map<string, () => Glyph>();
  const lines = text.split(/\r?\n/);
  const fault = (index: number, what: string): Error => new Error(`${fileName}, line ${index + 1}: ${what}`);
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line === '' || line.startsWith('#')) continue;
    if (!line.startsWith('= ')) throw fault(index, 'expected "= " and the characters of a band');
    const characters = [...line.slice(2)];
    const rows: string[] = [];
    characters.forEach((character, place) => {
      if (readers.has(character)) throw fault(index, `"${character}" is drawn twice`);
      readers.set(character, () => readGlyph(rows, place));
    });
    while (rows.length < GLYPH_HEIGHT) {
      const row = lines[++index] ?? '';
      if (row.length !== characters.length * (GLYPH_WIDTH + 1) - 1 || !ROW.test(row)) {
        throw fault(index, `expected ${characters.length} groups of ${GLYPH_WIDTH} pixels, each "." or "@"`);
      }
      rows.push(row);
    }
  }
  return readers;
}
