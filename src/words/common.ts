import type { Card } from '../core/cards';

/** How a message names a card: `7♥` on the screen, in full for the library. */
export type CardNamer = (card: Card) => string;

/** What a player reads about one solitaire. */
export interface VariantWords {
  readonly name: string;
  /** For lists and tables: up to 14 characters. */
  readonly shortName: string;
  /** One line of up to 50 characters, for someone who is choosing a game. */
  readonly summary: string;
  /** Its label has `&` before the hot letter, and its help is for the status line. */
  readonly menuItem: { readonly label: string; readonly help: string };
  /** Its part of Help, Rules. Games that share a text show it once. */
  readonly rules: string;
}

export const SUIT_SIGNS = '♣♠♥♦';

/** A value from outside, cut to fit a message. */
export function excerpt(value: unknown, length = 24): string {
  const text = typeof value === 'object' && value !== null ? typeof value : String(value);
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
