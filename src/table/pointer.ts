import { transfer } from '../core/moves';
import { cardsIn, faceDownIn, isFoundation, PACK, WASTE } from '../core/position';
import { refuse, refuseLift } from '../core/referee';
import type { Point } from '../gfx/geometry';
import {
  type Click,
  DOUBLE_CLICK_MS,
  isNear,
  isSecondClick,
  isSoonAfter,
  SLIP_MS,
  startsDrag,
} from '../input/gestures';
import type { PointerInput } from '../input/input';
import { dropAt } from './drop';
import { destinationFor, lift, pointCursorAt, putBack, putDown, sendHome } from './hand';
import { isInDoubt, isOnStrip, pileAt, placeAt } from './hit-test';
import { type Place, pointOf } from './layout';
import { releaseHand, shakeRun } from './motion';
import { type ClickEffect, cardsOfRun, placeOfRun, type Run, runAt, type Table, type TableEvent } from './table';
import { clickPack, secondClick, tapRun } from './tap';

/** Whether a touch there is the table's business. If not, the page may scroll. */
export const claimsTouch = (table: Table, point: Point): boolean =>
  isOnStrip(table, point) ||
  placeAt(table, { ...point, touch: true }) !== undefined ||
  (table.hand.kind !== 'empty' && pileAt(table, point) !== undefined);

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
  if (tapDueIn(table) !== undefined) releaseHand(table);
  const { hand, position, time } = table;
  const press = { point: { x: pointer.x, y: pointer.y }, time };
  const held = hand.kind === 'held' ? hand.run : undefined;
  // The second half of a double click is for the card that the first took in hand, though it may stray.
  const isDouble = held && isSecondClick(table.lastClick, pointer, time);
  const place = isDouble ? placeOfRun(position, held) : placeAt(table, pointer);
  if (place?.pile !== PACK) table.drawnAt = undefined;
  const run =
    place && place.pile !== PACK && cardsIn(position, place.pile).length > 0 ? runAt(position, place) : undefined;
  if (pointer.secondary)
    return putBack(table) ?? (place && place.pile !== PACK ? sendHome(runAt(position, place)) : undefined);
  // It may yet become a drag of the card that the first click uncovered.
  if (isSecondClick(table.tap?.click, pointer, time))
    return run ? pressCards(table, run, press, 'second') : secondClick(table);
  if (place?.pile === PACK) {
    pointCursorAt(table, PACK);
    return clickPack(table);
  }
  const to = held && place?.pile !== held.from ? pileAt(table, pointer) : undefined;
  if (held && to !== undefined && to !== held.from) return aim(table, held, to, place, press);
  if (!run) return putBack(table) ?? (isOnStrip(table, pointer) ? { kind: 'waste' } : undefined);
  if (table.oneTap) return pressCards(table, run, press, 'play');
  return pressCards(table, run, press, held?.from === run.from && held.count === run.count ? 'return' : 'hold');
}

function move(table: Table, pointer: PointerInput): TableEvent | undefined {
  const { hand, time } = table;
  const begins = hand.kind === 'pressed' && startsDrag(hand.press.point, pointer);
  if (begins) {
    const { run, press, click } = hand;
    const at = pointOf(table.layout, placeOfRun(table.position, run));
    const grip = { x: press.point.x - at.x, y: press.point.y - at.y };
    table.hand = { kind: 'dragging', run, grip, at, slip: { press, click } };
  }
  if (table.hand.kind !== 'dragging') return undefined;
  const { grip, slip } = table.hand;
  const isSlip = slip && time - slip.press.time <= SLIP_MS && isNear(slip.press.point, pointer);
  table.hand = {
    ...table.hand,
    at: { x: pointer.x - grip.x, y: pointer.y - grip.y },
    slip: isSlip ? slip : undefined,
  };
  return begins && (hand.click === 'play' || hand.click === 'second') ? { kind: 'lifted' } : undefined;
}

/** A card leaves a foundation only once it is clear that the click is not half of a double one. */
function clickFoundation(table: Table, run: Run, press: Click): undefined {
  const { lastClick, time } = table;
  const [card = 0] = cardsOfRun(table.position, run);
  table.lastClick = { card, time, point: press.point };
  if (isSoonAfter(lastClick?.time, press.time)) releaseHand(table);
  else table.hand = { kind: 'held', run, playsAt: time + DOUBLE_CLICK_MS };
}

/** Milliseconds until such a card is played. */
export const tapDueIn = ({ hand, time }: Table): number | undefined =>
  hand.kind === 'held' && hand.playsAt !== undefined ? Math.max(0, hand.playsAt - time) : undefined;

export const playDueTap = (table: Table): TableEvent | undefined =>
  table.hand.kind === 'held' && tapDueIn(table) === 0 ? tapRun(table, table.hand.run) : undefined;

function click(table: Table, run: Run, effect: ClickEffect, press: Click, touch: boolean): TableEvent | undefined {
  const { lastClick, time } = table;
  const { point } = press;
  if (effect === 'play' && isInDoubt(table, run, { ...point, touch })) {
    releaseHand(table);
    return { kind: 'in-doubt' };
  }
  if (effect === 'play')
    return isFoundation(run.from) ? clickFoundation(table, run, press) : tapRun(table, run, { point, time });
  if (effect === 'second') return secondClick(table);
  const [card = 0] = cardsOfRun(table.position, run);
  const isDouble = lastClick?.card === card && isSoonAfter(lastClick.time, time);
  table.lastClick = isDouble ? undefined : { card, time, point };
  if (isDouble) return sendHome(run);
  if (effect === 'return') return putBack(table);
  table.hand = { kind: 'held', run };
  return undefined;
}

function release(table: Table, { touch }: PointerInput): TableEvent | undefined {
  const { hand } = table;
  if (hand.kind === 'pressed') return click(table, hand.run, hand.click, hand.press, touch);
  if (hand.kind !== 'dragging') return undefined;
  const { run, at, slip } = hand;
  if (slip) return click(table, run, slip.click, slip.press, touch);
  const to = dropAt(table, run, at)?.to;
  if (to === undefined) return putBack(table);
  pointCursorAt(table, to);
  return putDown(table, run, to);
}

export function handleTablePointer(table: Table, pointer: PointerInput): TableEvent | undefined {
  if (pointer.phase === 'down') return pressDown(table, pointer);
  if (pointer.phase === 'leave') return undefined;
  if (pointer.phase === 'cancel') return table.hand.kind === 'held' ? undefined : putBack(table);
  const event = move(table, pointer);
  return pointer.phase === 'up' ? release(table, pointer) : event;
}
