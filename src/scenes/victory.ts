import { LARGE_FONT, SMALL_FONT, textWidth } from '../gfx/font';
import { clamp, SCREEN } from '../gfx/geometry';
import type { Palette } from '../gfx/palettes';
import { stamp } from '../gfx/sprite-effects';
import type { Surface } from '../gfx/surface';
import { headlineSprite, paintSkyWriting } from './captions';
import { paintCaveVictory } from './cave-victory';
import type { CardDesign } from './flying-cards';
import { CYCLING, cycleLamps, paintLampFrame, STEADY } from './lights';
import { paintMoscowVictory, VICTORY_MS } from './moscow-victory';

export { VICTORY_MS };

const SCENES = { moscow: paintMoscowVictory, cave: paintCaveVictory };

export interface VictoryLook extends CardDesign {
  readonly scene?: keyof typeof SCENES | undefined;
  readonly headline: string;
  /** Up to three, of up to 60 characters. */
  readonly lines: readonly string[];
}

const HEADLINE_Y = 44;
const HEADLINE_FALL_MS = 1100;
const LINES_BOTTOM = 462;
const TEXT_WIDTH = SCREEN.width - 32;

function paintHeadline(surface: Surface, headline: string, ms: number): void {
  const toFall = 1 - Math.min(1, ms / HEADLINE_FALL_MS);
  const height = 100 * toFall ** 2 * Math.abs(Math.cos((1 - toFall) * 1.5 * Math.PI));
  const scale = textWidth(headline) * 4 <= TEXT_WIDTH ? 4 : 2;
  stamp(surface, headlineSprite(headline, scale), SCREEN.width / 2, HEADLINE_Y - height);
}

/**
 * Paints the whole screen. Show it with the `victoryPalette` of the same moment. From VICTORY_MS on it is a still, whose
 * subject lies above row 300, clear of a dialog at the foot of the screen.
 */
export function paintVictory(surface: Surface, ms: number, look: VictoryLook): void {
  const now = clamp(ms, 0, VICTORY_MS);
  const lighting = now < VICTORY_MS ? CYCLING : STEADY;
  SCENES[look.scene ?? 'moscow'](surface, now, look, lighting);
  paintHeadline(surface, look.headline, now);
  const font = look.lines.every((line) => textWidth(line, LARGE_FONT) <= TEXT_WIDTH) ? LARGE_FONT : SMALL_FONT;
  if (now >= HEADLINE_FALL_MS)
    paintSkyWriting(surface, look.lines, LINES_BOTTOM - look.lines.length * font.height, font);
  paintLampFrame(surface, lighting);
}

/** From VICTORY_MS on this is the base itself, so that a dialog over the still has its usual colours. */
export const victoryPalette = (base: Palette, ms: number): Palette =>
  ms < VICTORY_MS ? cycleLamps(base, Math.max(0, ms)) : base;
