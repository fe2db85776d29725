import type { Point } from '../gfx/geometry';
import { type FlyingCard, TAU } from './flying-cards';

const MIDDLE = 320;
const PAIRS = 8;
const ROUND_MS = 8000;
/** Pairs join and leave at the ring's two ends, where no building is in the way, as fast as places come round. */
const PAIR_MS = ROUND_MS / (2 * PAIRS);
const ENTRANCE_MS = 1500;
const SWOOP = 170;
const BOW_MS = 800;
/** From the middle of the garland outwards. */
const RANKS = [1, 1, 11, 11, 13, 12, 13, 12];
const LEFT_SUITS = [1, 3, 1, 3, 3, 0, 1, 2];
const RIGHT_SUITS = [2, 0, 2, 0, 0, 3, 2, 1];

const between = (from: Point, to: Point, part: number, leap: number): Point => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part - 4 * leap * part * (1 - part),
});

const onRing = (turn: number): Point => ({
  x: MIDDLE + 282 * Math.sin(turn * TAU),
  y: 256 + 74 * Math.cos(turn * TAU) + 5 * Math.sin(turn * TAU * 6),
});

function inGarland(pair: number, side: number): Point {
  const out = pair / (PAIRS - 1);
  return { x: MIDDLE + side * (112 + 164 * out), y: 250 - 22 * out ** 2 };
}

function dancer(pair: number, side: number, ms: number): FlyingCard {
  const card = { rank: RANKS[pair] as number, suit: (side < 0 ? LEFT_SUITS : RIGHT_SUITS)[pair] as number };
  const gate = side / 4;
  const danced = ms - ENTRANCE_MS - pair * PAIR_MS;
  if (danced < 0) {
    const part = Math.max(0, 1 + danced / ENTRANCE_MS);
    // From above: cards that crossed the ring would double its flicker.
    const { x, y } = between({ x: MIDDLE + side * 356, y: 90 }, onRing(gate), part, 20);
    return { ...card, x: x - side * SWOOP * Math.sin((part * TAU) / 2), y, turn: gate * part ** 2, size: 1 };
  }
  if (danced < ROUND_MS) {
    const turn = gate + danced / ROUND_MS;
    return { ...card, ...onRing(turn), turn, size: Math.min(1, 1 + 0.45 * Math.cos(turn * TAU)) };
  }
  const part = Math.sin((Math.min(1, (danced - ROUND_MS) / BOW_MS) * TAU) / 4);
  const place = between(onRing(gate), inGarland(pair, side), part, 50);
  return { ...card, ...place, turn: gate * (1 - part), size: 1 };
}

/** The aces and courts swoop in by pairs, dance once round the cathedral, and line up in a garland on either side of it. */
export const roundDance = (ms: number, shownWidth = 2 * MIDDLE): FlyingCard[] =>
  Array.from({ length: 2 * PAIRS }, (_, index) => {
    const card = dancer(index >> 1, index & 1 ? 1 : -1, ms);
    // On a narrow screen the dancers close up, so that the outermost stay in view.
    return { ...card, x: MIDDLE + ((card.x - MIDDLE) * (shownWidth - 88)) / (2 * MIDDLE - 88) };
  });
