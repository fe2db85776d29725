import type { Size } from './geometry';
import type { Palette } from './palette-file';
import type { Surface } from './surface';

/** Gives each pixel, of four bytes (RGBA), the palette's nearest colour. */
export function inNearestColours(rgba: ArrayLike<number>, { width, height }: Size, palette: Palette): Surface {
  const nearest = (at: number): number => {
    let [best, least] = [0, Number.POSITIVE_INFINITY];
    palette.forEach((colour, index) => {
      const gap = colour.reduce((sum, level, channel) => sum + (level - (rgba[at + channel] as number)) ** 2, 0);
      if (gap < least) [best, least] = [index, gap];
    });
    return best;
  };
  // A dithered picture has few colours, so each is looked up once.
  const known = new Map<number, number>();
  const pixels = new Uint8Array(width * height).map((_, pixel) => {
    const at = 4 * pixel;
    const key = ((rgba[at] as number) << 16) | ((rgba[at + 1] as number) << 8) | (rgba[at + 2] as number);
    if (!known.has(key)) known.set(key, nearest(at));
    return known.get(key) as number;
  });
  return { width, height, pixels };
}
