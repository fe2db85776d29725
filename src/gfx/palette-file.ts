export type Rgb = readonly [number, number, number];
export type Palette = readonly Rgb[];

const ENTRY_COUNT = 16;
const ENTRY = /^\s*(\d+)\s+(\d+)\s+(\d+)(\s|$)/;
const NOT_AN_ENTRY = /^(Name:|Columns:|#|\s*$)/;

/** Reads GIMP's .gpl format. */
export function readPaletteFile(fileName: string, text: string): Palette {
  const [header, ...lines] = text.split(/\r?\n/);
  if (header !== 'GIMP Palette') throw new Error(`${fileName}, line 1: expected "GIMP Palette"`);
  const palette: Rgb[] = [];
  lines.forEach((line, index) => {
    if (NOT_AN_ENTRY.test(line)) return;
    const match = ENTRY.exec(line);
    const entry: Rgb = [Number(match?.[1]), Number(match?.[2]), Number(match?.[3])];
    if (!entry.every((channel) => channel <= 255)) {
      throw new Error(`${fileName}, line ${index + 2}: expected red, green and blue, each from 0 to 255`);
    }
    palette.push(entry);
  });
  if (palette.length !== ENTRY_COUNT) throw new Error(`${fileName} has ${palette.length} entries, not ${ENTRY_COUNT}`);
  return palette;
}
