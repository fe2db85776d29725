import { type Rect, rect, SCREEN } from '../../gfx/geometry';

export type Size = Pick<Rect, 'width' | 'height'>;

/** The whole pixels that cover an area of the picture, when the picture has that size. */
export function scaleArea({ x, y, width, height }: Rect, size: Size): Rect {
  const left = Math.floor((x * size.width) / SCREEN.width);
  const top = Math.floor((y * size.height) / SCREEN.height);
  const right = Math.ceil(((x + width) * size.width) / SCREEN.width);
  const bottom = Math.ceil(((y + height) * size.height) / SCREEN.height);
  return rect(left, top, right - left, bottom - top);
}
