import { BACKUP_MOVE_LIMIT, type Backup } from './backup';
import { WORD } from './fields';
import { LISTED_RECORDS, listGames } from './game-list';
import { readRecord, replayLine } from './records/game-record';
import { readResults } from './results';
import type { BackedUpGame } from './save-file';
import { FIRST_EXTRA_SLOT, filledSlots, named, readSlot } from './slots';
import type { Records } from './store/draft';
import { CHOSEN, COUNTER, DELETED_SLOTS, GAMES, MOVES, OPTIONS, SEEN, SLOTS } from './store/keys';
import { readOptions } from './stored-options';

/** What must have been loaded for an export or an import. */
export const ALL_RECORDS = [...LISTED_RECORDS, MOVES, SLOTS, DELETED_SLOTS, OPTIONS, CHOSEN, SEEN];

/** The games that have ended give their moves only while the file stays well within what an import takes. */
const MOST_MOVES_WITH_ENDED = BACKUP_MOVE_LIMIT / 2;

export interface Exported extends Backup {
  /** The slots and games that stay behind, as this version cannot read them. */
  readonly unreadable: number;
  /** The oldest of the games that have ended, for which the file has no room. Their results are in it. */
  readonly withoutMoves: number;
}

const namesUnder = (records: Records, prefix: string): string[] =>
  records
    .keys(prefix)
    .map((key) => key.slice(prefix.length))
    .sort();

export function collectBackup(records: Records, now: number): Exported {
  const slots: Backup['slots'][number][] = [];
  const [games, ended]: [BackedUpGame[], BackedUpGame[]] = [[], []];
  let [unreadable, withoutMoves, moves] = [0, 0, 0];
  for (const slot of filledSlots(records)) {
    const content = readSlot(records, slot);
    if (!content?.ok) unreadable++;
    else if (slot < FIRST_EXTRA_SLOT) slots.push({ ...content.value, slot });
    else games.push(named(content.value));
  }
  for (const listed of listGames(records, '', Number.POSITIVE_INFINITY).games) {
    if (listed.kind === 'unreadable') unreadable++;
    if (listed.kind !== 'played' || !listed.line) continue;
    const { tag, order, lost, log, status } = listed.line;
    moves += log.length;
    const save =
      listed.status === 'playing' || moves <= MOST_MOVES_WITH_ENDED
        ? replayLine(records, listed.id, listed.line)
        : undefined;
    if (!save) withoutMoves++;
    else if (!save.ok) unreadable++;
    else (status === 'playing' ? games : ended).push({ ...save.value, tag, order, lost });
  }
  const gone = namesUnder(records, GAMES).flatMap((id) => {
    const record = readRecord(records, id);
    return record.ok && WORD.test(id) ? record.value.gone.map((line) => ({ id, ...line })) : [];
  });
  // A damaged option would get the whole file refused.
  const options = Object.entries(readOptions(records)).filter((pair) => pair.every((text) => WORD.test(text)));
  return {
    order: Math.max(now, Number(records.get(COUNTER)) || 0),
    slots,
    games,
    ended,
    options: Object.fromEntries(options),
    results: readResults(records),
    gone,
    deletedSlots: namesUnder(records, DELETED_SLOTS),
    seen: namesUnder(records, SEEN),
    unreadable,
    withoutMoves,
  };
}
