import moscowText from '../../assets/moscow.txt?raw';
import { Colour } from './colours';
import { type PictureFile, readPictureFile } from './picture-file';
import { blend, drawPattern, once, plot } from './sprite-effects';
import type { Surface } from './surface';

export type BuildingName = 'cathedral' | 'clock-tower' | 'bell-tower' | 'watchtower' | 'wall' | 'fir';

const buildings = once((): PictureFile => readPictureFile('assets/moscow.txt', moscowText));

export const building = (name: BuildingName): Surface => buildings().picture(name);

/** A number from 0 up to 1 that looks random, but is always the same for the same whole number. */
export function scatter(seed: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 2 ** 24;
}

const NIGHT = [Colour.black, Colour.navy, Colour.navy, Colour.sky];
const PIXELS_TO_A_STAR = 1300;

/** Stars, on a sky that lightens downwards: level 0 is black, 1 to 2 navy, and 3 daylight. */
export function nightSky(width: number, height: number, topLevel: number, bottomLevel: number): Surface {
  const sky = drawPattern(width, height, 4, (x, y) =>
    blend(NIGHT, topLevel + ((bottomLevel - topLevel) * y) / height, x, y),
  );
  for (let star = 0; star < (width * height) / PIXELS_TO_A_STAR; star++) {
    const x = Math.floor(scatter(2 * star) * width);
    const y = Math.floor(scatter(2 * star + 1) * height * 0.8);
    if (star % 9 === 0) {
      for (const side of [-1, 1]) {
        plot(sky, x + side, y, Colour.sky);
        plot(sky, x, y + side, Colour.sky);
      }
    }
    plot(sky, x, y, star % 3 === 0 ? Colour.white : Colour.sky);
  }
  return sky;
}
