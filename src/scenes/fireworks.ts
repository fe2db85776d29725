import { Colour } from '../gfx/colours';
import { rect } from '../gfx/geometry';
import { scatter } from '../gfx/moscow';
import { plot } from '../gfx/sprite-effects';
import { fill, type Surface } from '../gfx/surface';

export interface Rocket {
  readonly burstMs: number;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly hue: number;
}

/** From the head of a spark to the end of its trail. */
const HUES: readonly (readonly number[])[] = [
  [Colour.white, Colour.gold, Colour.gold, Colour.ochre, Colour.brown],
  [Colour.white, Colour.skin, Colour.red, Colour.red, Colour.wine],
  [Colour.white, Colour.leaf, Colour.leaf, Colour.leaf, Colour.felt],
  [Colour.white, Colour.white, Colour.sky, Colour.sky, Colour.sky],
];
const RINGS = [
  { sparks: 30, reach: 1 },
  { sparks: 20, reach: 0.7 },
  { sparks: 11, reach: 0.38 },
];
const CLIMB_MS = 800;
const BURN_MS = 2400;
const TRAIL_DOTS = 26;
const LAUNCH_Y = 268;

function paintRocket(surface: Surface, rocket: Rocket, age: number): void {
  for (let dot = 0; dot < 12; dot++) {
    const toGo = ((dot * 12 - age) / CLIMB_MS) ** 2;
    const y = Math.round(rocket.y + (LAUNCH_Y - rocket.y) * toGo);
    const x = Math.round(rocket.x + toGo * 14 + Math.sin(y / 5) * (dot / 8));
    if (dot === 0) fill(surface, rect(x, y - 1, 2, 3), Colour.white);
    else plot(surface, x, y, dot < 6 ? Colour.gold : Colour.ochre);
  }
}

function paintBurst(surface: Surface, rocket: Rocket, age: number, glitter: readonly number[]): void {
  const burnt = age / BURN_MS;
  const trail = Array.from({ length: TRAIL_DOTS }, (_, step) => {
    const dot = TRAIL_DOTS - 1 - step;
    const then = burnt * (1 - dot * 0.03 * (1 - burnt * 0.6));
    return { dot, spread: rocket.radius * (1 - Math.exp(-4 * then)), centreY: rocket.y + 34 * then * then };
  });
  RINGS.forEach(({ sparks, reach }, ring) => {
    const hue = HUES[(rocket.hue + (ring === 2 ? 1 : 0)) % HUES.length] as readonly number[];
    for (let spark = 0; spark < sparks; spark++) {
      const luck = scatter(rocket.burstMs + ring * 50 + spark);
      if (burnt > 0.65 + 0.35 * luck) continue;
      const angle = (2 * Math.PI * (spark + ring / 2 + luck * 0.3)) / sparks;
      const across = reach * (0.88 + 0.12 * luck) * Math.cos(angle);
      const down = reach * (0.88 + 0.12 * luck) * Math.sin(angle);
      for (const { dot, spread, centreY } of trail) {
        const colour = dot === 0 ? glitter[spark % glitter.length] : hue[Math.floor(dot / 6 + burnt * burnt * 3)];
        if (colour === undefined) continue;
        const x = Math.round(rocket.x + spread * across);
        const y = Math.round(centreY + spread * down);
        const pixels = dot < 10 - burnt * 12 ? 4 : 1;
        for (let part = 0; part < pixels; part++) plot(surface, x + (part & 1), y + (part >> 1), colour);
      }
    }
  });
}

export function paintFireworks(
  surface: Surface,
  rockets: readonly Rocket[],
  ms: number,
  glitter: readonly number[],
): void {
  for (const rocket of rockets) {
    const age = ms - rocket.burstMs;
    if (age >= 0 && age < BURN_MS) paintBurst(surface, rocket, age, glitter);
    else if (age < 0 && age > -CLIMB_MS) paintRocket(surface, rocket, age);
  }
}
