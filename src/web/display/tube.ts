// How the tube's shader is set for a size of picture and a palette.
import { clamp } from '../../gfx/geometry';
import type { PaletteName } from '../../gfx/palettes';

export interface Tube {
  readonly palette: PaletteName;
  /** Each pixel of the canvas is one of the display. If not, any fine pattern would be resampled into moiré. */
  readonly isAligned: boolean;
}

/** What the unlit screen gives off, in linear light, and the share of light that the glass scatters. */
type Glass = readonly [red: number, green: number, blue: number, scatter: number];

const COLOUR_GLASS: Glass = [0.0006, 0.0006, 0.0007, 0.035];
/** A monochrome tube has one even coat of phosphor, and no mask. */
const PHOSPHORS: Readonly<Partial<Record<PaletteName, Glass>>> = {
  amber: [0.006, 0.002, 0, 0.06],
  green: [0.0003, 0.004, 0.0006, 0.06],
  grey: [0.0015, 0.0017, 0.002, 0.04],
};
const MASK_STRENGTH = 0.35;
/** With fewer pixels to a line, lines of a fractional period beat against them. */
const LEAST_FRACTIONAL_PERIOD = 3;

/** The uniforms of `shaders/tube.frag`, for a picture with `scale` pixels to each of the game's. */
export function tubeUniforms({ palette, isAligned }: Tube, scale: number): Record<string, readonly number[]> {
  // In a small picture the lines follow the display's rows instead of the game's, and are fainter.
  const period = scale >= LEAST_FRACTIONAL_PERIOD ? scale : Math.max(2, Math.round(scale));
  const strength = isAligned ? clamp(scale / 2.5 - 0.1, 0, 1) * (period === scale ? 1 : 0.7) : 0;
  // The gap falls on a line's last row. Between two rows it would be shared by them, and hardly show.
  const centre = (period - 1) / 2;
  const phosphor = PHOSPHORS[palette];
  return {
    uLines: [period, centre, strength],
    uMask: [scale < 4 ? 2 : 3, 2, phosphor ? 0 : MASK_STRENGTH * strength],
    uGlass: phosphor ?? COLOUR_GLASS,
  };
}
