import type { Outcome } from '../../core/outcome';
import type { FileFault } from '../faults';
import { readStored } from '../json-file';
import { type GameResult, hasEnded, precedenceOf, resultSchema, resultToFields } from '../results';
import type { Draft, Records } from '../store/draft';
import { RESULTS } from '../store/keys';
import { nextOrder, noteOrder } from './order';

// How a game's result changes. A win is never overwritten, nor is a record that this version cannot read.

export function readResult(records: Records, id: string): Outcome<GameResult, FileFault> | undefined {
  const text = records.get(RESULTS + id);
  return text === undefined ? undefined : readStored(resultSchema, text);
}

export function isLost(records: Records, id: string): boolean {
  const result = readResult(records, id);
  return result?.ok === true && result.value.status === 'lost';
}

function write(draft: Draft, result: GameResult): void {
  draft.set(RESULTS + result.id, JSON.stringify(resultToFields(result)));
}

/** Once either has every card home, the better result is kept. Until then the later is, so a lost game can go on. */
function replaces(result: GameResult, known: GameResult): boolean {
  if (hasEnded(result) || hasEnded(known)) return precedenceOf(result) > precedenceOf(known);
  return result.order > known.order && (result.status !== known.status || result.deleted !== known.deleted);
}

function merge(draft: Draft, result: GameResult, order: () => number): void {
  const known = readResult(draft, result.id);
  if (known && !known.ok) return;
  // Loading an earlier save does not make the player forget what the solver showed.
  const assisted = result.assisted || known?.value.assisted === true;
  if (!known || replaces(result, known.value)) write(draft, { ...result, assisted, order: order() });
  else if (result.assisted) markResultAssisted(draft, result.id);
}

/** Records a result from play in this browser, which counts as later than any that is stored. */
export function recordResult(draft: Draft, result: Omit<GameResult, 'order'>): void {
  merge(draft, { ...result, order: Number.POSITIVE_INFINITY }, () => nextOrder(draft, result.date));
}

export function importResult(draft: Draft, result: GameResult): void {
  noteOrder(draft, result.order);
  merge(draft, result, () => result.order);
}

export function markResultAssisted(draft: Draft, id: string): void {
  const known = readResult(draft, id);
  if (known?.ok && !hasEnded(known.value) && !known.value.assisted) write(draft, { ...known.value, assisted: true });
}

/** The game leaves the list, and stays in the statistics. Deleting an unfinished one gives it up. */
export function markResultDeleted(draft: Draft, id: string, date: number): void {
  const known = readResult(draft, id);
  if (!known?.ok) return;
  if (known.value.status === 'playing') recordResult(draft, { ...known.value, status: 'lost', deleted: true, date });
  else write(draft, { ...known.value, deleted: true });
}
