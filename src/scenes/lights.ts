import { Colour } from '../gfx/colours';
import { rect } from '../gfx/geometry';
import type { Palette, Rgb } from '../gfx/palettes';
import { type Inks, swapInks } from '../gfx/sprite-effects';
import { fill, outline, type Surface } from '../gfx/surface';

/** The three entries that the cards miss least. Palette cycling borrows them. */
const BORROWED: readonly number[] = [Colour.slate, Colour.tan, Colour.pine];
const GLOW: readonly number[] = [Colour.white, Colour.gold, Colour.red];
/** Three steps make a round, so a lamp brightens less than twice a second. */
const STEP_MS = 180;

export interface Lighting {
  /** The entries to draw lamps and glitter with, in the order in which the light runs. */
  readonly lamps: readonly number[];
  readonly cardInks: Inks;
}

export const STEADY: Lighting = { lamps: GLOW, cardInks: swapInks({}) };

export const CYCLING: Lighting = {
  lamps: BORROWED,
  cardInks: swapInks({ [Colour.slate]: Colour.navy, [Colour.tan]: Colour.ochre, [Colour.pine]: Colour.felt }),
};

/** Uses only colours of the base, so EGA stays EGA and amber stays amber. */
export function cycleLamps(base: Palette, ms: number): Palette {
  const step = Math.floor(ms / STEP_MS);
  return base.map((entry, index) => {
    const lamp = BORROWED.indexOf(index);
    return lamp < 0 ? entry : (base[GLOW[(lamp + step) % GLOW.length] as number] as Rgb);
  });
}

const FRAME = 10;

/** A border of diamond lamps round the screen. */
export function paintLampFrame(surface: Surface, { lamps }: Lighting): void {
  const { width, height } = surface;
  for (const y of [0, height - FRAME]) fill(surface, rect(0, y, width, FRAME), Colour.black);
  for (const x of [0, width - FRAME]) fill(surface, rect(x, 0, FRAME, height), Colour.black);
  outline(surface, rect(FRAME, FRAME, width - 2 * FRAME, height - 2 * FRAME), Colour.ochre);
  let count = 0;
  const lamp = (x: number, y: number): void => {
    const colour = lamps[count++ % lamps.length] as number;
    for (let inset = 2; inset <= 4; inset++) {
      fill(surface, rect(x + inset, y + 6 - inset, FRAME - 2 * inset, 2 * inset - 2), colour);
    }
  };
  for (let x = 0; x < width - FRAME; x += FRAME) lamp(x, 0);
  for (let y = 0; y < height - FRAME; y += FRAME) lamp(width - FRAME, y);
  for (let x = width - FRAME; x > 0; x -= FRAME) lamp(x, height - FRAME);
  for (let y = height - FRAME; y > 0; y -= FRAME) lamp(0, y);
}
