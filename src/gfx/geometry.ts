export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export type Size = Pick<Rect, 'width' | 'height'>;

/** The wide screen, for which the scenes are painted. A layout is given the screen in use, and must not assume this. */
export const SCREEN: Rect = { x: 0, y: 0, width: 640, height: 480 };
/** The same monitor, turned on its side. */
export const UPRIGHT_SCREEN: Rect = { x: 0, y: 0, width: 480, height: 640 };

export const isUpright = ({ width, height }: Size): boolean => height > width;

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

export const grow = (area: Rect, by: number): Rect =>
  rect(area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by);

export const contains = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** Even an empty result lies within `b`, so it is safe to index a surface by. */
export function intersect(a: Rect, b: Rect): Rect {
  const x = clamp(a.x, b.x, b.x + b.width);
  const y = clamp(a.y, b.y, b.y + b.height);
  const right = Math.min(a.x + a.width, b.x + b.width);
  const bottom = Math.min(a.y + a.height, b.y + b.height);
  return rect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
}

/** How many pixels the two share. */
export function overlap(a: Rect, b: Rect): number {
  const { width, height } = intersect(a, b);
  return width * height;
}

/** The smallest area that holds all those that are not empty. */
export function enclose(areas: readonly (Rect | undefined)[]): Rect {
  let whole: Rect | undefined;
  for (const area of areas) {
    if (!area?.width) continue;
    const other = whole ?? area;
    const x = Math.min(area.x, other.x);
    const y = Math.min(area.y, other.y);
    const right = Math.max(area.x + area.width, other.x + other.width);
    whole = rect(x, y, right - x, Math.max(area.y + area.height, other.y + other.height) - y);
  }
  return whole ?? rect(0, 0, 0, 0);
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** How far a point is from the nearest pixel of an area: 0 inside it. */
export const distanceTo = (area: Rect, point: Point): number =>
  distance(point, {
    x: clamp(point.x, area.x, area.x + area.width - 1),
    y: clamp(point.y, area.y, area.y + area.height - 1),
  });
