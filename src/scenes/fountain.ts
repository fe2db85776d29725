import { Colour } from '../gfx/colours';
import { drawText, GLYPH_WIDTH } from '../gfx/font';
import { grow, rect } from '../gfx/geometry';
import { scatter } from '../gfx/moscow';
import { fill, type Surface } from '../gfx/surface';
import { TAU } from './flying-cards';

/** Both packs, less the sixteen cards of the round dance. */
const CARDS = 88;
const FIRST_MS = 1800;
const INTERVAL_MS = 100;
const FLIGHT_MS = 3200;
const SOURCE = { x: 320, y: 258 };
const WIDTH = 14;
const HEIGHT = 20;

function paintTinyCard(surface: Surface, x: number, y: number, facing: number, suit: number): void {
  const half = Math.ceil((Math.abs(facing) * WIDTH) / 2);
  const card = rect(x - half, y - HEIGHT / 2, 2 * half, HEIGHT);
  fill(surface, grow(card, 1), Colour.black);
  fill(surface, card, facing < 0 ? Colour.gold : Colour.white);
  if (facing < 0) {
    fill(surface, grow(card, -1), Colour.red);
    fill(surface, rect(x - 1, y - 2, 2, 4), Colour.gold);
  } else if (2 * half > GLYPH_WIDTH) {
    drawText(surface, '♣♠♥♦'.charAt(suit), x - GLYPH_WIDTH / 2, y - 8, suit < 2 ? Colour.black : Colour.red);
  }
}

/** Far-off cards, thrown up from behind the cathedral. They fall behind the wall. */
export function paintFountain(surface: Surface, ms: number): void {
  for (let index = 0; index < CARDS; index++) {
    const part = (ms - FIRST_MS - index * INTERVAL_MS) / FLIGHT_MS;
    if (part <= 0 || part >= 1) continue;
    const reach = 215 + 55 * Math.sin(index / 11) + 30 * scatter(index);
    const x = SOURCE.x + (index & 1 ? 1 : -1) * reach * part;
    const y = SOURCE.y + 22 * part - (700 - reach / 4) * part * (1 - part);
    const facing = Math.min(1, 0.45 + 1.3 * Math.cos(TAU * (2 * part + scatter(index + CARDS))));
    paintTinyCard(surface, Math.round(x), Math.round(y), facing, (index >> 1) & 3);
  }
}
