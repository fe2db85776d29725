import caveText from '../../assets/cave.txt?raw';
import { CLEAR, Colour } from '../gfx/colours';
import { rect, SCREEN } from '../gfx/geometry';
import { nightSky, scatter } from '../gfx/moscow';
import { readPictureFile } from '../gfx/picture-file';
import { blend, drawPixels, mirrored, once, stamp } from '../gfx/sprite-effects';
import { blit, fill, type Surface } from '../gfx/surface';

const { width: WIDTH, height: HEIGHT } = SCREEN;
const MIDDLE = WIDTH / 2;
const HORIZON = 214;
const TILES = 11;

/** The box round the cave's mouth. */
export const MOUTH = rect(MIDDLE - 66, 104, 132, 156);
const FLOOR = MOUTH.y + MOUTH.height;

const pictures = once(() => readPictureFile('assets/cave.txt', caveText));
export const caveSprite = (name: string): Surface => pictures().picture(name);

/** How far a point lies outside the pointed arch of the mouth. It is negative within. */
function beyondArch(x: number, y: number): number {
  const offset = 22;
  const radius = MOUTH.width / 2 + offset;
  const spring = MOUTH.y + Math.sqrt(radius ** 2 - offset ** 2);
  return Math.hypot(Math.abs(x + 0.5 - MIDDLE) + offset, Math.max(0, spring - y)) - radius;
}

function tileAt(depth: number, x: number, y: number): number {
  if (depth < 1 || depth >= TILES - 1) return Colour.black;
  if (depth < 2.5 || depth >= TILES - 2.5) return Colour.gold;
  const diamond = Math.abs((x % 8) - 3.5) + Math.abs((y % 8) - 3.5);
  return diamond < 2 ? Colour.white : diamond < 4 ? Colour.sky : Colour.navy;
}

const ROCK = [Colour.black, Colour.wine, Colour.brown, Colour.brown, Colour.ochre, Colour.skin];
const BOULDER = { width: 34, height: 30 };

/** The cliff is a Voronoi diagram: each cell is a boulder, and those whose centres lie outside the hill are left out. */
function rockAt(x: number, y: number): number {
  let nearest = { distance: Infinity, x: 0, y: 0 };
  let second = Infinity;
  for (let cell = 0; cell < 9; cell++) {
    const column = Math.floor(x / BOULDER.width) + (cell % 3) - 1;
    const row = Math.floor(y / BOULDER.height) + Math.floor(cell / 3) - 1;
    const seed = 2 * (row * 40 + column);
    const centreX = (column + 0.15 + 0.7 * scatter(seed)) * BOULDER.width;
    const centreY = (row + 0.15 + 0.7 * scatter(seed + 1)) * BOULDER.height;
    const distance = Math.hypot(x - centreX, y - centreY);
    second = Math.min(second, Math.max(distance, nearest.distance));
    if (distance < nearest.distance) nearest = { distance, x: centreX, y: centreY };
  }
  if (nearest.y < 82 + 150 * (Math.abs(nearest.x - MIDDLE) / 184) ** 3) return CLEAR;
  if (second - nearest.distance < 1.6) return Colour.black;
  const facing = (nearest.x - x + 1.4 * (nearest.y - y)) / 20;
  return blend(ROCK, 2.7 + facing - (x - MIDDLE) / 330, x, y);
}

const SAND = [Colour.navy, Colour.wine, Colour.brown, Colour.ochre];

function sandAt(x: number, y: number): number {
  for (let dune = 4; dune >= 0; dune--) {
    const crest = HORIZON + dune * (24 + dune * 8) + (5 + dune * 3) * Math.sin(x / (52 + dune * 14) + dune * 2.4);
    if (y >= crest)
      return y < crest + 1
        ? Colour.ochre
        : blend(SAND, Math.min(2.6, 0.9 + dune * 0.8) - (y - crest) / (16 + dune * 7), x, y);
  }
  return CLEAR;
}

function moonAt(x: number, y: number): number {
  return Math.hypot(x - 22, y - 22) < 22 && Math.hypot(x - 13, y - 17) > 20 ? Colour.white : CLEAR;
}

/** The desert and the cliff, with a hole for the cave's mouth. */
export const desert = once(() => {
  const picture = nightSky(WIDTH, HEIGHT, -0.2, 5.6);
  blit(picture, drawPixels(45, 45, moonAt), 566, 74);
  blit(picture, caveSprite('town'), 470, HORIZON - 76);
  blit(picture, drawPixels(WIDTH, HEIGHT, sandAt), 0, 0);
  blit(
    picture,
    drawPixels(WIDTH, FLOOR, (x, y) => (Math.abs(x - MIDDLE) < 230 ? rockAt(x, y) : CLEAR)),
    0,
    0,
  );
  blit(picture, mirrored(caveSprite('palm')), 574, 128);
  for (let y = 0; y < FLOOR; y++) {
    for (let x = MOUTH.x - TILES; x < MOUTH.x + MOUTH.width + TILES; x++) {
      const depth = beyondArch(x, y);
      if (depth < TILES) picture.pixels[y * WIDTH + x] = depth < 0 ? CLEAR : tileAt(depth, x, y);
    }
  }
  for (let step = 0; step < 3; step++) {
    const reach = MOUTH.width / 2 + TILES + step * 5;
    fill(picture, rect(MIDDLE - reach, FLOOR + step * 6, 2 * reach, 6), Colour.black);
    fill(picture, rect(MIDDLE - reach + 1, FLOOR + step * 6, 2 * reach - 2, 5), Colour.silver);
    fill(picture, rect(MIDDLE - reach + 1, FLOOR + step * 6, 2 * reach - 2, 2), Colour.white);
  }
  return picture;
});

const GLOW = [Colour.black, Colour.wine, Colour.red, Colour.ochre, Colour.gold];
const GEMS = [Colour.red, Colour.sky, Colour.leaf];
const COIN = drawPixels(6, 4, (x, y) => {
  if ((x === 0 || x === 5) && (y === 0 || y === 3)) return CLEAR;
  if (y === 3) return Colour.brown;
  return y === 2 || x === 5 ? Colour.ochre : x === 1 && y === 0 ? Colour.white : Colour.gold;
});

/** What lies behind the doors, the size of `MOUTH`. */
export const hoard = once(() => {
  const { width, height } = MOUTH;
  const heapTop = (x: number): number => 92 + Math.abs(x - width / 2) * 0.42 + 3 * Math.sin(x / 6);
  const picture = drawPixels(width, height, (x, y) =>
    y > heapTop(x)
      ? Colour.ochre
      : blend(
          GLOW,
          3.9 - Math.hypot(x - width / 2, y - 84) / 22 + 0.35 * Math.cos(Math.atan2(y - 84, x - width / 2) * 14),
          x,
          y,
        ),
  );
  for (let coin = 0; coin < 900; coin++) {
    const x = Math.floor(scatter(coin) * width);
    const y = Math.round(88 + (coin / 900) * (height - 88));
    if (y < heapTop(x)) continue;
    stamp(picture, COIN, x, y);
    if (coin % 23 === 0) fill(picture, rect(x, y - 3, 3, 3), GEMS[coin % GEMS.length] as number);
  }
  stamp(picture, caveSprite('chest'), width / 2, 92);
  stamp(picture, caveSprite('ewer'), 19, 116);
  stamp(picture, mirrored(caveSprite('ewer')), width - 19, 122);
  fill(picture, rect(width / 2, 0, 1, 24), Colour.ochre);
  stamp(picture, caveSprite('lantern'), width / 2, 30);
  return picture;
});

/** The left one of two stone doors, carved with half of a rosette. */
export const door = once(() => {
  const width = MOUTH.width / 2;
  return drawPixels(width, MOUTH.height, (x, y) => {
    if (x === width - 1) return Colour.black;
    const radius = Math.hypot(width - x, y - 88);
    const petal = radius - 5 * Math.cos(8 * Math.atan2(y - 88, width - x));
    if (radius < 7 || Math.abs(petal - 24) < 1.5 || Math.abs(radius - 38) < 1.2) return Colour.gold;
    if (radius < 38) return petal < 24 ? Colour.wine : Colour.navy;
    return (x + y) % 16 === 0 || (x - y) % 16 === 0 ? Colour.black : Colour.brown;
  });
});
