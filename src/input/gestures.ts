import { distance, distanceTo, overlap, type Point, type Rect } from '../gfx/geometry';

// The rules of every gesture. A move that was not meant costs more than a refusal, so none of them guesses at an aim.
//
// 1. A press is for what lies under it. Only a finger that lands on nothing gets the nearest thing: `targetAt`.
//    One that lands on the line between two moves makes neither: `grazes`.
// 2. What is let go over a place goes there or goes back. The speed and the way of the drag do not count: `targetsUnder`.
// 3. The second half of a double click adds nothing costly, and never reaches what the first brought up: `isSecondClick`.
// 4. A press that has only slipped is a click where it came down: `isNear`.

export const DOUBLE_CLICK_MS = 450;
/** A press that lasts longer than this while it moves is a drag, however short. */
export const SLIP_MS = 250;

/**
 * In pixels, of which a phone has 7 to 11 to the millimetre. `reach`: how far from its target a press may land. `drag`:
 * where a card starts to follow. `slip`: how far a click may wander, and the second of two from the first.
 */
const MOUSE = { reach: 0, drag: 5, slip: 14 };
const FINGER = { reach: 24, drag: 10, slip: 28 };
const GRAZE = 3;

/** Where a mouse or a finger is. */
export interface Aim extends Point {
  readonly touch: boolean;
}

export interface Click {
  readonly point: Point;
  readonly time: number;
}

const limitsOf = ({ touch }: Aim): typeof MOUSE => (touch ? FINGER : MOUSE);

export const startsDrag = (press: Point, aim: Aim): boolean => distance(press, aim) >= limitsOf(aim).drag;

/** Whether the pointer has no more than slipped since the press. */
export const isNear = (press: Point, aim: Aim): boolean => distance(press, aim) < limitsOf(aim).slip;

/** Whether a press on a button still holds it. */
export const staysOn = (area: Rect, aim: Aim): boolean => distanceTo(area, aim) < limitsOf(aim).slip;

/** Whether a finger that is on something else may as well have been meant for this. */
export const grazes = (area: Rect, aim: Aim): boolean => aim.touch && distanceTo(area, aim) <= GRAZE;

export const isSoonAfter = (first: number | undefined, time: number): boolean =>
  first !== undefined && time - first <= DOUBLE_CLICK_MS;

export const isSecondClick = (first: Click | undefined, aim: Aim, time: number): boolean =>
  first !== undefined && isSoonAfter(first.time, time) && isNear(first.point, aim);

/** The target under the pointer, or else the nearest that a finger reaches. */
export function targetAt<Target extends { readonly area: Rect }>(
  targets: readonly Target[],
  aim: Aim,
): Target | undefined {
  const gaps = targets.map(({ area }) => distanceTo(area, aim));
  const least = Math.min(...gaps);
  return least <= limitsOf(aim).reach ? targets[gaps.indexOf(least)] : undefined;
}

/** What a dragged thing is over, most covered first: more than one only where it lies about evenly between them. */
export function targetsUnder<Target extends { readonly area: Rect }>(
  targets: readonly Target[],
  dragged: Rect,
): Target[] {
  const cover = ({ area }: Target): number => overlap(dragged, area);
  const most = Math.max(...targets.map(cover));
  return targets.filter((target) => cover(target) > most / 2).sort((a, b) => cover(b) - cover(a));
}
