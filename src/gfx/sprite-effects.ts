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
  const isInk = (x: number, y: number): boolean => pixelAt(shape, x - 1, y - 1) !== CLEAR;
  const gold = createSurface(shape.width + 2 + depth, shape.height + 2 + depth);
  const eachInk = (visit: (x: number, y: number) => void): void => {
    for (let y = 1; y <= shape.height; y++) {
      for (let x = 1; x <= shape.width; x++) if (isInk(x, y)) visit(x, y);
    }
  };
  eachInk((x, y) => {
    for (let row = y - 1; row <= y + 1 + depth; row++) {
      const start = row * gold.width + x;
      gold.pixels.fill(Colour.black, start - 1 + Math.max(0, row - y - 1), start + 2 + Math.min(depth, row - y + 1));
    }
  });
  eachInk((x, y) => {
    let colour = blend(GILT, 0.3 + (3.6 * y) / shape.height, x, y);
    if (!isInk(x + 1, y) || !isInk(x, y + 1)) colour = Colour.ochre;
    else if (!isInk(x - 1, y) || !isInk(x, y - 1)) colour = Colour.white;
    plot(gold, x, y, colour);
  });
  return gold;
}
