import type { Outcome } from '../../core/outcome';
import type { FileFault } from '../faults';
import { readStored } from '../json-file';
import { type GameResult, hasEnded, precedenceOf, resultSchema, resultToFields } from '../results';
import { cameWon } from '../standing';
import type { Draft, Records } from '../store/draft';
import { RESULTS, seenKey } from '../store/keys';
import type { GameRecord } from './game-record';
import { nextOrder, noteOrder } from './order';

// How a game's result changes. A win is never overwritten, nor is a record that this version cannot read.

export function readResult(records: Records, id: string): Outcome<GameResult, FileFault> | undefined {
  const text = records.get(RESULTS + id);
  return text === undefined ? undefined : readStored(resultSchema, text);
}

export const isSeen = (records: Records, { variant, deal }: Pick<GameResult, 'variant' | 'deal'>): boolean =>
  records.get(seenKey(variant, deal)) !== undefined;

/** Version 2 marked a loss in the result alone. It was at the end of the latest line. */
export function withLosses(record: GameRecord, result: ReturnType<typeof readResult>): GameRecord {
  const [latest, ...rest] = record.lines;
  const isLost = result?.ok && result.value.status === 'lost' && !result.value.deleted;
  const isUnmarked = record.gone.length === 0 && !record.lines.some(({ lost }) => lost);
  return latest && isLost && isUnmarked ? { ...record, lines: [{ ...latest, lost: true }, ...rest] } : record;
}

function write(draft: Draft, result: GameResult): void {
  draft.set(RESULTS + result.id, JSON.stringify(resultToFields(result)));
}

function merge(
  draft: Draft,
  result: GameResult,
  replaces: (known: GameResult) => boolean,
  order: (known?: GameResult) => number,
): void {
  const read = readResult(draft, result.id);
  if (read && !read.ok) return;
  const known = read?.value;
  // Loading an earlier save does not make the player forget what the solver showed.
  const assisted = result.assisted || known?.assisted === true;
  const deleted = result.deleted || known?.deleted;
  const score = Math.max(result.score ?? 0, known?.score ?? 0) || undefined;
  if (!known || replaces(known)) write(draft, { ...result, assisted, deleted, score, order: order(known) });
  else if (deleted !== known.deleted || score !== known.score) write(draft, { ...known, deleted, score });
  if (result.assisted) markResultAssisted(draft, result.id);
}

/** Records a result from play in this browser. It only ever goes forward: from played, by way of lost, to won. */
export function recordResult(draft: Draft, result: Omit<GameResult, 'order'>): void {
  if (cameWon(result.id)) return;
  const assisted = result.assisted || isSeen(draft, result);
  const replaces = (known: GameResult): boolean =>
    precedenceOf(result) > precedenceOf(known) || (result.status === 'lost' && known.status === 'playing');
  // A game has its place in a run of wins from the moment that Finish was on offer.
  const order = (known?: GameResult): number =>
    known?.status === result.status ? known.order : nextOrder(draft, result.date);
  merge(draft, { ...result, assisted, score: assisted ? undefined : result.score, order: 0 }, replaces, order);
}

/** The player has taken back the moves that lost the game. */
export function liftLoss(draft: Draft, id: string, date: number): void {
  const known = readResult(draft, id);
  if (!known?.ok || known.value.status !== 'lost' || known.value.deleted) return;
  write(draft, { ...known.value, status: 'playing', date, order: nextOrder(draft, date) });
}

/** Of two results that have not ended, the later is kept. */
export function importResult(draft: Draft, result: GameResult): void {
  noteOrder(draft, result.order);
  const replaces = (known: GameResult): boolean =>
    hasEnded(result) || hasEnded(known) ? precedenceOf(result) > precedenceOf(known) : result.order > known.order;
  merge(draft, result, replaces, () => result.order);
}

export function markResultAssisted(draft: Draft, id: string): void {
  const known = readResult(draft, id);
  if (known?.ok && (!hasEnded(known.value) || known.value.early) && !known.value.assisted)
    write(draft, { ...known.value, assisted: true });
}

/** The game leaves the list, and stays in the statistics. Deleting an unfinished one gives it up. */
export function markResultDeleted(draft: Draft, id: string, date: number): void {
  const known = readResult(draft, id);
  if (!known?.ok) return;
  if (known.value.status === 'playing') recordResult(draft, { ...known.value, status: 'lost', deleted: true, date });
  else write(draft, { ...known.value, deleted: true });
}
