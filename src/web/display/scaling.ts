import { type Rect, rect, type Size } from '../../gfx/geometry';
import type { Options } from '../../shell/index';

export interface Fit {
  /** In device pixels. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The canvas holds this many pixels for each of the game's. */
  readonly zoom: number;
  /** Every game pixel is the same whole block of device pixels. */
  readonly isSharp: boolean;
}

/** Unless told otherwise, the picture stays sharp when that costs it no more than a fifth of its width. */
const LEAST_SHARP_SHARE = 0.8;
const LARGEST_ZOOM = 4;

/**
 * Fits the picture into a box of device pixels. Between whole multiples it is enlarged to the next one and then smoothed
 * down, which keeps all pixels the same size and blurs only their seams.
 */
export function fitPicture(screen: Size, boxWidth: number, boxHeight: number, scaling: Options['scaling']): Fit {
  // Layout rounds, so a box meant to hold a whole multiple may come half a pixel short.
  const whole = Math.floor(Math.min((boxWidth + 0.5) / screen.width, (boxHeight + 0.5) / screen.height));
  const largest = Math.min(boxWidth / screen.width, boxHeight / screen.height);
  const leastShare = { sharp: 0, auto: LEAST_SHARP_SHARE, fill: 0.9995 }[scaling];
  const isSharp = whole >= 1 && whole / largest >= leastShare;
  const scale = isSharp ? whole : largest;
  const width = Math.round(screen.width * scale);
  const height = Math.round(screen.height * scale);
  return {
    left: Math.max(0, Math.floor((boxWidth - width) / 2)),
    top: Math.max(0, Math.floor((boxHeight - height) / 2)),
    width,
    height,
    zoom: isSharp ? 1 : Math.min(LARGEST_ZOOM, Math.max(1, Math.ceil(scale))),
    isSharp,
  };
}

/** The whole pixels that cover an area of the picture, when the picture has that size. */
export function scaleArea({ x, y, width, height }: Rect, screen: Size, size: Size): Rect {
  const left = Math.floor((x * size.width) / screen.width);
  const top = Math.floor((y * size.height) / screen.height);
  const right = Math.ceil(((x + width) * size.width) / screen.width);
  const bottom = Math.ceil(((y + height) * size.height) / screen.height);
  return rect(left, top, right - left, bottom - top);
}
