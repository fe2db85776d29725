import { transfer } from '../core/moves';
import { cardsIn, FOUNDATIONS, faceDownIn, isColumn, isFoundation, type Pile, pilesOf } from '../core/position';
import { refuse, targetsFor } from '../core/referee';
import { CARD_WIDTH } from '../gfx/cards/index';
import { contains, distanceTo, grow, intersect, type Point, type Rect } from '../gfx/geometry';
import { cardArea, type Place, pileArea, topPlace, uncoveredArea } from './layout';
import { cursorPlace, type Run, runAt, type Table } from './table';

/** How far from a card a finger may land. */
const TOUCH_REACH = 16;
/** How much nearer a card that has a move seems to a finger than one that has none. */
const PLAYABLE_PULL = 8;

function placesIn({ layout, position }: Table, pile: Pile): Place[] {
  const cards = cardsIn(position, pile);
  return isColumn(pile) && cards.length > 0 ? cards.map((_, index) => ({ pile, index })) : [topPlace(layout, pile)];
}

function best<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

/** The card or the empty frame exactly there. */
export const placeAt = (table: Table, point: Point): Place | undefined =>
  pilesOf(table.position)
    .flatMap((pile) => placesIn(table, pile))
    .find((place) => contains(uncoveredArea(table.layout, place), point));

/** What a finger most likely meant: a near face-up card, and among those one that has a move. */
export function likeliestPlace(table: Table, point: Point): Place | undefined {
  const { layout, position, rules } = table;
  const gap = (place: Place): number => distanceTo(uncoveredArea(layout, place), point);
  const nearest = best(pilesOf(position), (pile) => distanceTo(pileArea(layout, pile), point));
  if (nearest === undefined || distanceTo(pileArea(layout, nearest), point) > TOUCH_REACH) return undefined;
  const places = placesIn(table, nearest).filter(
    (place) => !isColumn(nearest) || place.index >= faceDownIn(position, nearest),
  );
  return best(places, (place) => {
    const { from, count } = runAt(position, place);
    return gap(place) - (targetsFor(rules, position, from, count).length > 0 ? PLAYABLE_PULL : 0);
  });
}

/** The pile that a click means as a destination. The felt below a column counts as that column. */
export function pileAt(table: Table, point: Point, touch: boolean): Pile | undefined {
  return pilesOf(table.position).find((pile) => {
    const area = grow(pileArea(table.layout, pile), 3);
    return contains(touch && isColumn(pile) ? { ...area, height: area.height + 2 * TOUCH_REACH } : area, point);
  });
}

const sizeOf = ({ width, height }: Rect): number => width * height;

export interface Drop {
  readonly run: Run;
  readonly to: Pile;
  readonly legal: boolean;
}

/** A finger that took one card too many or too few is put right by where it goes. */
function correctedRun({ rules, position }: Table, run: Run, to: Pile): Run | undefined {
  const refusalOf = (count: number): string | undefined => refuse(rules, position, transfer(run.from, to, count))?.code;
  if (!isColumn(run.from) || refusalOf(run.count) === 'run-too-long') return undefined;
  const count = [run.count - 1, run.count + 1].find((other) => other > 0 && refusalOf(other) === undefined);
  return count === undefined ? undefined : { from: run.from, count };
}

/** The legal pile that the dragged card overlaps most; failing that, the pile that will refuse it. */
export function dropAt(table: Table, run: Run, at: Point, touch: boolean): Drop | undefined {
  const { rules, position, layout } = table;
  const overlap = (pile: Pile): number => sizeOf(intersect(cardArea(at), pileArea(layout, pile)));
  const touched = pilesOf(position)
    .filter((pile) => Math.abs((layout.frames[pile]?.x ?? 0) - at.x) < CARD_WIDTH && overlap(pile) > 0)
    .sort((a, b) => overlap(b) - overlap(a));
  const [most] = touched;
  // Mostly back on its own pile, it is being put back, though it may graze a neighbour that would take it.
  if (most === undefined || (most === run.from && overlap(most) > 0.7 * sizeOf(cardArea(at)))) return undefined;
  const takes = (pile: Pile): boolean => !refuse(rules, position, transfer(run.from, pile, run.count));
  const legal = touched.find(takes) ?? (isFoundation(most) && run.count === 1 ? FOUNDATIONS.find(takes) : undefined);
  if (legal !== undefined) return { run, to: legal, legal: true };
  if (most === run.from) return undefined;
  const corrected = touch ? correctedRun(table, run, most) : undefined;
  return { run: corrected ?? run, to: most, legal: corrected !== undefined };
}

/** The pile of the other row that is most nearly above or below this one. */
export function pileAcross({ layout, position }: Table, pile: Pile): Place {
  const x = (other: Pile): number => layout.frames[other]?.x ?? 0;
  const others = pilesOf(position).filter((other) => isColumn(other) !== isColumn(pile));
  return cursorPlace(position, best(others, (other) => Math.abs(x(other) - x(pile))) ?? pile, 0);
}
