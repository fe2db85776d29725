import type { BackedUpGame } from '../save-file';
import type { Draft } from '../store/draft';
import { LATEST_OF_ALL } from '../store/keys';
import { type GameRecord, type GoneLine, holdsMoves, type Line, lineOf, longerTime } from './game-record';
import { hashOf } from './hash';
import { point, type Relation, recordToChange, relate, storeRecord, withLine } from './merge';
import { type Chunks, MoveLogger, storeChunks } from './move-log';
import { noteOrder } from './order';
import { readResult } from './result-record';

// How a backup, or version 1, changes a game's record.

/** All that they have of one game. */
export interface ImportChange {
  readonly kind: 'import';
  readonly id: string;
  /** The tag is empty where the source has none. */
  readonly lines: readonly Line[];
  readonly gone?: readonly GoneLine[];
  readonly chunks: Chunks;
  /** It was played in this browser, so a new tab may resume it. */
  readonly isLocal: boolean;
  /** The source knows that the player once deleted the whole game. */
  readonly wasDeleted?: boolean;
  /** The player wants back what has been deleted here. */
  readonly restores?: boolean;
}

/** Groups the items by id, in the order in which the ids first appear. */
export function groupById<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.get(item.id)?.push(item) ?? groups.set(item.id, [item]);
  return groups;
}

export function importChange(id: string, saves: readonly BackedUpGame[], isLocal: boolean): ImportChange {
  const logged = saves.map((save) => ({ save, logger: new MoveLogger(save.game) }));
  const lines = logged.map(({ save, logger }) => {
    const line = lineOf(save, logger.log, save.tag ?? '', save.saved ?? 0);
    return { ...line, order: save.order ?? line.order, lost: save.lost || line.lost };
  });
  const chunks = Object.assign({}, ...logged.map(({ logger }) => logger.chunksAfter(() => false)));
  return { kind: 'import', id, lines, chunks, isLocal };
}

/** Whether the player has deleted the copy here, and its source knew nothing of that. */
function isDeletedHere(draft: Draft, change: ImportChange, record: GameRecord, copy: Line): boolean {
  const known = change.gone ?? [];
  const deletions = record.gone.filter(
    (line) => line.deleted !== undefined && !known.some(({ tag }) => tag === line.tag),
  );
  const hasNoLine = !record.lines.some(holdsMoves);
  const result = readResult(draft, change.id);
  if (hasNoLine && result?.ok && result.value.deleted && !change.wasDeleted) return true;
  return deletions.some(({ tag, deleted = 0 }) => hasNoLine || (copy.tag ? tag === copy.tag : copy.order <= deleted));
}

/** How the copy stands to what the browser had before the import. */
function relationOf(draft: Draft, change: ImportChange, record: GameRecord, copy: Line): Relation {
  const own = record.lines.find(({ tag }) => tag === copy.tag);
  if (own) return copy.order === own.order ? 'same' : copy.order > own.order ? 'further' : 'behind';
  const isReplaced = (line: Line): boolean =>
    change.lines.some(({ tag, order }) => tag === line.tag && order > line.order);
  const relations = record.lines.flatMap((line) => (isReplaced(line) ? [] : relate(draft, change.id, copy, line)));
  if (relations.includes('same')) return 'same';
  const isTakenIn = record.gone.some(({ tag, order, deleted }) => tag === copy.tag && order >= copy.order && !deleted);
  // Without a tag, an earlier state of a line cannot be told from a line of its own.
  if (isTakenIn || (!copy.tag && relations.includes('behind'))) return 'behind';
  if (isDeletedHere(draft, change, record, copy)) return 'deleted';
  return relations.includes('further') ? 'further' : 'forked';
}

/** The source's deletions hold here too, but not for a line that has been played on since. */
function withGone(record: GameRecord, incoming: readonly GoneLine[]): GameRecord {
  const lines = record.lines.filter(
    (line) => !incoming.some(({ tag, order }) => tag === line.tag && order >= line.order),
  );
  const latestLast = [...incoming, ...record.gone].sort((a, b) => a.order - b.order);
  const gone = [...new Map(latestLast.map((line) => [line.tag, line])).values()];
  return { lines, gone: gone.filter(({ tag }) => !lines.some((line) => line.tag === tag)) };
}

/** Returns how each of the copies stood. */
export function applyImport(draft: Draft, change: ImportChange): Relation[] {
  const { id, chunks, isLocal } = change;
  const copies = change.lines.filter((line) => storeChunks(draft, id, line.log, chunks));
  const stored = recordToChange(draft, id);
  const before = withGone(stored, change.gone ?? []);
  const relations = copies.map((copy) => relationOf(draft, change, { ...before, gone: stored.gone }, copy));
  // The source keeps its own lines apart, so none of them takes in another.
  const others = before.lines.filter((line) => !copies.some(({ tag }) => tag === line.tag));
  let record = before;
  for (const [index, copy] of copies.entries()) {
    const relation = relations[index];
    const own = record.lines.find(({ tag }) => tag === copy.tag);
    if (relation === 'same' && own) {
      const seconds = longerTime(own.seconds, copy.seconds);
      const line = { ...own, seconds, assisted: own.assisted || copy.assisted, lost: own.lost || copy.lost };
      record = { ...record, lines: record.lines.map((each) => (each === own ? line : each)) };
    }
    if (relation === 'same' || relation === 'behind' || (relation === 'deleted' && !change.restores)) continue;
    const madeUp = hashOf([copy.log.chunk, copy.log.tail, copy.made, record.gone.length].join());
    const tag = (relation !== 'deleted' && copy.tag) || madeUp;
    record = withLine(draft, id, record, { ...copy, tag, imported: true }, others);
    noteOrder(draft, copy.order);
    point(draft, id, copy, isLocal && holdsMoves(copy));
    if (isLocal) draft.set(LATEST_OF_ALL, id);
  }
  storeRecord(draft, id, { ...record, lines: [...record.lines].sort((a, b) => b.order - a.order) });
  return relations;
}
