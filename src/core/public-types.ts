// The package's type declarations are made from this file, so it imports nothing.

export type Variant = 'kosynka-9' | 'kosynka-10' | 'forty-thieves';

export type Result<T> = { ok: true; value: T } | { ok: false; code: string; message: string };

/** Plain JSON. Every pile runs from bottom to top, except `stock`. */
export interface View {
  variant: Variant;
  /** Decimal: 20 digits do not fit a number. */
  deal: string;
  columns: { down: string[]; up: string[] }[];
  /** In the order of drawing. */
  stock: string[];
  waste: string[];
  foundations: string[][];
  /** 1, plus the times that the pack was turned over. */
  pass: number;
  /** Those that led here, in full form. */
  moves: string[];
  /** `finished`: every card is home, but after an extra pass. */
  status: 'playing' | 'won' | 'finished';
}

/** `winnable` comes with the moves from this position to a win, `lost` is proved, `unknown` ran out of budget. */
export type Solution = { verdict: 'winnable'; moves: string[] } | { verdict: 'lost' } | { verdict: 'unknown' };
