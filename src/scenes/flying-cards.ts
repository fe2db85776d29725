import { type BackName, CARD_HEIGHT, CARD_WIDTH, type CardStyle, cardBack, cardFace } from '../gfx/cards';
import { CLEAR, Colour } from '../gfx/colours';
import { intersect, type Point, rect, SCREEN } from '../gfx/geometry';
import type { Inks } from '../gfx/sprite-effects';
import type { Surface } from '../gfx/surface';

export interface CardLook {
  readonly style: CardStyle;
  readonly back: BackName;
}

/** Its point is its middle. */
export interface FlyingCard extends Point {
  readonly rank: number;
  readonly suit: number;
  /** Turns about its upright axis: 0 shows the face, 0.5 the back. */
  readonly turn: number;
  readonly behindSkyline: boolean;
}

export const TAU = 2 * Math.PI;

function paintCard(surface: Surface, card: FlyingCard, look: CardLook, inks: Inks): void {
  const facing = Math.cos(card.turn * TAU);
  const { pixels } = facing >= 0 ? cardFace(card.rank, card.suit, look.style) : cardBack(look.back);
  // Wider than a true turn would be, so that a card spends most of its time readable and unscaled.
  const width = Math.max(3, Math.round(CARD_WIDTH * Math.min(1, 1.3 * Math.abs(facing))));
  const left = Math.round(card.x - width / 2);
  const top = Math.round(card.y - CARD_HEIGHT / 2);
  const seen = intersect(rect(left, top, width, CARD_HEIGHT), SCREEN);
  for (let x = seen.x; x < seen.x + seen.width; x++) {
    let from = (seen.y - top) * CARD_WIDTH + Math.round(((x - left) * (CARD_WIDTH - 1)) / (width - 1));
    let to = seen.y * surface.width + x;
    for (let row = 0; row < seen.height; row++, from += CARD_WIDTH, to += surface.width) {
      const colour = inks[pixels[from] ?? Colour.black] as number;
      if (colour !== CLEAR) surface.pixels[to] = colour;
    }
  }
}

export function paintCards(surface: Surface, cards: readonly FlyingCard[], look: CardLook, inks: Inks): void {
  for (const card of cards) paintCard(surface, card, look, inks);
}
