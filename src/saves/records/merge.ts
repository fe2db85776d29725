import type { Draft, Records } from '../store/draft';
import { GAMES, LATEST_OF_ALL, latestKey, movesPrefix } from '../store/keys';
import { type GameRecord, type Line, readLines, readRecord, writeRecord } from './game-record';
import { hashOf } from './hash';
import { startsWith } from './move-log';

// The one merge, for tabs, imports, slots, files and links. It loses no move. Say that two tabs both show the moves
// `d d`. One plays `w-t3`, which is further on, and replaces the stored line. If the other now plays `w-f1` without
// having heard of that, the two have forked, and both are kept.

/** How a copy of a game stands to a stored line. */
export type Relation = 'same' | 'further' | 'behind' | 'forked' | 'deleted';

/** Whether `whole` has every move of `part`, undone ones too, and has got at least as far. */
export const contains = (records: Records, id: string, whole: Line, part: Line): boolean =>
  whole.variant === part.variant &&
  whole.deal === part.deal &&
  whole.made >= part.made &&
  startsWith(records, id, whole.log, part.log);

export function relate(records: Records, id: string, copy: Line, stored: Line): Exclude<Relation, 'deleted'> {
  const [isFurther, isBehind] = [contains(records, id, copy, stored), contains(records, id, stored, copy)];
  if (isFurther) return isBehind ? 'same' : 'further';
  return isBehind ? 'behind' : 'forked';
}

/** Takes the lines out, and remembers them, so that a copy from elsewhere does not bring them back. */
export function without(record: GameRecord, lines: readonly Line[], deleted?: number): GameRecord {
  const tags = new Set(lines.map(({ tag }) => tag));
  return {
    lines: record.lines.filter(({ tag }) => !tags.has(tag)),
    gone: [
      ...record.gone.filter(({ tag }) => !tags.has(tag)),
      ...lines.map(({ tag, order }) => ({ tag, order, deleted })),
    ],
  };
}

/** Puts `line` in place of its earlier state, and takes in those of `others` that it is the same as, or further than. */
export function withLine(
  records: Records,
  id: string,
  record: GameRecord,
  line: Line,
  others = record.lines,
): GameRecord {
  const taken = others.filter((other) => other.tag !== line.tag && contains(records, id, line, other));
  const { lines, gone } = without(record, taken);
  const merged = {
    ...line,
    assisted: line.assisted || taken.some(({ assisted }) => assisted),
    lost: line.lost || (line.status === 'playing' && taken.some(({ lost }) => lost)) || undefined,
  };
  return {
    lines: [merged, ...lines.filter(({ tag }) => tag !== line.tag)],
    gone: gone.filter(({ tag }) => tag !== line.tag),
  };
}

/** The record, for a change to it. An unreadable one is moved to another key, so that it is not overwritten. */
export function recordToChange(draft: Draft, id: string): GameRecord {
  const record = readRecord(draft, id);
  if (record.ok) return record.value;
  const text = draft.get(GAMES + id) ?? '';
  draft.set(`${GAMES}${id}~${hashOf(text)}`, text);
  draft.set(GAMES + id, undefined);
  return { lines: [], gone: [] };
}

/** With its last line, a game loses its chunks of moves, and is no longer the one to resume. */
export function storeRecord(draft: Draft, id: string, record: GameRecord): void {
  const before = readLines(draft, id);
  draft.set(GAMES + id, writeRecord(record));
  if (record.lines.length > 0 || !before.ok) return;
  for (const key of draft.keys(movesPrefix(id))) draft.set(key, undefined);
  const pointers = before.value.flatMap(({ variant, deal }) => [latestKey(variant), latestKey(variant, deal)]);
  for (const key of [LATEST_OF_ALL, ...pointers]) if (draft.get(key) === id) draft.set(key, undefined);
}

/** Makes this the game to resume for its variant and its deal. Unless it `displaces`, only where there is none yet. */
export function point(draft: Draft, id: string, line: Line, displaces: boolean): void {
  const [ofVariant, ofDeal] = [latestKey(line.variant), latestKey(line.variant, line.deal)];
  for (const key of [ofVariant, ofDeal]) if (displaces || draft.get(key) === undefined) draft.set(key, id);
}
