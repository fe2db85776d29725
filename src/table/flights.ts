import type { Pile } from '../core/position';
import { clamp, distance, type Point } from '../gfx/geometry';

const SHAKE_MS = 320;
const SHAKE_PIXELS = 5;
const SHAKE_SWINGS = 5;

/** One stretch of a flight. It ends where the next begins, or else where the card rests. */
export interface Leg {
  /** `fly`: through the air, to another pile. `slide`: within its pile. `shake`: it has nowhere to go. */
  readonly kind: 'fly' | 'slide' | 'shake';
  readonly from: Point;
  readonly start: number;
  /** The pile in which it waits to start, how high it lies there, and how it looks. */
  readonly pile: Pile;
  readonly depth: number;
  readonly faceUp: boolean;
}

/** A card's way to where it rests. The move is made already, so a flight can be dropped at any moment. */
export type Flight = readonly [Leg, ...Leg[]];

export interface FlightState extends Point {
  readonly leg: Leg;
  readonly isWaiting: boolean;
  /** From 0 on the table to 1 at the top of its arc. */
  readonly lift: number;
}

const legTime = ({ kind, from }: Leg, to: Point): number =>
  kind === 'shake' ? SHAKE_MS : clamp(70 + distance(from, to) * 0.4, 90, 260);

export const between = (from: Point, to: Point, share: number): Point => ({
  x: Math.round(from.x + (to.x - from.x) * share),
  y: Math.round(from.y + (to.y - from.y) * share),
});

/** Returns undefined once the card has come to rest. */
export function flightState(flight: Flight, rest: Point, time: number): FlightState | undefined {
  for (const [index, leg] of flight.entries()) {
    const to = flight[index + 1]?.from ?? rest;
    const share = (time - leg.start) / legTime(leg, to);
    if (share >= 1) continue;
    if (share < 0) return { ...leg.from, leg, isWaiting: true, lift: 0 };
    const { x, y } = between(leg.from, to, 1 - (1 - share) ** 2);
    const swing = leg.kind === 'shake' ? Math.sin(share * SHAKE_SWINGS * Math.PI) * (1 - share / 2) : 0;
    const lift = leg.kind === 'fly' ? Math.sin(share * Math.PI) : 0;
    return { x: x + Math.round(swing * SHAKE_PIXELS), y, leg, isWaiting: false, lift };
  }
  return undefined;
}
