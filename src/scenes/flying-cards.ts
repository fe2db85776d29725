import { type BackName, CARD_HEIGHT, CARD_WIDTH, type CardStyle, cardBack, cardFace } from '../gfx/cards';
import { CLEAR } from '../gfx/colours';
import { intersect, type Point, rect, SCREEN } from '../gfx/geometry';
import type { Inks } from '../gfx/sprite-effects';
import type { Surface } from '../gfx/surface';

export interface CardDesign {
  readonly style: CardStyle;
  readonly back: BackName;
}

/** Its point is its middle. */
export interface FlyingCard extends Point {
  readonly rank: number;
  readonly suit: number;
  /** Turns about its upright axis: 0 shows the face, 0.5 the back. */
  readonly turn: number;
  /** Less than 1 for a card that is far off. */
  readonly size: number;
}

export const TAU = 2 * Math.PI;

/** Always takes the first and the last pixel, so that a shrunken card keeps its outline. */
const sample = (at: number, shrunk: number, whole: number): number => Math.round((at * (whole - 1)) / (shrunk - 1));

function paintCard(surface: Surface, card: FlyingCard, look: CardDesign, inks: Inks): void {
  const facing = Math.cos(card.turn * TAU);
  const { pixels } = facing >= 0 ? cardFace(card.rank, card.suit, look.style) : cardBack(look.back);
  // Wider than a true turn would be, so that a card spends most of its time readable and unscaled.
  const width = Math.max(3, Math.round(CARD_WIDTH * card.size * Math.min(1, 1.3 * Math.abs(facing))));
  const height = Math.round(CARD_HEIGHT * card.size);
  const left = Math.round(card.x - width / 2);
  const top = Math.round(card.y - height / 2);
  const seen = intersect(rect(left, top, width, height), SCREEN);
  const columns = Uint8Array.from({ length: seen.width }, (_, x) => sample(seen.x + x - left, width, CARD_WIDTH));
  const target = surface.pixels;
  for (let y = seen.y; y < seen.y + seen.height; y++) {
    const from = sample(y - top, height, CARD_HEIGHT) * CARD_WIDTH;
    const to = y * surface.width + seen.x;
    for (let x = 0; x < columns.length; x++) {
      const colour = pixels[from + (columns[x] as number)] as number;
      if (colour !== CLEAR) target[to + x] = inks[colour] as number;
    }
  }
}

export function paintCards(surface: Surface, cards: readonly FlyingCard[], look: CardDesign, inks: Inks): void {
  for (const card of cards) paintCard(surface, card, look, inks);
}
