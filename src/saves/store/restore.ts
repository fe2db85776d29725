import type { Change } from '../records/changes';
import { readLines } from '../records/game-record';
import { readMoves } from '../records/move-log';
import type { Records } from './draft';
import { DATABASE_ID, GAMES, MIGRATED } from './keys';

/**
 * What to store again when the database has been cleared, from what is `known` of it. A game whose moves are not all
 * known is left out, as it could not be played.
 */
export function restoreChanges(known: Records): Change[] {
  const isWhole = (id: string): boolean => {
    const lines = readLines(known, id);
    return !lines.ok || lines.value.every(({ log }) => readMoves(known, id, log));
  };
  // The mark of the migration would stop the records of version 1 from being copied again.
  const isKept = (key: string): boolean =>
    key.startsWith(GAMES) ? isWhole(key.slice(GAMES.length)) : key !== MIGRATED && key !== DATABASE_ID;
  return known
    .keys('')
    .filter(isKept)
    .map((key) => ({ kind: 'add', key, text: known.get(key) }));
}
