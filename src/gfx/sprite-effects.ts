import { CLEAR, Colour } from './colours';
import { blit, createSurface, type Surface } from './surface';

/** Puts off building a picture until it is first wanted, and then keeps it. */
export function once<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => {
    built ??= build();
    return built;
  };
}

export function drawPixels(width: number, height: number, colourAt: (x: number, y: number) => number): Surface {
  const sprite = createSurface(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sprite.pixels[y * width + x] = colourAt(x, y);
  }
  return sprite;
}

/** As `drawPixels`, but quicker, for a picture whose rows repeat every `period` pixels. */
export function drawPattern(
  width: number,
  height: number,
  period: number,
  colourAt: (x: number, y: number) => number,
): Surface {
  const sprite = createSurface(width, height);
  for (let y = 0; y < height; y++) {
    const row = sprite.pixels.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < period; x++) row[x] = colourAt(x, y);
    for (let done = period; done < width; done *= 2) row.copyWithin(done, 0, done);
  }
  return sprite;
}

export const pixelAt = ({ width, height, pixels }: Surface, x: number, y: number): number =>
  x < 0 || y < 0 || x >= width || y >= height ? CLEAR : (pixels[y * width + x] as number);

export function plot({ width, height, pixels }: Surface, x: number, y: number, colour: number): void {
  if (x >= 0 && y >= 0 && x < width && y < height) pixels[y * width + x] = colour;
}

export const stamp = (surface: Surface, sprite: Surface, centreX: number, centreY: number): void =>
  blit(surface, sprite, Math.round(centreX) - (sprite.width >> 1), Math.round(centreY) - (sprite.height >> 1));

export const mirrored = (sprite: Surface): Surface =>
  drawPixels(sprite.width, sprite.height, (x, y) => pixelAt(sprite, sprite.width - 1 - x, y));

export const flipped = (sprite: Surface): Surface =>
  drawPixels(sprite.width, sprite.height, (x, y) => pixelAt(sprite, x, sprite.height - 1 - y));

/** For each of the 256 pixel values, the value to draw in its place. */
export type Inks = Uint8Array;

export const swapInks = (swaps: Readonly<Record<number, number>>): Inks =>
  Uint8Array.from({ length: 256 }, (_, colour) => swaps[colour] ?? colour);

export const dyed = (sprite: Surface, inks: Inks): Surface => ({
  ...sprite,
  pixels: sprite.pixels.map((colour) => inks[colour] as number),
});

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Picks from a run of colours by ordered dithering: level 1.5 is a chequer of the second and the third. */
export function blend(colours: readonly number[], level: number, x: number, y: number): number {
  const step = Math.floor(level + ((BAYER[(y & 3) * 4 + (x & 3)] as number) + 0.5) / 16);
  return colours[Math.max(0, Math.min(colours.length - 1, step))] as number;
}

/** Twice the size, with the stairs of slanting edges smoothed (the Scale2x rule). */
export const doubled = (sprite: Surface): Surface =>
  drawPixels(sprite.width * 2, sprite.height * 2, (column, row) => {
    const x = column >> 1;
    const y = row >> 1;
    const across = column & 1 ? 1 : -1;
    const down = row & 1 ? 1 : -1;
    const beside = pixelAt(sprite, x + across, y);
    const isCorner =
      beside === pixelAt(sprite, x, y + down) &&
      beside !== pixelAt(sprite, x - across, y) &&
      beside !== pixelAt(sprite, x, y - down);
    return isCorner ? beside : pixelAt(sprite, x, y);
  });

const GILT = [Colour.white, Colour.gold, Colour.gold, Colour.gold, Colour.ochre];

/** Turns a shape into raised gold, lit from the top left, with a black edge and a shadow `depth` pixels deep. */
export function gilded(shape: Surface, depth: number): Surface {
  const gold = createSurface(shape.width + 2 + depth, shape.height + 2 + depth);
  const { width, pixels } = gold;
  // With a clear margin, every pixel of the shape has four neighbours.
  const ink = createSurface(width, gold.height);
  blit(ink, shape, 1, 1);
  const isClear = (at: number): boolean => ink.pixels[at] === CLEAR;
  for (let at = width; at < (shape.height + 1) * width; at++) {
    if (isClear(at)) continue;
    const start = at;
    while (!isClear(at + 1)) at++;
    for (let drop = -1; drop <= depth + 1; drop++) {
      const down = drop * width;
      pixels.fill(Colour.black, start + down - 1 + Math.max(0, drop - 1), at + down + 2 + Math.min(depth, drop + 1));
    }
  }
  for (let y = 1; y <= shape.height; y++) {
    for (let x = 1, at = y * width + 1; x <= shape.width; x++, at++) {
      if (isClear(at)) continue;
      if (isClear(at + 1) || isClear(at + width)) pixels[at] = Colour.ochre;
      else if (isClear(at - 1) || isClear(at - width)) pixels[at] = Colour.white;
      else pixels[at] = blend(GILT, 0.3 + (3.6 * y) / shape.height, x, y);
    }
  }
  return gold;
}
