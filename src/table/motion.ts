import type { Card } from '../core/cards';
import { faceDownIn, PACK, type Position } from '../core/position';
import type { Rules } from '../core/rules';
import { CARD_HEIGHT } from '../gfx/cards/index';
import { clamp, distance, type Point } from '../gfx/geometry';
import { layoutTable, type Place, pointOf, topPlace } from './layout';
import { cardsOfRun, cursorPlace, EMPTY_HAND, type Flight, placeOfRun, type Table } from './table';

const CARRY_STEP = 18;
const DEAL_MS = 560;
const LONGEST_CASCADE_MS = 3200;
const CASCADE_STEP_MS = 130;

const flightTime = (from: Point, to: Point): number => clamp(70 + distance(from, to) * 0.4, 90, 260);

export function placesOf(position: Position): Place[] {
  const places: Place[] = [];
  position.piles.forEach((cards, pile) => {
    cards.forEach((card, index) => {
      places[card] = { pile, index };
    });
  });
  return places;
}

export function flightPoint({ from, start }: Flight, to: Point, time: number): Point {
  const eased = 1 - (1 - clamp((time - start) / flightTime(from, to), 0, 1)) ** 2;
  return { x: Math.round(from.x + (to.x - from.x) * eased), y: Math.round(from.y + (to.y - from.y) * eased) };
}

/** Where the first card in hand is, if the hand has taken it from its pile. */
function handOrigin({ hand, keyboard, cursor, layout, position, bottom }: Table): Point | undefined {
  if (hand.kind === 'dragging') return hand.at;
  if (hand.kind !== 'held' || !keyboard) return undefined;
  const isHome = cursor.pile === hand.run.from;
  const base = pointOf(layout, isHome ? placeOfRun(position, hand.run) : topPlace(layout, cursor.pile));
  const lowest = bottom - CARD_HEIGHT - (hand.run.count - 1) * CARRY_STEP;
  // Low enough to leave the index of the card beneath in view, even if a long run then hangs off the screen.
  return { x: base.x + 3, y: isHome ? Math.min(base.y + 4, lowest) : base.y + CARRY_STEP + 4 };
}

/** The cards that the hand has lifted off the table, bottom first, with where each is. */
export function liftedCards(table: Table): Map<Card, Point> {
  const origin = handOrigin(table);
  if (!origin || table.hand.kind === 'empty') return new Map();
  const cards = cardsOfRun(table.position, table.hand.run);
  return new Map(cards.map((card, index) => [card, { x: origin.x, y: origin.y + index * CARRY_STEP }]));
}

/** Empties the hand, and lets what it had lifted slide from there to wherever it next rests. */
export function releaseHand(table: Table): void {
  if (table.animated) {
    [...liftedCards(table)].forEach(([card, from], depth) => {
      table.flights.set(card, { from, start: table.time, faceUp: true, depth });
    });
  }
  table.hand = EMPTY_HAND;
}

function settle(table: Table, rules: Rules, position: Position): void {
  const wasOnTop = table.cursor.index >= (table.position.piles[table.cursor.pile]?.length ?? 0) - 1;
  table.rules = rules;
  table.position = position;
  table.layout = layoutTable(rules, position, table.bottom);
  table.cursor = cursorPlace(position, table.cursor.pile, wasOnTop ? undefined : table.cursor.index);
  table.lastClick = undefined;
}

/** Goes through the positions in turn. The last holds at once; the cards follow, one move after another. */
export function animateMoves(table: Table, positions: readonly Position[]): void {
  releaseHand(table);
  const { layout, position: first, flights, time } = table;
  const origins = placesOf(first);
  const interval = Math.min(CASCADE_STEP_MS, LONGEST_CASCADE_MS / positions.length);
  const earlier = new Map(flights);
  let places = origins;
  for (const [step, position] of table.animated ? positions.entries() : []) {
    const next = placesOf(position);
    next.forEach(({ pile }, card) => {
      const origin = origins[card];
      if (!origin || pile === places[card]?.pile) return;
      const rest = pointOf(layout, origin);
      const flight = earlier.get(card);
      flights.set(card, {
        from: flight ? flightPoint(flight, rest, time) : rest,
        start: time + step * interval,
        faceUp: origin.index >= faceDownIn(first, origin.pile),
        depth: origin.index,
      });
    });
    places = next;
  }
  settle(table, table.rules, positions.at(-1) ?? first);
}

/** Lays out another game at once. */
export function resetTable(table: Table, rules: Rules, position: Position): void {
  table.hand = EMPTY_HAND;
  table.flights.clear();
  settle(table, rules, position);
}

/** Sends the columns' cards flying from the pack, row by row. */
export function animateDeal(table: Table): void {
  if (!table.animated) return;
  const { position, rules, layout } = table;
  const columns = position.piles.slice(-position.faceDown.length).map((cards) => [...cards]);
  const from = pointOf(layout, { pile: PACK, index: 0 });
  rules.dealOrder.forEach((column, order) => {
    const start = table.time + (order * DEAL_MS) / rules.dealOrder.length;
    table.flights.set(columns[column]?.shift() as Card, { from, start, faceUp: false, depth: -order });
  });
}

export function advanceTable(table: Table, time: number): void {
  table.time = time;
  if (table.flights.size === 0) return;
  const places = placesOf(table.position);
  for (const [card, { from, start }] of table.flights) {
    const to = pointOf(table.layout, places[card] as Place);
    if (time >= start + flightTime(from, to)) table.flights.delete(card);
  }
}

export function setBottom(table: Table, bottom: number): void {
  table.bottom = bottom;
  table.layout = layoutTable(table.rules, table.position, bottom);
}
