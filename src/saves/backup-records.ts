import { recordOf } from '../core/record';
import { BACKUP_MOVE_LIMIT, type Backup } from './backup';
import { WORD } from './fields';
import { GAME_LIST, listGames } from './game-list';
import { applyChange, type Change } from './records/changes';
import { groupById, importChange } from './records/game-changes';
import { holdsMoves, replayLine } from './records/game-record';
import { readResults } from './results';
import type { Save } from './save-file';
import { FIRST_EXTRA_SLOT, filledSlots, readSlot, SLOT_NUMBERS, slotText } from './slots';
import { writeInBatches } from './store/batches';
import { Draft, type Records } from './store/draft';
import type { GameStorage, StorageKind } from './store/game-storage';
import { GAMES, MOVES, OPTIONS, RESULTS, SLOTS } from './store/keys';
import { readOptions } from './stored-options';

// Between a backup and the stored records.

/** What must have been loaded for the functions below. */
export const ALL_RECORDS = [...GAME_LIST, MOVES, SLOTS, OPTIONS];

/** The games that have ended give their moves only while the file stays well within what an import takes. */
const MOST_ENDED_GAMES = 2000;
const MOST_MOVES_WITH_ENDED = BACKUP_MOVE_LIMIT / 2;

/** Only its name tells an extra slot from an unfinished game. */
const named = (save: Save): Save => ({ ...save, name: save.name ?? `#${save.game.deal}` });

/** `unreadable` counts the slots and games that stay behind, as this version cannot read them. */
export function collectBackup(records: Records): Backup & { readonly unreadable: number } {
  const slots: Backup['slots'][number][] = [];
  const [games, ended]: [Save[], Save[]] = [[], []];
  let [unreadable, moves] = [0, 0];
  for (const slot of filledSlots(records)) {
    const content = readSlot(records, slot);
    if (!content?.ok) unreadable++;
    else if (slot < FIRST_EXTRA_SLOT) slots.push({ ...content.value, slot });
    else games.push(named(content.value));
  }
  for (const listed of listGames(records, '', MOST_ENDED_GAMES)) {
    if (listed.kind === 'unreadable') unreadable++;
    if (listed.kind !== 'played' || !listed.line || !holdsMoves(listed.line)) continue;
    moves += listed.line.log.length;
    if (listed.status !== 'playing' && moves > MOST_MOVES_WITH_ENDED) continue;
    const save = replayLine(records, listed.id, listed.line);
    if (!save.ok) unreadable++;
    else (listed.status === 'playing' || listed.status === 'lost' ? games : ended).push(save.value);
  }
  // A damaged option would get the whole file refused.
  const options = Object.entries(readOptions(records)).filter((pair) => pair.every((text) => WORD.test(text)));
  return { slots, games, ended, options: Object.fromEntries(options), results: readResults(records), unreadable };
}

export interface Imported {
  readonly slots: number;
  /** Games, and slots beyond the ten. */
  readonly games: number;
  readonly results: number;
  readonly kind: StorageKind;
}

function identity(save: Save): string {
  const { moves, undone } = recordOf(save.game);
  return `${save.id} ${moves} ${undone} ${named(save).name}`;
}

function slotChanges(records: Records, backup: Backup): (Change & { kind: 'slot' })[] {
  const taken = new Set(filledSlots(records));
  const present = [...taken].map((slot) => readSlot(records, slot));
  const known = new Set(present.flatMap((slot) => (slot?.ok ? [identity(slot.value)] : [])));
  const isNew = (save: Save): boolean => !known.has(identity(save));
  const place = (save: Save, first: number): Change & { kind: 'slot' } => {
    let slot = first;
    while (taken.has(slot)) slot++;
    taken.add(slot);
    return { kind: 'slot', slot, text: slotText(save) };
  };
  // Those whose own slot is free go first, so that a displaced one does not displace another.
  const displaced: Save[] = [];
  const inPlace = backup.slots.filter(isNew).flatMap((save) => {
    if (taken.has(save.slot)) displaced.push(save);
    return taken.has(save.slot) ? [] : [place(save, save.slot)];
  });
  const extra = backup.games.filter((save) => save.name && isNew(save));
  return [
    ...inPlace,
    ...displaced.map((save) => place(save, 1)),
    ...extra.map((save) => place(save, FIRST_EXTRA_SLOT)),
  ];
}

/** Adds what is new. Of what is here it replaces only games that an earlier import brought and nobody has played. */
export function mergeBackup(storage: GameStorage, backup: Backup, done: (imported: Imported) => void): void {
  const trial = new Draft(storage);
  const alters = (key: string, change: Change): boolean => {
    const before = trial.peek(key);
    applyChange(trial, change);
    return trial.peek(key) !== before;
  };
  const slots = slotChanges(storage, backup);
  // The latest first, as the first of a deal is the one that a link to that deal resumes.
  const saves = [...backup.games.filter(({ name }) => !name), ...backup.ended];
  const games = groupById(saves.sort((a, b) => (b.saved ?? 0) - (a.saved ?? 0)))
    .map(([id, copies]) => importChange(id, copies, false))
    .filter((change) => alters(GAMES + change.id, change));
  const results = backup.results
    .map((result) => ({ kind: 'import-result', result }) as const)
    .filter((change) => alters(RESULTS + change.result.id, change));
  const options = Object.entries(backup.options)
    .map(([name, text]) => ({ kind: 'add', key: OPTIONS + name, text }) as const)
    .filter((change) => alters(change.key, change));
  const numbered = slots.filter(({ slot }) => SLOT_NUMBERS.includes(slot)).length;
  const counts = { slots: numbered, games: games.length + slots.length - numbered, results: results.length };
  storage.persist();
  writeInBatches<Change>(
    [...options, ...slots, ...games, ...results],
    (change) => [change],
    (changes, next) => storage.write(changes, next),
    (kind) => done({ ...counts, kind }),
  );
}
