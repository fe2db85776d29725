import type { Change } from '../records/changes';
import type { StorageKind } from './game-storage';

/** A move may have to wait for one whole batch. */
const BATCH_CHANGES = 50;

type Write = (changes: readonly Change[], done: (kind: StorageKind) => void) => void;

/**
 * Writes a long list a little at a time, so that a move that is made meanwhile is committed in between. `done` is told
 * where the last of it ended up.
 */
export function writeInBatches<Item>(
  items: readonly Item[],
  toChanges: (item: Item) => Change[],
  write: Write,
  done: (kind: StorageKind) => void,
  start = 0,
): void {
  const end = start + BATCH_CHANGES;
  write(items.slice(start, end).flatMap(toChanges), (kind) =>
    end < items.length ? writeInBatches(items, toChanges, write, done, end) : done(kind),
  );
}
