import type { Card } from '../core/cards';

/** How a message names a card: `7♥` on the screen, in full for the library. */
export type CardNamer = (card: Card) => string;

export const SUIT_SIGNS = '♣♠♥♦';

/** A value from outside, cut to fit a message. */
export function excerpt(value: unknown, length = 24): string {
  const text = typeof value === 'object' && value !== null ? typeof value : String(value);
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
