import * as v from 'valibot';
import { andThen, fail, type Outcome, succeed } from '../core/outcome';
import type { FileFault } from './faults';
import { WORD } from './fields';
import { amount, checkFields, checkVersioned, type Fields, FORMAT_VERSION, fieldsOf, lowerCaseText } from './json-file';
import { type GameResult, resultFromFields, resultToFields } from './results';
import { BACKUP_FORMAT, moveCountOf, type Save, saveFromFields, saveToFields, writeJson } from './save-file';
import { SLOT_NUMBERS } from './slots';
import type { StoredOptions } from './stored-options';

// The file that holds everything.

export const BACKUP_MOVE_LIMIT = 2_000_000;
const BACKUP_GAME_LIMIT = 50_000;

export interface Backup {
  readonly slots: readonly (Save & { readonly slot: number })[];
  /** The unfinished games. One with a name is a slot beyond the ten. */
  readonly games: readonly Save[];
  /** The moves of the games that have ended, for their review. */
  readonly ended: readonly Save[];
  readonly options: StoredOptions;
  readonly results: readonly GameResult[];
}

export const writeBackup = ({ slots, games, ended, options, results }: Backup): string =>
  writeJson({
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    options,
    slots: slots.map((save) => ({ slot: save.slot, ...saveToFields(save) })),
    games: games.map(saveToFields),
    ended: ended.length > 0 ? ended.map(saveToFields) : undefined,
    results: results.map(resultToFields),
  });

const entries = v.array(v.unknown());
const list = v.nullish(entries, []);
const gameList = v.nullish(v.pipe(entries, v.maxLength(BACKUP_GAME_LIMIT)), []);
const word = v.pipe(lowerCaseText, v.regex(WORD));
const optionValue = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String), word);
const backupSchema = v.object({
  slots: gameList,
  games: gameList,
  ended: gameList,
  results: list,
  options: v.nullish(v.pipe(v.record(word, optionValue), v.maxEntries(200)), {}),
});
const slotSchema = v.object({ slot: v.pipe(amount, v.picklist(SLOT_NUMBERS)) });

/** `entry` says where in the file the fault is, counting from 1. */
export type BackupFault = FileFault & { readonly entry?: { readonly list: string; readonly number: number } };

function readEach<Name extends string, Value>(
  lists: Readonly<Record<NoInfer<Name>, readonly unknown[]>>,
  name: Name,
  read: (fields: Fields) => Outcome<Value, FileFault>,
): Outcome<Value[], BackupFault> {
  const values: Value[] = [];
  for (const entry of lists[name]) {
    const value = andThen(fieldsOf(entry), read);
    if (!value.ok) return fail({ ...value.fault, entry: { list: name, number: values.length + 1 } });
    values.push(value.value);
  }
  return succeed(values);
}

function movesIn(entry: unknown): number {
  const fields = fieldsOf(entry);
  return fields.ok ? moveCountOf(fields.value) : 0;
}

const slotFromFields = (fields: Fields): Outcome<Backup['slots'][number], FileFault> =>
  andThen(checkFields(slotSchema, fields), ({ slot }) =>
    andThen(saveFromFields(fields), (save) => succeed({ ...save, slot })),
  );

/** Checks the whole file, so that a faulty one changes nothing. */
export function backupFromFields(fields: Fields): Outcome<Backup, BackupFault> {
  const parts = checkVersioned(backupSchema, fields);
  if (!parts.ok) return parts;
  const moves = [...parts.value.slots, ...parts.value.games, ...parts.value.ended].reduce<number>(
    (sum, entry) => sum + movesIn(entry),
    0,
  );
  if (moves > BACKUP_MOVE_LIMIT) return fail({ code: 'too-many-moves', limit: BACKUP_MOVE_LIMIT });
  const slots = readEach(parts.value, 'slots', slotFromFields);
  if (!slots.ok) return slots;
  const games = readEach(parts.value, 'games', saveFromFields);
  if (!games.ok) return games;
  const ended = readEach(parts.value, 'ended', saveFromFields);
  if (!ended.ok) return ended;
  const results = readEach(parts.value, 'results', resultFromFields);
  if (!results.ok) return results;
  return succeed({
    slots: slots.value,
    games: games.value,
    ended: ended.value,
    results: results.value,
    options: parts.value.options,
  });
}
