import { Colour } from '../gfx/colours';
import { LARGE_FONT, SMALL_FONT, textWidth } from '../gfx/font';
import { clamp, rect, SCREEN } from '../gfx/geometry';
import type { Palette } from '../gfx/palettes';
import { stamp } from '../gfx/sprite-effects';
import type { Surface } from '../gfx/surface';
import { headlineSprite, paintGoldFrame, paintSkyWriting } from './captions';
import { paintCaveVictory } from './cave-victory';
import type { CardDesign } from './flying-cards';
import { CYCLING, cycleLamps, paintLampFrame, STEADY } from './lights';
import { paintMoscowVictory, VICTORY_MS } from './moscow-victory';
import { paintWideScene } from './wide-scene';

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
const TEXT_MARGIN = 16;

function paintHeadline(surface: Surface, headline: string, ms: number): void {
  const toFall = 1 - Math.min(1, ms / HEADLINE_FALL_MS);
  const height = 100 * toFall ** 2 * Math.abs(Math.cos((1 - toFall) * 1.5 * Math.PI));
  const scale = textWidth(headline) * 4 <= surface.width - 2 * TEXT_MARGIN ? 4 : 2;
  stamp(surface, headlineSprite(headline, scale), surface.width / 2, HEADLINE_Y - height);
}

/** At the foot of the scene, or on a plaque under it where the screen is upright. */
function paintLines(surface: Surface, lines: readonly string[]): void {
  const fits = (line: string): boolean => textWidth(line, LARGE_FONT) <= surface.width - 4 * TEXT_MARGIN;
  const below = surface.height - SCREEN.height;
  const shown = below > 0 ? lines.flatMap((line) => (fits(line) ? line : line.split(', '))) : lines;
  const font = shown.every(fits) ? LARGE_FONT : SMALL_FONT;
  const height = shown.length * font.height;
  const top = below > 0 ? SCREEN.height + ((below - height) >> 1) : SCREEN.height - 18 - height;
  const width = Math.max(0, ...shown.map((line) => textWidth(line, font))) + TEXT_MARGIN;
  if (below > 0 && height > 0)
    paintGoldFrame(surface, rect((surface.width - width) / 2, top - 4, width, height + 8), Colour.black);
  paintSkyWriting(surface, shown, top, font);
}

/**
 * Paints the whole screen. Show it with the `victoryPalette` of the same moment. From VICTORY_MS on it is a still, whose
 * subject lies above row 300, clear of a dialog at the foot of the screen.
 */
export function paintVictory(surface: Surface, ms: number, look: VictoryLook): void {
  const now = clamp(ms, 0, VICTORY_MS);
  const lighting = now < VICTORY_MS ? CYCLING : STEADY;
  const paint = SCENES[look.scene ?? 'moscow'];
  paintWideScene(surface, (wide) => paint(wide, now, look, lighting, surface.width), { top: 0 });
  paintHeadline(surface, look.headline, now);
  if (now >= HEADLINE_FALL_MS) paintLines(surface, look.lines);
  paintLampFrame(surface, lighting);
}

/** From VICTORY_MS on this is the base itself, so that a dialog over the still has its usual colours. */
export const victoryPalette = (base: Palette, ms: number): Palette =>
  ms < VICTORY_MS ? cycleLamps(base, Math.max(0, ms)) : base;
