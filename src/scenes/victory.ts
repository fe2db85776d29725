import { textWidth } from '../gfx/font';
import { clamp, SCREEN } from '../gfx/geometry';
import { scatter } from '../gfx/moscow';
import type { Palette } from '../gfx/palettes';
import { stamp } from '../gfx/sprite-effects';
import type { Surface } from '../gfx/surface';
import { headlineSprite, paintSkyWriting } from './captions';
import { paintFireworks, type Shell } from './fireworks';
import { type CardLook, paintCards } from './flying-cards';
import { paintFountain } from './fountain';
import { CYCLING, cycleLamps, paintLampFrame, STEADY } from './lights';
import { paintRiver, paintSky, paintSkyline } from './night';
import { roundDance } from './round-dance';

export const VICTORY_MS = 14000;

export interface VictoryLook extends CardLook {
  readonly headline: string;
  /** Up to three, of up to 60 characters. */
  readonly lines: readonly string[];
}

const WATERLINE = 392;
const HEADLINE_Y = 56;
const HEADLINE_FALL_MS = 1100;
const LINES_Y = 92;

/** The gaps between the towers, in the order in which they are used. The middle ones lie below the text. */
const GAPS = [
  { x: 214, y: 205 },
  { x: 578, y: 150 },
  { x: 62, y: 160 },
  { x: 420, y: 200 },
  { x: 120, y: 190 },
  { x: 530, y: 195 },
  { x: 320, y: 200 },
];

const SALVOS: readonly Shell[] = [...GAPS, ...GAPS, ...GAPS].map(({ x, y }, index) => ({
  burstMs: 500 + index * 550,
  x: x + 24 * (scatter(index) - 0.5),
  y,
  radius: 64 + 22 * scatter(index + 99),
  hue: index,
}));

/** Timed to be in full bloom in the last picture. */
const FINALE: readonly Shell[] = [
  { burstMs: VICTORY_MS - 1000, x: 76, y: 170, radius: 74, hue: 0 },
  { burstMs: VICTORY_MS - 950, x: 566, y: 170, radius: 74, hue: 1 },
  { burstMs: VICTORY_MS - 850, x: 214, y: 208, radius: 64, hue: 3 },
  { burstMs: VICTORY_MS - 800, x: 424, y: 206, radius: 64, hue: 0 },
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
  const cards = roundDance(now);
  const far = cards.filter((card) => card.size < 1);
  const near = cards.filter((card) => card.size === 1);
  paintSky(surface);
  paintFireworks(surface, SHELLS, now, lighting.lamps);
  paintFountain(surface, now);
  paintCards(surface, far, look, lighting.cardInks);
  paintSkyline(surface, WATERLINE);
  paintRiver(surface, WATERLINE, now);
  paintCards(surface, near, look, lighting.cardInks);
  paintHeadline(surface, look.headline, now);
  if (now >= HEADLINE_FALL_MS) paintSkyWriting(surface, look.lines, LINES_Y);
  paintLampFrame(surface, lighting);
}

/** From VICTORY_MS on this is the base itself, so that a dialog over the still has its usual colours. */
export const victoryPalette = (base: Palette, ms: number): Palette =>
  ms < VICTORY_MS ? cycleLamps(base, Math.max(0, ms)) : base;
