import { transfer } from '../core/moves';
import { cardsIn, faceDownIn, isFoundation, PACK, WASTE } from '../core/position';
import { refuse, refuseLift } from '../core/referee';
import { contains, distance, type Point } from '../gfx/geometry';
import { DOUBLE_CLICK_MS, type PointerInput } from '../input/input';
import { destinationFor, lift, pointCursorAt, putBack, putDown, sendHome } from './hand';
import { dropAt, likeliestPlace, pileAt, placeAt } from './hit-test';
import { type Place, pointOf } from './layout';
import { releaseHand } from './motion';
import { cardsOfRun, packEvent, placeOfRun, type Run, runAt, type Table, type TableEvent } from './table';

const dragThreshold = (touch: boolean): number => (touch ? 10 : 5);

const isOnStrip = ({ layout }: Table, point: Point): boolean =>
  layout.strip !== undefined && layout.strip.width > 0 && contains(layout.strip, point);

/** Whether a touch there is the table's business. If not, the page may scroll. */
export const claimsTouch = (table: Table, point: Point): boolean =>
  isOnStrip(table, point) ||
  (table.hand.kind === 'empty' ? likeliestPlace(table, point) : pileAt(table, point, true)) !== undefined;

function pick(table: Table, pointer: PointerInput): Place | undefined {
  if (!pointer.touch) return placeAt(table, pointer);
  const { hand, lastClick, position } = table;
  if (hand.kind !== 'held') return likeliestPlace(table, pointer);
  const isSecondTap =
    lastClick && table.time - lastClick.time <= DOUBLE_CLICK_MS && distance(lastClick.point, pointer) < 14;
  if (isSecondTap) return placeOfRun(position, hand.run);
  // A later tap in the same pile corrects the choice, so it is taken at its word.
  const exact = placeAt(table, pointer);
  const corrects = exact?.pile === hand.run.from && exact.index >= faceDownIn(position, exact.pile);
  return corrects ? exact : likeliestPlace(table, pointer);
}

/** The second click of click-then-click, on another pile. */
function aim(table: Table, held: Run, to: number, place: Place | undefined, origin: Point): TableEvent {
  const { rules, position } = table;
  const run = place && runAt(position, place);
  const canLiftInstead = run && !isFoundation(to) && !refuseLift(rules, position, run.from, run.count);
  if (!canLiftInstead || destinationFor(table, held, to) !== undefined) {
    pointCursorAt(table, to);
    return putDown(table, held, to);
  }
  lift(table, { kind: 'pressed', run, origin, wasHeld: false });
  const instead = to === WASTE ? undefined : refuse(rules, position, transfer(held.from, to, held.count));
  return { kind: 'lifted', instead };
}

function press(table: Table, pointer: PointerInput): TableEvent | undefined {
  const { hand, position } = table;
  const origin = { x: pointer.x, y: pointer.y };
  const place = pick(table, pointer);
  if (pointer.secondary)
    return putBack(table) ?? (place && place.pile !== PACK ? sendHome(runAt(position, place)) : undefined);
  if (place?.pile === PACK) {
    releaseHand(table);
    pointCursorAt(table, PACK);
    return packEvent(table);
  }
  const held = hand.kind === 'held' ? hand.run : undefined;
  const to = held && place?.pile !== held.from ? pileAt(table, pointer, pointer.touch) : undefined;
  if (held && to !== undefined && to !== held.from) return aim(table, held, to, place, origin);
  if (!place || cardsIn(position, place.pile).length === 0) {
    return putBack(table) ?? (isOnStrip(table, pointer) ? { kind: 'waste' } : undefined);
  }
  const run = runAt(position, place);
  const wasHeld = held?.from === run.from && held.count === run.count;
  const event = lift(table, { kind: 'pressed', run, origin, wasHeld });
  return wasHeld ? undefined : event;
}

function move(table: Table, pointer: PointerInput): void {
  const { hand } = table;
  const follow = (run: Run, grip: Point): void => {
    table.hand = { kind: 'dragging', run, grip, at: { x: pointer.x - grip.x, y: pointer.y - grip.y } };
  };
  if (hand.kind === 'dragging') follow(hand.run, hand.grip);
  if (hand.kind === 'pressed' && distance(hand.origin, pointer) >= dragThreshold(pointer.touch)) {
    const corner = pointOf(table.layout, placeOfRun(table.position, hand.run));
    follow(hand.run, { x: hand.origin.x - corner.x, y: hand.origin.y - corner.y });
  }
}

function click(table: Table, run: Run, wasHeld: boolean, point: Point): TableEvent | undefined {
  const [card = 0] = cardsOfRun(table.position, run);
  const { lastClick, time } = table;
  const isDouble = lastClick?.card === card && time - lastClick.time <= DOUBLE_CLICK_MS;
  table.lastClick = isDouble ? undefined : { card, time, point };
  if (isDouble) return sendHome(run);
  if (wasHeld) return putBack(table);
  table.hand = { kind: 'held', run };
  return undefined;
}

function release(table: Table, pointer: PointerInput): TableEvent | undefined {
  const { hand } = table;
  if (hand.kind === 'pressed') return click(table, hand.run, hand.wasHeld, hand.origin);
  if (hand.kind !== 'dragging') return undefined;
  const drop = dropAt(table, hand.run, hand.at, pointer.touch);
  if (drop) {
    pointCursorAt(table, drop.to);
    return putDown(table, drop.run, drop.to);
  }
  return putBack(table);
}

export function handleTablePointer(table: Table, pointer: PointerInput): TableEvent | undefined {
  if (pointer.phase === 'down') return press(table, pointer);
  if (pointer.phase === 'leave') return undefined;
  if (pointer.phase === 'cancel') return table.hand.kind === 'held' ? undefined : putBack(table);
  move(table, pointer);
  return pointer.phase === 'up' ? release(table, pointer) : undefined;
}
