import { CLEAR, Colour } from '../gfx/colours';
import { isUpright, rect, SCREEN } from '../gfx/geometry';
import { type BuildingName, building, nightSky } from '../gfx/moscow';
import { drawPixels, once, swapInks } from '../gfx/sprite-effects';
import { blit, createSurface, fill, type Surface } from '../gfx/surface';

const { width: WIDTH, height: HEIGHT } = SCREEN;
const SKYLINE_HEIGHT = 234;
const EMBANKMENT = 8;

/** Each with the column of its middle, in the order of drawing. */
const LANDMARKS: readonly (readonly [BuildingName, number])[] = [
  ['clock-tower', 134],
  ['watchtower', 36],
  ['watchtower', 604],
  ['cathedral', 320],
  ...[8, 70, 88, 180, 200, 438, 458, 500, 542, 568, 630].map((x) => ['fir', x] as const),
];

function stoneAt(x: number, y: number): number {
  if (y === 0) return Colour.white;
  return y % 4 === 3 || (x + (y & 4) * 2) % 16 === 0 ? Colour.black : Colour.silver;
}

const sky = once(() => nightSky(WIDTH, HEIGHT, -0.35, 2.9));
const uprightSky = once(() => nightSky(HEIGHT, WIDTH, -0.35, 2.9));

const skyline = once(() => {
  const strip = createSurface(WIDTH, SKYLINE_HEIGHT, CLEAR);
  const ground = SKYLINE_HEIGHT - EMBANKMENT;
  const raise = (name: BuildingName, middle: number): void => {
    const sprite = building(name);
    blit(strip, sprite, middle - (sprite.width >> 1), ground - sprite.height);
  };
  raise('bell-tower', 516);
  for (let x = 4; x < WIDTH; x += building('wall').width) raise('wall', x);
  for (const [name, middle] of LANDMARKS) raise(name, middle);
  blit(strip, drawPixels(WIDTH, EMBANKMENT, stoneAt), 0, ground);
  return strip;
});

/** `pan` slides the sky, or the skyline, to the left; what leaves comes back on the right. */
export function paintSky(surface: Surface, pan = 0): void {
  const { pixels } = isUpright(surface) ? uprightSky() : sky();
  const cut = pan % surface.width;
  surface.pixels.set(pixels.subarray(cut));
  surface.pixels.set(pixels.subarray(0, cut), pixels.length - cut);
}

export function paintSkyline(surface: Surface, waterline: number, pan = 0): void {
  const cut = pan % WIDTH;
  blit(surface, skyline(), -cut, waterline - SKYLINE_HEIGHT);
  if (cut > 0) blit(surface, skyline(), WIDTH - cut, waterline - SKYLINE_HEIGHT);
}

const IN_WATER = swapInks({
  [Colour.white]: Colour.sky,
  [Colour.silver]: Colour.sky,
  [Colour.sky]: Colour.navy,
  [Colour.red]: Colour.wine,
  [Colour.leaf]: Colour.felt,
  [Colour.gold]: Colour.ochre,
  [Colour.skin]: Colour.ochre,
});
/** However wide the river, it mirrors this many rows above the embankment. */
const MIRRORED_ROWS = 220;

/** Mirrors what is already painted above the waterline in the ripples below it. */
export function paintRiver(surface: Surface, waterline: number, ms: number): void {
  const { pixels } = surface;
  const foreshortening = MIRRORED_ROWS / (HEIGHT - waterline);
  for (let depth = 0; waterline + depth < HEIGHT; depth++) {
    const swell = Math.sin(depth * 0.9 - ms / 420) + 0.6 * Math.sin(depth * 0.37 + ms / 700);
    if (depth % 3 === 2) {
      fill(surface, rect(0, waterline + depth, WIDTH, 1), depth % 2 ? Colour.black : Colour.navy);
      continue;
    }
    const shift = Math.round(swell * (1 + depth / 26));
    const from = (waterline - EMBANKMENT - 1 - Math.floor(depth * foreshortening)) * WIDTH + shift;
    const to = (waterline + depth) * WIDTH;
    for (let x = 0; x < WIDTH; x++) pixels[to + x] = IN_WATER[pixels[from + x] as number] as number;
  }
}
