import { Colour } from '../gfx/colours';
import { clamp, type Point, rect } from '../gfx/geometry';
import { scatter } from '../gfx/moscow';
import { dyed, mirrored, once, plot, swapInks } from '../gfx/sprite-effects';
import { blit, fill, type Surface } from '../gfx/surface';
import { caveSprite, desert, door, hoard, MOUTH } from './cave';
import { type CardDesign, paintCards } from './flying-cards';
import type { Lighting } from './lights';

const THIEVES = 40;
const JARS_IN_ROW = [6, 7, 7];
const MIDDLE = MOUTH.x + MOUTH.width / 2;

/** How far a movement has gone, from 0 to 1, starting and stopping gently. */
function progress(ms: number, startMs: number, endMs: number): number {
  const part = clamp((ms - startMs) / (endMs - startMs), 0, 1);
  return part * part * (3 - 2 * part);
}

const rightDoor = once(() => mirrored(door()));

function paintMouth(surface: Surface, ms: number, lamps: readonly number[]): void {
  blit(surface, hoard(), MOUTH.x, MOUTH.y);
  for (let glint = 0; glint < 15; glint++) {
    const x = MOUTH.x + 8 + Math.floor(scatter(glint + 500) * (MOUTH.width - 16));
    const y = MOUTH.y + 56 + Math.floor(scatter(glint + 600) * (MOUTH.height - 62));
    const colour = lamps[glint % lamps.length] as number;
    fill(surface, rect(x - 2, y, 5, 1), colour);
    fill(surface, rect(x, y - 2, 1, 5), colour);
  }
  const gap = Math.round(progress(ms, 1200, 3800) * door().width);
  blit(surface, door(), MOUTH.x - gap, MOUTH.y);
  blit(surface, rightDoor(), MIDDLE + gap, MOUTH.y);
}

const TURBANS = [
  [Colour.red, Colour.wine],
  [Colour.white, Colour.silver],
  [Colour.leaf, Colour.felt],
  [Colour.sky, Colour.navy],
  [Colour.gold, Colour.ochre],
] as const;

const thieves = once(() =>
  TURBANS.map(([light, dark]) => dyed(caveSprite('thief'), swapInks({ [Colour.red]: light, [Colour.wine]: dark }))),
);

/** The top left corner of each jar, from the back row to the front. */
const JARS: readonly Point[] = JARS_IN_ROW.flatMap((count, row) =>
  Array.from({ length: 2 * count }, (_, jar) => ({
    x: MIDDLE - 11 + (jar & 1 ? 1 : -1) * (100 + (row === 1 ? 0 : 15) + (jar >> 1) * 29 - (row === 2 ? 4 : 0)),
    y: 226 + row * 20,
  })),
);

function paintJars(surface: Surface, ms: number): void {
  JARS.forEach(({ x, y }, index) => {
    const thief = thieves()[(index * 3 + (index >> 3)) % TURBANS.length] as Surface;
    const startMs = 4000 + ((index * 17) % THIEVES) * 200;
    const risen = Math.round(thief.height * progress(ms, startMs, startMs + 400));
    blit(surface, thief, x + 4, y - risen, risen);
    blit(surface, caveSprite('jar'), x, y);
  });
}

const CARPET = { width: 150, height: 26 };

function carpetAt(x: number, y: number): number {
  const depth = Math.min(x, y, CARPET.width - 1 - x, CARPET.height - 1 - y);
  if (depth < 3) return depth === 1 ? Colour.gold : depth === 0 ? Colour.black : Colour.navy;
  const diamond = Math.abs((x % 14) - 7) + Math.abs((y % 13) - 6 + (y < 13 ? -2 : 2));
  return diamond < 2 ? Colour.white : diamond < 4 ? Colour.gold : Colour.red;
}

/** The four kings ride in from the right on a carpet, and come to rest beside the cliff. */
function paintCarpet(surface: Surface, ms: number, look: CardDesign, lighting: Lighting, shownWidth: number): void {
  const flown = progress(ms, 3500, 12500);
  const left = Math.round(670 - (634 - (surface.width - shownWidth) * 0.4) * flown);
  const top = Math.round(160 + 150 * Math.sin(flown * Math.PI) ** 2);
  const wave = (x: number): number => Math.round(3 * Math.sin(x / 17 + ms / 350));
  for (let x = -5; x < CARPET.width + 5; x++) {
    for (let y = 0; y < CARPET.height; y++) {
      const isFringe = x < 0 || x >= CARPET.width;
      if (!isFringe || y % 2)
        plot(surface, left + x - (y >> 1) + 4, top + y + wave(x), isFringe ? Colour.gold : carpetAt(x, y));
    }
  }
  const kings = [0, 2, 1, 3].map((suit, place) => {
    const x = 33 + place * 27;
    return { rank: 13, suit, x: left + x, y: top - 35 + wave(x), turn: 0, size: 1 };
  });
  paintCards(surface, kings, look, lighting.cardInks);
}

function paintCaravan(surface: Surface, ms: number): void {
  for (let camel = 0; camel < 5; camel++) {
    const x = Math.round(ms / 34) - 110 + camel * 62;
    blit(surface, caveSprite((Math.floor(ms / 380) + camel) % 2 ? 'camel-1' : 'camel-2'), x, 336);
  }
}

/** The cave of the forty thieves opens on its treasure, and the thieves look out of their jars. */
export function paintCaveVictory(
  surface: Surface,
  ms: number,
  look: CardDesign,
  lighting: Lighting,
  shownWidth: number,
): void {
  paintMouth(surface, ms, lighting.lamps);
  blit(surface, desert(), 0, 0);
  paintJars(surface, ms);
  paintCaravan(surface, ms);
  paintCarpet(surface, ms, look, lighting, shownWidth);
}
