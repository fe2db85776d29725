import { type Glyph, LARGE_CELL, SMALL_CELL } from './font-file';

const SCALE = LARGE_CELL.width / SMALL_CELL.width;

/** 1 where a run of ink starts at `x`, -1 where one has just ended, and 0 elsewhere. */
function edgeAt(glyph: Glyph, x: number, y: number): number {
  const ink = (column: number): number => (((glyph[y] ?? 0) << (column + 1)) >> SMALL_CELL.width) & 1;
  return ink(x) - (x > 0 ? ink(x - 1) : 0);
}

/** Follows an edge up or down. Returns the rows that it stays straight for, and its sideways step after them, if any. */
function follow(glyph: Glyph, x: number, y: number, direction: number): { rows: number; step: number } {
  const edge = edgeAt(glyph, x, y);
  let rows = 0;
  while (edgeAt(glyph, x, y + (rows + 1) * direction) === edge) rows++;
  const next = y + (rows + 1) * direction;
  const step = [-1, 1].find((side) => x + side >= 0 && edgeAt(glyph, x + side, next) === edge) ?? 0;
  return { rows, step };
}

/** Where the edge at `x` in row `y` would be, `depth` (0 to 1) down that row, if its stairs were a smooth line. */
function smoothEdge(glyph: Glyph, x: number, y: number, depth: number): number {
  const above = follow(glyph, x, y, -1);
  const below = follow(glyph, x, y, 1);
  const fromTop = above.rows + depth;
  const length = above.rows + 1 + below.rows;
  const isSlope = above.step * below.step < 0 && length <= 4;
  const reach = isSlope ? length / 2 : 0.5;
  const pull = (distance: number): number => Math.max(0, 1 - distance / reach) / 2;
  return x + above.step * pull(fromTop) + below.step * pull(length - fromTop);
}

function enlargeRow(glyph: Glyph, y: number, depth: number): number {
  let bits = 0;
  for (let x = 0; x <= SMALL_CELL.width; x++) {
    if (edgeAt(glyph, x, y) === 0) continue;
    const column = Math.max(0, Math.min(LARGE_CELL.width, Math.floor(smoothEdge(glyph, x, y, depth) * SCALE + 0.3)));
    bits ^= (1 << (LARGE_CELL.width - column)) - 1;
  }
  return bits;
}

/**
 * Makes a 12x24 glyph from an 8x16 one, by tracing its edges as morphological antialiasing does. Two rows become three,
 * of which the middle one has the ink of both, so that every bar is two pixels thick and every stem three.
 */
export function enlargeGlyph(glyph: Glyph): Glyph {
  const large = new Uint16Array(LARGE_CELL.height);
  for (let y = 0; y < SMALL_CELL.height; y += 2) {
    const middle = enlargeRow(glyph, y, 1) | enlargeRow(glyph, y + 1, 0);
    large.set([enlargeRow(glyph, y, 1 / 3), middle, enlargeRow(glyph, y + 1, 2 / 3)], y * SCALE);
  }
  return large;
}
