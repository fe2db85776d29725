import { crc32 } from '@foxglove/crc';
import type { Palette } from './palettes';
import type { Surface } from './surface';

// A PNG of sixteen colours. The caller compresses the rows, as Node and the browser each have their own way.

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BITS = 4;
const INDEXED = 3;

const fourBytes = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(name: string, data: Iterable<number>): number[] {
  const body = Uint8Array.from([...[...name].map((letter) => letter.charCodeAt(0)), ...data]);
  return [...fourBytes(body.length - name.length), ...body, ...fourBytes(crc32(body))];
}

/** Two pixels to a byte, after a zero that says that the row has no filter. The width must be even. */
export function pngRows({ width, height, pixels }: Surface): Uint8Array<ArrayBuffer> {
  const rows = new Uint8Array((width / 2 + 1) * height);
  for (let from = 0, to = 0; from < pixels.length; from += 2) {
    if (from % width === 0) to++;
    rows[to++] = ((pixels[from] as number) << BITS) | (pixels[from + 1] as number);
  }
  return rows;
}

/** `compressed` is `pngRows` in zlib's format. */
export function pngFile({ width, height }: Surface, palette: Palette, compressed: Uint8Array): Uint8Array<ArrayBuffer> {
  const header = [...fourBytes(width), ...fourBytes(height), BITS, INDEXED, 0, 0, 0];
  const chunks = [chunk('IHDR', header), chunk('PLTE', palette.flat()), chunk('IDAT', compressed), chunk('IEND', [])];
  return Uint8Array.from([...SIGNATURE, ...chunks.flat()]);
}
