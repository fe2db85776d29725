import { cardsIn, faceDownIn, isColumn, isFoundation, PACK, type Pile, pilesOf } from '../core/position';
import { clamp, contains, grow, type Point, type Rect } from '../gfx/geometry';
import { placesFor } from './best-place';
import { laneArea, type Place, pileArea, topPlace, uncoveredArea } from './layout';
import { cursorPlace, runAt, type Table } from './table';

/** How far from a card a finger may land. On a phone, 2 mm are 22 pixels. */
const TOUCH_REACH = 24;
/** The same above the top row, where the menu bar needs a target of its own. */
const UPWARD_REACH = 12;
/** To a finger, the strip of a covered card that has a move seems this high. */
const FINGER_HEIGHT = 58;

function placesIn({ layout, position }: Table, pile: Pile): Place[] {
  const cards = cardsIn(position, pile);
  return isColumn(pile) && cards.length > 0 ? cards.map((_, index) => ({ pile, index })) : [topPlace(layout, pile)];
}

function best<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

const placesOn = (table: Table): Place[] => pilesOf(table.position).flatMap((pile) => placesIn(table, pile));

/** The card or the empty frame exactly there. */
export const placeAt = (table: Table, point: Point): Place | undefined =>
  placesOn(table).find((place) =>
    contains(isColumn(place.pile) ? uncoveredArea(table.layout, place) : pileArea(table.layout, place.pile), point),
  );

/** Columns are wide and strips are thin, so a miss sideways counts double. */
function missOf(area: Rect, { x, y }: Point): number {
  const across = x - clamp(x, area.x, area.x + area.width - 1);
  return Math.hypot(2 * across, y - clamp(y, area.y, area.y + area.height - 1));
}

/** How badly a touch fits a place. Above `TOUCH_REACH` it was not meant for it. */
function costOf({ layout, position, rules }: Table, place: Place, point: Point): number {
  const { pile, index } = place;
  const area = uncoveredArea(layout, place);
  const miss = missOf(area, point);
  if (!isColumn(pile)) {
    // A near miss must not take a card back from a foundation, nor count for an empty frame.
    const isExact = isFoundation(pile) || (pile !== PACK && cardsIn(position, pile).length === 0);
    if ((isExact && miss > 0) || point.y < area.y - UPWARD_REACH) return Number.POSITIVE_INFINITY;
    return Math.min(miss, missOf(pileArea(layout, pile), point) + UPWARD_REACH);
  }
  const down = faceDownIn(position, pile);
  if (index < down) return Number.POSITIVE_INFINITY;
  const top = pileArea(layout, pile).y;
  // The face-down cards stand for the first that is face up.
  const reach = index === down ? missOf({ ...area, y: top, height: area.y + area.height - top }, point) : miss;
  const pull = (FINGER_HEIGHT - area.height) / 2;
  const isPulled = pull > 0 && miss < TOUCH_REACH && placesFor(rules, position, runAt(position, place)).length > 0;
  return Math.min(reach, isPulled ? miss - pull : miss);
}

/** What a finger most likely meant: a near face-up card, and among thin strips one that has a move. */
export function likeliestPlace(table: Table, point: Point): Place | undefined {
  const place = best(placesOn(table), (each) => costOf(table, each, point));
  return place && costOf(table, place, point) <= TOUCH_REACH ? place : undefined;
}

/** The pile that a click means as a destination. The felt below a column counts as that column. */
export const pileAt = ({ layout, position }: Table, point: Point): Pile | undefined =>
  pilesOf(position).find((pile) => contains(grow(laneArea(layout, pile), 3), point));

/** The pile of the other row that is most nearly above or below this one. */
export function pileAcross({ layout, position }: Table, pile: Pile): Place {
  const x = (other: Pile): number => layout.frames[other]?.x ?? 0;
  const others = pilesOf(position).filter((other) => isColumn(other) !== isColumn(pile));
  return cursorPlace(position, best(others, (other) => Math.abs(x(other) - x(pile))) ?? pile, 0);
}
