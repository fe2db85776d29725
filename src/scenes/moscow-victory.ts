import { scatter } from '../gfx/moscow';
import type { Surface } from '../gfx/surface';
import { paintFireworks, type Rocket } from './fireworks';
import { type CardDesign, paintCards } from './flying-cards';
import { paintFountain } from './fountain';
import type { Lighting } from './lights';
import { paintRiver, paintSky, paintSkyline } from './night';
import { roundDance } from './round-dance';

/** How long either victory scene runs. */
export const VICTORY_MS = 14000;

const WATERLINE = 300;

/** The gaps between the towers, in the order in which they are used. */
const GAPS = [
  { x: 214, y: 125 },
  { x: 578, y: 100 },
  { x: 62, y: 105 },
  { x: 420, y: 120 },
  { x: 120, y: 110 },
  { x: 530, y: 115 },
  { x: 320, y: 120 },
];

const SALVOS: readonly Rocket[] = [...GAPS, ...GAPS, ...GAPS].map(({ x, y }, index) => ({
  burstMs: 500 + index * 550,
  x: x + 24 * (scatter(index) - 0.5),
  y,
  radius: 64 + 22 * scatter(index + 99),
  hue: index,
}));

/** Timed to be in full bloom in the last picture. */
const FINALE: readonly Rocket[] = [
  { burstMs: VICTORY_MS - 1000, x: 68, y: 116, radius: 62, hue: 0 },
  { burstMs: VICTORY_MS - 950, x: 574, y: 116, radius: 62, hue: 1 },
  { burstMs: VICTORY_MS - 850, x: 214, y: 128, radius: 64, hue: 2 },
  { burstMs: VICTORY_MS - 800, x: 424, y: 126, radius: 64, hue: 0 },
];
const ROCKETS = [...SALVOS, ...FINALE];

/** Fireworks over the Kremlin, while the cards dance round the cathedral. */
export function paintMoscowVictory(
  surface: Surface,
  ms: number,
  look: CardDesign,
  lighting: Lighting,
  shownWidth: number,
): void {
  const cards = roundDance(ms, shownWidth);
  const far = cards.filter((card) => card.size < 1);
  // From left to right, so that no card in the garland covers its neighbour's rank.
  const near = cards.filter((card) => card.size === 1).sort((a, b) => a.x - b.x);
  paintSky(surface);
  paintFireworks(surface, ROCKETS, ms, lighting.lamps);
  paintFountain(surface, ms);
  paintCards(surface, far, look, lighting.cardInks);
  paintSkyline(surface, WATERLINE);
  paintRiver(surface, WATERLINE, ms);
  paintCards(surface, near, look, lighting.cardInks);
}
