import { transfer } from '../core/moves';
import { isFoundation, type Pile } from '../core/position';
import { refuseLift, targetsFor } from '../core/referee';
import { releaseHand } from './motion';
import {
  cardsOfRun,
  cursorPlace,
  type Hand,
  placeOfRun,
  type Run,
  runInHand,
  type Table,
  type TableEvent,
} from './table';

// What the mouse, a finger and the keyboard all do with cards.

export function lift(table: Table, hand: Exclude<Hand, { kind: 'empty' }>): TableEvent {
  const { run } = hand;
  const refusal = refuseLift(table.rules, table.position, run.from, run.count);
  releaseHand(table);
  if (refusal) return { kind: 'refused', refusal };
  for (const card of cardsOfRun(table.position, run)) table.flights.delete(card);
  table.hand = hand;
  table.cursor = placeOfRun(table.position, run);
  return { kind: 'lifted' };
}

export function putBack(table: Table): TableEvent | undefined {
  const run = runInHand(table);
  if (!run) return undefined;
  releaseHand(table);
  table.cursor = placeOfRun(table.position, run);
  return { kind: 'returned' };
}

/** Any foundation stands for the one that takes the card. */
export function destinationFor({ rules, position }: Table, { from, count }: Run, to: Pile): Pile | undefined {
  const targets = targetsFor(rules, position, from, count);
  if (targets.includes(to)) return to;
  return isFoundation(to) ? targets.find(isFoundation) : undefined;
}

export function putDown(table: Table, run: Run, to: Pile): TableEvent {
  const intent = transfer(run.from, destinationFor(table, run, to) ?? to, run.count);
  return { kind: 'play', intent };
}

export const sendHome = ({ from, count }: Run): TableEvent => ({ kind: 'play', intent: { kind: 'home', from, count } });

/** Leaves the keyboard cursor where a pointer last acted, so that a change of hands carries on from there. */
export function pointCursorAt(table: Table, pile: Pile): void {
  table.cursor = cursorPlace(table.position, pile);
}
