import type { Draft } from '../store/draft';
import { COUNTER } from '../store/keys';

// Order comes from one counter that only goes up. It jumps ahead to the time where it can (a hybrid logical clock), so
// that records from another browser, or from a version that knew only dates, fall into place.

const counterOf = (draft: Draft): number => Number(draft.get(COUNTER)) || 0;

export function nextOrder(draft: Draft, time: number): number {
  const order = Math.max(counterOf(draft) + 1, time);
  draft.set(COUNTER, String(order));
  return order;
}

/** Whatever happens here from now on comes after this. */
export function noteOrder(draft: Draft, order: number): void {
  draft.set(COUNTER, String(Math.max(counterOf(draft), order)));
}
