import type { Card } from './cards';
import type { Pile } from './position';
import type { Variant } from './public-types';

/** What sets one solitaire apart. The referee supplies all that they share. */
export interface Rules {
  readonly variant: Variant;
  /** For each card dealt, in order, the column that gets it, from 0. */
  readonly dealOrder: readonly number[];
  /** For each column, how many of its cards are dealt face down. */
  readonly faceDown: readonly number[];
  readonly builds: 'alternate-colours' | 'in-suit';
  readonly emptyColumnTakes: 'king' | 'any';
  /** How many cards move at once, given the empty columns other than the one moved to. */
  readonly longestRun: (emptyColumns: number) => number;
  /** The passes through the pack that still win. With one, the pack is never turned over. */
  readonly passes: number;
  readonly cardsLeaveFoundations: boolean;
}

/** Why a move was refused. The codes are public. */
export type Refusal =
  | { readonly code: 'bad-move'; readonly text: string }
  | { readonly code: 'no-such-pile' | 'empty-pile' | 'not-enough-cards'; readonly pile: Pile }
  | { readonly code: 'run-too-long'; readonly limit: number; readonly emptyColumns: number }
  | { readonly code: 'too-many-moves'; readonly limit: number }
  | { readonly code: 'no-foundation'; readonly card: Card }
  | { readonly code: 'foundation-order' | 'column-order'; readonly onto: Card; readonly takes: readonly Card[] }
  | {
      readonly code:
        | 'game-over'
        | 'pack-empty'
        | 'pack-not-empty'
        | 'nothing-to-turn'
        | 'no-turning'
        | 'face-down'
        | 'same-pile'
        | 'bad-target'
        | 'one-card-only'
        | 'not-a-run'
        | 'stays-home'
        | 'between-foundations'
        | 'needs-ace'
        | 'needs-king';
    };
