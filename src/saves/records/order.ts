import type { Draft } from '../store/draft';
import { COUNTER } from '../store/keys';

// Records are sorted by a counter that only goes up, as the computer's clock may be set back. The counter jumps ahead
// to the time when that is greater (a hybrid logical clock), so that imported records, which have dates, sort with it.

const counterOf = (draft: Draft): number => Number(draft.get(COUNTER)) || 0;

export function nextOrder(draft: Draft, time: number): number {
  const order = Math.max(counterOf(draft) + 1, time);
  draft.set(COUNTER, String(order));
  return order;
}

/** Raises the counter to an imported record's order, so that every later change sorts after that record. */
export function noteOrder(draft: Draft, order: number): void {
  draft.set(COUNTER, String(Math.max(counterOf(draft), order)));
}
