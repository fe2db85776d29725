import type { Card } from '../core/cards';
import { faceDownIn, isColumn, PACK, type Position } from '../core/position';
import type { Rules } from '../core/rules';
import type { Point } from '../gfx/geometry';
import { type Flight, flightState, type Leg } from './flights';
import { relayGhosts } from './ghosts';
import { carryStep, type Felt, type Layout, layoutTable, type Place, pointOf, topPlace } from './layout';
import { cardsOfRun, cursorPlace, EMPTY_HAND, placeOfRun, type Run, type Table } from './table';

const DEAL_MS = 560;
const LONGEST_CASCADE_MS = 3200;
const CASCADE_STEP_MS = 130;

export function placesOf(position: Position): Place[] {
  const places: Place[] = [];
  position.piles.forEach((cards, pile) => {
    cards.forEach((card, index) => {
      places[card] = { pile, index };
    });
  });
  return places;
}

/** Where the first card in hand is, if the hand has taken it from its pile. */
function handOrigin({ hand, keyboard, cursor, layout, position }: Table): Point | undefined {
  if (hand.kind === 'dragging') return hand.at;
  if (hand.kind !== 'held' || !keyboard) return undefined;
  const isHome = cursor.pile === hand.run.from;
  const base = pointOf(layout, isHome ? placeOfRun(position, hand.run) : topPlace(layout, cursor.pile));
  const lowest = layout.felt.bottom - layout.card.height - (hand.run.count - 1) * carryStep(layout);
  // Low enough to leave the index of the card beneath in view, even if a long run then hangs off the screen.
  return { x: base.x + 3, y: isHome ? Math.min(base.y + 4, lowest) : base.y + carryStep(layout) + 4 };
}

/** The cards that the hand has lifted off the table, bottom first, with where each is. */
export function liftedCards(table: Table): Map<Card, Point> {
  const origin = handOrigin(table);
  if (!origin || table.hand.kind === 'empty') return new Map();
  const cards = cardsOfRun(table.position, table.hand.run);
  return new Map(cards.map((card, index) => [card, { x: origin.x, y: origin.y + index * carryStep(table.layout) }]));
}

/** Empties the hand, and lets what it had lifted fly from there to wherever it next rests. */
export function releaseHand(table: Table): void {
  const { hand, animated, time } = table;
  if (animated && hand.kind !== 'empty') {
    [...liftedCards(table)].forEach(([card, from], depth) => {
      table.flights.set(card, [{ kind: 'fly', from, start: time, pile: hand.run.from, depth, faceUp: true }]);
    });
  }
  table.hand = EMPTY_HAND;
}

/** Shakes cards that have nowhere to go. */
export function shakeRun(table: Table, run: Run): void {
  if (!table.animated) return;
  const { pile, index: first } = placeOfRun(table.position, run);
  cardsOfRun(table.position, run).forEach((card, order) => {
    const depth = first + order;
    const from = pointOf(table.layout, { pile, index: depth });
    table.flights.set(card, [{ kind: 'shake', from, start: table.time, pile, depth, faceUp: true }]);
  });
}

function settle(table: Table, rules: Rules, position: Position): void {
  const wasOnTop = table.cursor.index >= (table.position.piles[table.cursor.pile]?.length ?? 0) - 1;
  table.rules = rules;
  table.position = position;
  table.layout = layoutTable(rules, position, table.layout.felt);
  table.ghosts = [];
  table.cursor = cursorPlace(position, table.cursor.pile, wasOnTop ? undefined : table.cursor.index);
  table.lastClick = undefined;
  table.tap = table.tap?.isMade === false ? { ...table.tap, isMade: true } : undefined;
  // The cursor follows a tapped card, so that the same key can send it on.
  const place = table.tap && placesOf(position)[table.tap.card];
  if (place) table.cursor = cursorPlace(position, place.pile, place.index);
}

/** One flight for each card that changes pile, with a leg for each of its moves. */
function flightsThrough(table: Table, positions: readonly Position[]): Map<Card, Flight> {
  const { layout, flights, time } = table;
  const interval = Math.min(CASCADE_STEP_MS, LONGEST_CASCADE_MS / positions.length);
  const planned = new Map<Card, Flight>();
  let before = table.position;
  let places = placesOf(before);
  for (const [step, position] of positions.entries()) {
    const next = placesOf(position);
    places.forEach((place, card) => {
      const { pile, index } = place;
      if (next[card]?.pile === pile) return;
      const earlier = planned.get(card);
      const rest = pointOf(layout, earlier ? topPlace(layout, pile) : place);
      const flight = flights.get(card);
      const { x, y } = (!earlier && flight && flightState(flight, rest, time)) || rest;
      const faceUp = index >= faceDownIn(before, pile);
      const leg: Leg = { kind: 'fly', from: { x, y }, start: time + step * interval, pile, depth: index, faceUp };
      planned.set(card, earlier ? [...earlier, leg] : [leg]);
    });
    [before, places] = [position, next];
  }
  return planned;
}

/** Slides the cards of each column that has spread or closed up, from the first that has shifted. */
function slideColumns(table: Table, before: Layout): void {
  const { position, layout, flights, time } = table;
  position.piles.forEach((cards, pile) => {
    let hasShifted = false;
    for (const [depth, card] of isColumn(pile) ? cards.entries() : []) {
      const from = before.cards[pile]?.[depth];
      if (!from || flights.has(card)) continue;
      hasShifted ||= from.y !== layout.cards[pile]?.[depth]?.y;
      if (hasShifted) flights.set(card, [{ kind: 'slide', from, start: time, pile, depth, faceUp: true }]);
    }
  });
}

/** Goes through the positions in turn. The last holds at once; the cards follow, one move after another. */
export function animateMoves(table: Table, positions: readonly Position[]): void {
  releaseHand(table);
  const { layout, animated } = table;
  if (animated) for (const [card, flight] of flightsThrough(table, positions)) table.flights.set(card, flight);
  settle(table, table.rules, positions.at(-1) ?? table.position);
  if (animated && positions.length === 1) slideColumns(table, layout);
}

/** Lays out another game at once. */
export function resetTable(table: Table, rules: Rules, position: Position): void {
  table.hand = EMPTY_HAND;
  table.flights.clear();
  table.tap = undefined;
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
    table.flights.set(columns[column]?.shift() as Card, [
      { kind: 'fly', from, start, pile: PACK, depth: -order, faceUp: false },
    ]);
  });
}

export function advanceTable(table: Table, time: number): void {
  table.time = time;
  if (!isMoving(table)) return;
  const places = placesOf(table.position);
  for (const [card, flight] of table.flights) {
    if (!flightState(flight, pointOf(table.layout, places[card] as Place), time)) table.flights.delete(card);
  }
  table.ghosts = table.ghosts.map((ghost) =>
    ghost.travel && time >= ghost.travel.end ? { ...ghost, travel: undefined } : ghost,
  );
}

/** Whether the table needs frames. */
export const isMoving = ({ flights, ghosts }: Table): boolean =>
  flights.size > 0 || ghosts.some(({ travel }) => travel);

/** A leg keeps the point that it starts from, which is somewhere else once the screen has turned. */
function relayFlights({ flights, layout }: Table): void {
  const relay = (leg: Leg): Leg => ({ ...leg, from: pointOf(layout, { pile: leg.pile, index: leg.depth }) });
  for (const [card, [first, ...rest]] of flights) flights.set(card, [relay(first), ...rest.map(relay)]);
}

export function setFelt(table: Table, felt: Felt): void {
  const { screen, top, bottom, largePrint } = table.layout.felt;
  if (felt.screen === screen && felt.top === top && felt.bottom === bottom && felt.largePrint === largePrint) return;
  table.layout = layoutTable(table.rules, table.position, felt);
  if (felt.screen !== screen) relayFlights(table);
  relayGhosts(table);
}
