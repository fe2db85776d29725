import { CLEAR, COLOUR_LETTERS } from './colours';
import { createSurface, type Surface } from './surface';

const COLOURS_BY_CODE = Int16Array.from({ length: 128 }, (_, code) => {
  const letter = String.fromCharCode(code);
  return letter === '.' ? CLEAR : COLOUR_LETTERS.indexOf(letter);
});

function parseGrid(where: string, rows: readonly string[]): Surface {
  const width = rows[0]?.length ?? 0;
  if (width === 0) throw new Error(`${where} has no rows`);
  const sprite = createSurface(width, rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width) throw new Error(`${where}, row ${y + 1}: ${row.length} pixels wide, not ${width}`);
    for (let x = 0; x < width; x++) {
      const colour = COLOURS_BY_CODE[row.charCodeAt(x)] ?? -1;
      if (colour < 0) throw new Error(`${where}, row ${y + 1}: "${row.charAt(x)}" is no colour letter`);
      sprite.pixels[y * width + x] = colour;
    }
  });
  return sprite;
}

export interface PictureFile {
  readonly names: readonly string[];
  /** Parsed on first use, so that start-up pays only for what it shows. */
  readonly picture: (name: string) => Surface;
}

/** A picture file holds grids of colour letters, each under a line `= name`. Lines that start with `#` are comments. */
export function readPictureFile(fileName: string, text: string): PictureFile {
  const sections = new Map<string, string>();
  for (const section of text.split(/^= /m).slice(1)) {
    const nameEnd = section.indexOf('\n');
    sections.set(section.slice(0, nameEnd).trim(), section.slice(nameEnd));
  }
  const parsed = new Map<string, Surface>();
  const picture = (name: string): Surface => {
    let sprite = parsed.get(name);
    if (!sprite) {
      const rows = (sections.get(name) ?? '').split(/\r?\n/).filter((row) => row !== '' && !row.startsWith('#'));
      sprite = parseGrid(`${fileName}, picture "${name}"`, rows);
      parsed.set(name, sprite);
    }
    return sprite;
  };
  return { names: [...sections.keys()], picture };
}
