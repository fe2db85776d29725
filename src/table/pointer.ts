import { transfer } from '../core/moves';
import { cardsIn, faceDownIn, isFoundation, PACK, WASTE } from '../core/position';
import { refuse, refuseLift } from '../core/referee';
import { contains, distance, type Point } from '../gfx/geometry';
import { DOUBLE_CLICK_MS, type PointerInput } from '../input/input';
import { dropAt, FLICK_MS, flickTarget } from './drop';
import { destinationFor, lift, pointCursorAt, putBack, putDown, sendHome } from './hand';
import { likeliestPlace, pileAt, placeAt } from './hit-test';
import { type Place, pointOf } from './layout';
import { releaseHand, shakeRun } from './motion';
import {
  type Click,
  type ClickEffect,
  cardsOfRun,
  packEvent,
  placeOfRun,
  type Run,
  runAt,
  type Table,
  type TableEvent,
} from './table';
import { isSecondClick, secondClick, tapRun } from './tap';

const dragThreshold = (touch: boolean): number => (touch ? 10 : 5);
/** A drag that is no longer and no slower than this was a click that slipped. */
const slipLimit = (touch: boolean): number => (touch ? 24 : 12);
const SLIP_MS = 250;

const isOnStrip = ({ layout }: Table, point: Point): boolean =>
  layout.strip !== undefined && layout.strip.width > 0 && contains(layout.strip, point);

/** Whether a touch there is the table's business. If not, the page may scroll. */
export const claimsTouch = (table: Table, point: Point): boolean =>
  isOnStrip(table, point) ||
  likeliestPlace(table, point) !== undefined ||
  (table.hand.kind !== 'empty' && pileAt(table, point) !== undefined);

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
function aim(table: Table, held: Run, to: number, place: Place | undefined, press: Click): TableEvent {
  const { rules, position } = table;
  const run = place && runAt(position, place);
  const canLiftInstead = run && !isFoundation(to) && !refuseLift(rules, position, run.from, run.count);
  if (!canLiftInstead || destinationFor(table, held, to) !== undefined) {
    pointCursorAt(table, to);
    return putDown(table, held, to);
  }
  lift(table, { kind: 'pressed', run, press, click: 'hold' });
  const instead = to === WASTE ? undefined : refuse(rules, position, transfer(held.from, to, held.count));
  return { kind: 'lifted', instead };
}

function pressCards(table: Table, run: Run, press: Click, click: ClickEffect): TableEvent | undefined {
  const event = lift(table, { kind: 'pressed', run, press, click });
  if (event.kind === 'lifted') return click === 'hold' ? event : undefined;
  if (click === 'second') return undefined;
  if (placeOfRun(table.position, run).index >= faceDownIn(table.position, run.from)) shakeRun(table, run);
  return event;
}

function pressDown(table: Table, pointer: PointerInput): TableEvent | undefined {
  const { hand, position } = table;
  const press = { point: { x: pointer.x, y: pointer.y }, time: table.time };
  const place = pick(table, pointer);
  const run =
    place && place.pile !== PACK && cardsIn(position, place.pile).length > 0 ? runAt(position, place) : undefined;
  if (pointer.secondary)
    return putBack(table) ?? (place && place.pile !== PACK ? sendHome(runAt(position, place)) : undefined);
  // It may yet become a drag of the card that the first click uncovered.
  if (isSecondClick(table, pointer)) return run ? pressCards(table, run, press, 'second') : secondClick(table);
  if (place?.pile === PACK) {
    releaseHand(table);
    pointCursorAt(table, PACK);
    return packEvent(table);
  }
  const held = hand.kind === 'held' ? hand.run : undefined;
  const to = held && place?.pile !== held.from ? pileAt(table, pointer) : undefined;
  if (held && to !== undefined && to !== held.from) return aim(table, held, to, place, press);
  if (!run) return putBack(table) ?? (isOnStrip(table, pointer) ? { kind: 'waste' } : undefined);
  if (table.oneTap) return pressCards(table, run, press, 'play');
  return pressCards(table, run, press, held?.from === run.from && held.count === run.count ? 'return' : 'hold');
}

function move(table: Table, pointer: PointerInput): TableEvent | undefined {
  const { hand, time } = table;
  const now = { point: { x: pointer.x, y: pointer.y }, time };
  const begins = hand.kind === 'pressed' && distance(hand.press.point, pointer) >= dragThreshold(pointer.touch);
  if (begins) {
    const { run, press, click } = hand;
    const at = pointOf(table.layout, placeOfRun(table.position, run));
    const grip = { x: press.point.x - at.x, y: press.point.y - at.y };
    table.hand = { kind: 'dragging', run, grip, at, trail: [press], slip: { press, click } };
  }
  if (table.hand.kind !== 'dragging') return undefined;
  const { grip, trail, slip } = table.hand;
  const isSlip =
    slip && time - slip.press.time <= SLIP_MS && distance(slip.press.point, pointer) < slipLimit(pointer.touch);
  table.hand = {
    ...table.hand,
    at: { x: pointer.x - grip.x, y: pointer.y - grip.y },
    trail: [...trail.filter((each) => time - each.time <= FLICK_MS).slice(-30), now],
    slip: isSlip ? slip : undefined,
  };
  return begins && (hand.click === 'play' || hand.click === 'second') ? { kind: 'lifted' } : undefined;
}

function click(table: Table, run: Run, effect: ClickEffect, point: Point): TableEvent | undefined {
  const { lastClick, time } = table;
  if (effect === 'play') return tapRun(table, run, { point, time });
  if (effect === 'second') return secondClick(table);
  const [card = 0] = cardsOfRun(table.position, run);
  const isDouble = lastClick?.card === card && time - lastClick.time <= DOUBLE_CLICK_MS;
  table.lastClick = isDouble ? undefined : { card, time, point };
  if (isDouble) return sendHome(run);
  if (effect === 'return') return putBack(table);
  table.hand = { kind: 'held', run };
  return undefined;
}

function release(table: Table, pointer: PointerInput): TableEvent | undefined {
  const { hand } = table;
  if (hand.kind === 'pressed') return click(table, hand.run, hand.click, hand.press.point);
  if (hand.kind !== 'dragging') return undefined;
  const { run, at, trail, slip } = hand;
  if (slip) return click(table, run, slip.click, slip.press.point);
  const drop = dropAt(table, run, at, pointer.touch);
  const thrownTo = drop?.legal ? undefined : flickTarget(table, run, at, trail);
  const to = thrownTo ?? drop?.to;
  if (to === undefined) return putBack(table);
  pointCursorAt(table, to);
  return putDown(table, drop?.legal ? drop.run : run, to);
}

export function handleTablePointer(table: Table, pointer: PointerInput): TableEvent | undefined {
  if (pointer.phase === 'down') return pressDown(table, pointer);
  if (pointer.phase === 'leave') return undefined;
  if (pointer.phase === 'cancel') return table.hand.kind === 'held' ? undefined : putBack(table);
  const event = move(table, pointer);
  return pointer.phase === 'up' ? release(table, pointer) : event;
}
