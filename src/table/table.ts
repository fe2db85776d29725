import type { Card } from '../core/cards';
import type { Intent, Move, Transfer } from '../core/moves';
import { cardsIn, faceDownIn, isColumn, PACK, type Pile, type Position } from '../core/position';
import type { Refusal, Rules } from '../core/rules';
import { clamp, type Point } from '../gfx/geometry';
import type { Click } from '../input/gestures';
import type { Flight } from './flights';
import { type Felt, type Layout, layoutTable, type Place } from './layout';

/** The last `count` cards of a pile. They stay in the position until a move is made, so none can be lost. */
export interface Run {
  readonly from: Pile;
  readonly count: number;
}

/** What a press does if it ends as a click: play the card, end a double click, take the card in hand or put it back. */
export type ClickEffect = 'play' | 'second' | 'hold' | 'return';

/** A card that was played to one of its places by a tap, with the moves to all of them. */
export interface Tap {
  readonly card: Card;
  readonly moves: readonly Transfer[];
  readonly index: number;
  readonly click: Click | undefined;
  readonly isMade: boolean;
}

export type Hand =
  | { readonly kind: 'empty' }
  /** The button is down, and it is not yet known whether this is a click or a drag. */
  | { readonly kind: 'pressed'; readonly run: Run; readonly press: Click; readonly click: ClickEffect }
  | {
      readonly kind: 'dragging';
      readonly run: Run;
      readonly grip: Point;
      readonly at: Point;
      /** The press, for as long as this may yet be a click that slipped. */
      readonly slip: { readonly press: Click; readonly click: ClickEffect } | undefined;
    }
  /** Chosen by a click, or carried by the keyboard cursor. `playsAt`: when it is played, unless a press comes first. */
  | { readonly kind: 'held'; readonly run: Run; readonly playsAt?: number };

export const EMPTY_HAND: Hand = { kind: 'empty' };

/** A move that is shown and not made. */
export interface Ghost {
  readonly move: Move;
  /** Its outline, which tells it from another ghost without colour. Dashed unless given. */
  readonly shape?: 'dashed' | 'solid';
  /** A word or two. */
  readonly label?: string;
}

export interface ShownGhost extends Ghost {
  readonly from: Point;
  readonly to: Point;
  /** Undefined once it rests. */
  readonly travel: { readonly start: number; readonly end: number } | undefined;
}

export interface Table {
  rules: Rules;
  position: Position;
  layout: Layout;
  hand: Hand;
  cursor: Place;
  /** The keyboard cursor is shown, in place of the pointer. */
  keyboard: boolean;
  animated: boolean;
  /** A click plays a card. Otherwise it takes it in hand, and a second one names its place. */
  oneTap: boolean;
  /** The pack says how many cards it has, and which pass this is. */
  showsCounts: boolean;
  time: number;
  flights: Map<Card, Flight>;
  ghosts: readonly ShownGhost[];
  /** The click that took a card in hand, or the last on a foundation. */
  lastClick: (Click & { readonly card: Card }) | undefined;
  /** The time of the last click in a run of them that has drawn cards. */
  drawnAt: number | undefined;
  /** Kept until any other change of the position. */
  tap: Tap | undefined;
}

/** What a gesture came to, for the shell to carry out or to announce. */
export type TableEvent =
  /** `replaces`: the move is to be made in place of the last one. */
  | { readonly kind: 'play'; readonly intent: Intent; readonly replaces?: boolean }
  | { readonly kind: 'no-place'; readonly run: Run }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  /** `instead`: why the cards that were in hand could not go there. */
  | { readonly kind: 'lifted'; readonly instead?: Refusal | undefined }
  | { readonly kind: 'returned' | 'cursor' | 'waste' | 'pack-ended' | 'in-doubt' };

export function createTable(rules: Rules, position: Position, felt: Felt): Table {
  return {
    rules,
    position,
    layout: layoutTable(rules, position, felt),
    hand: EMPTY_HAND,
    cursor: { pile: PACK, index: 0 },
    keyboard: false,
    animated: true,
    oneTap: false,
    showsCounts: true,
    time: 0,
    flights: new Map(),
    ghosts: [],
    lastClick: undefined,
    drawnAt: undefined,
    tap: undefined,
  };
}

export const runInHand = ({ hand }: Table): Run | undefined => (hand.kind === 'empty' ? undefined : hand.run);

export const cardsOfRun = (position: Position, { from, count }: Run): readonly Card[] =>
  cardsIn(position, from).slice(-count);

export const placeOfRun = (position: Position, { from, count }: Run): Place => ({
  pile: from,
  index: cardsIn(position, from).length - count,
});

export const runAt = (position: Position, { pile, index }: Place): Run => ({
  from: pile,
  count: Math.max(1, cardsIn(position, pile).length - index),
});

/** The nearest place that the cursor may stand on: a face-up card of a column, or the top of another pile. */
export function cursorPlace(position: Position, pile: Pile, index = Number.POSITIVE_INFINITY): Place {
  const existing = Math.min(pile, position.piles.length - 1);
  const last = Math.max(0, cardsIn(position, existing).length - 1);
  return { pile: existing, index: isColumn(existing) ? clamp(index, faceDownIn(position, existing), last) : last };
}

/** A click on the pack draws a card; on its empty frame it turns the pack over. */
export const packEvent = ({ position }: Table): TableEvent => ({
  kind: 'play',
  intent: { kind: cardsIn(position, PACK).length > 0 ? 'draw' : 'turn' },
});
