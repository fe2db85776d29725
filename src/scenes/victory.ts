import { Colour } from '../gfx/colours';
import { textWidth } from '../gfx/font';
import { clamp, SCREEN } from '../gfx/geometry';
import { scatter } from '../gfx/moscow';
import type { Palette } from '../gfx/palettes';
import { stamp } from '../gfx/sprite-effects';
import type { Surface } from '../gfx/surface';
import { headlineSprite, paintPlaque } from './captions';
import { paintFireworks, type Shell } from './fireworks';
import { type CardLook, paintCards } from './flying-cards';
import { CYCLING, cycleLamps, paintLampFrame, STEADY } from './lights';
import { paintRiver, paintSky, paintSkyline } from './night';
import { fountain, roundDance } from './round-dance';

export const VICTORY_MS = 14000;

export interface VictoryLook extends CardLook {
  readonly headline: string;
  /** Up to three, of up to 60 characters. */
  readonly lines: readonly string[];
}

const WATERLINE = 392;
const HEADLINE_Y = 56;
const HEADLINE_FALL_MS = 1100;
const LINES_Y = 98;

const SALVOS: readonly Shell[] = Array.from({ length: 22 }, (_, index) => ({
  burstMs: 500 + index * 520,
  x: 60 + 520 * ((index * 0.382 + 0.1) % 1),
  y: 110 + 100 * scatter(index),
  radius: 62 + 34 * scatter(index + 99),
  hue: index,
}));

/** Timed to be in full bloom in the last picture. */
const FINALE: readonly Shell[] = [
  { burstMs: VICTORY_MS - 1250, x: 68, y: 150, radius: 74, hue: 0 },
  { burstMs: VICTORY_MS - 1150, x: 572, y: 150, radius: 74, hue: 1 },
  { burstMs: VICTORY_MS - 1000, x: 214, y: 200, radius: 64, hue: 3 },
  { burstMs: VICTORY_MS - 900, x: 424, y: 198, radius: 64, hue: 0 },
];
const SHELLS = [...SALVOS, ...FINALE];

function paintHeadline(surface: Surface, headline: string, ms: number): void {
  const toFall = 1 - Math.min(1, ms / HEADLINE_FALL_MS);
  const height = 100 * toFall ** 2 * Math.abs(Math.cos((1 - toFall) * 1.5 * Math.PI));
  const scale = textWidth(headline) * 4 <= SCREEN.width - 32 ? 4 : 2;
  stamp(surface, headlineSprite(headline, scale), SCREEN.width / 2, HEADLINE_Y - height);
}

/** Paints the whole screen. Show it with the `victoryPalette` of the same moment. From VICTORY_MS on it is a still. */
export function paintVictory(surface: Surface, ms: number, look: VictoryLook): void {
  const now = clamp(ms, 0, VICTORY_MS);
  const lighting = now < VICTORY_MS ? CYCLING : STEADY;
  const cards = [...fountain(now), ...roundDance(now)];
  const far = cards.filter((card) => card.behindSkyline);
  const near = cards.filter((card) => !card.behindSkyline);
  paintSky(surface);
  paintFireworks(surface, SHELLS, now, lighting.lamps);
  paintCards(surface, far, look, lighting.cardInks);
  paintSkyline(surface, WATERLINE);
  paintRiver(surface, WATERLINE, now);
  paintCards(surface, near, look, lighting.cardInks);
  paintHeadline(surface, look.headline, now);
  if (now >= HEADLINE_FALL_MS) paintPlaque(surface, look.lines, LINES_Y, Colour.white);
  paintLampFrame(surface, lighting);
}

/** From VICTORY_MS on this is the base itself, so that a dialog over the still has its usual colours. */
export const victoryPalette = (base: Palette, ms: number): Palette =>
  ms < VICTORY_MS ? cycleLamps(base, Math.max(0, ms)) : base;
