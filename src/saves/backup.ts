import * as v from 'valibot';
import { andThen, fail, type Outcome, succeed } from '../core/outcome';
import type { FileFault } from './faults';
import { flagField, WORD } from './fields';
import { amount, checkFields, checkVersioned, type Fields, FORMAT_VERSION, fieldsOf, lowerCaseText } from './json-file';
import type { GoneLine } from './records/game-record';
import { type GameResult, resultFromFields, resultToFields } from './results';
import {
  BACKUP_FORMAT,
  type BackedUpGame,
  moveCountOf,
  type Save,
  saveFromFields,
  saveToFields,
  writeJson,
} from './save-file';
import { SLOT_NUMBERS } from './slots';
import type { StoredOptions } from './stored-options';

// The file that holds everything.

export const BACKUP_MOVE_LIMIT = 2_000_000;
const BACKUP_GAME_LIMIT = 50_000;

export interface Backup {
  readonly slots: readonly (Save & { readonly slot: number })[];
  /** The unfinished games. One with a name is a slot beyond the ten. */
  readonly games: readonly BackedUpGame[];
  /** The moves of the games that have ended, for their review. */
  readonly ended: readonly BackedUpGame[];
  readonly options: StoredOptions;
  readonly results: readonly GameResult[];
  /** When it was written, by the counter that sorts the records. Versions 1 and 2 did not say. */
  readonly order: number | undefined;
  /** The lines that each game no longer has. */
  readonly gone: readonly (GoneLine & { readonly id: string })[];
  /** The identities of the saves that have been deleted or overwritten. */
  readonly deletedSlots: readonly string[];
  /** The deals whose solution the player has seen, as `VARIANT.DEAL`. */
  readonly seen: readonly string[];
}

const gameToFields = ({ tag, order, lost, ...save }: BackedUpGame): Fields => ({
  tag,
  order,
  lost,
  ...saveToFields(save),
});

export const writeBackup = ({ slots, games, ended, results, deletedSlots, ...rest }: Backup): string =>
  writeJson({
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    order: rest.order,
    options: rest.options,
    slots: slots.map((save) => ({ slot: save.slot, ...saveToFields(save) })),
    games: games.map(gameToFields),
    ended: ended.map(gameToFields),
    results: results.map(resultToFields),
    gone: rest.gone,
    deleted_slots: deletedSlots,
    seen: rest.seen,
  });

const entries = v.array(v.unknown());
const list = v.nullish(entries, []);
const gameList = v.nullish(v.pipe(entries, v.maxLength(BACKUP_GAME_LIMIT)), []);
const word = v.pipe(lowerCaseText, v.regex(WORD));
const optionValue = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String), word);
const order = v.pipe(amount, v.maxValue(8e15));
const backupSchema = v.object({
  order: v.nullish(order),
  gone: list,
  deleted_slots: v.nullish(v.array(word), []),
  seen: v.nullish(v.array(v.pipe(lowerCaseText, v.regex(/^[\w-]{1,40}\.\d{1,20}$/))), []),
  slots: gameList,
  games: gameList,
  ended: gameList,
  results: list,
  options: v.nullish(v.pipe(v.record(word, optionValue), v.maxEntries(200)), {}),
});
const slotSchema = v.object({ slot: v.pipe(amount, v.picklist(SLOT_NUMBERS)) });
const lineSchema = v.object({ tag: v.nullish(word), order: v.nullish(order), lost: v.nullish(flagField) });
const goneSchema = v.object({ id: word, tag: word, order, deleted: v.nullish(order) });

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

const gameFromFields = (fields: Fields): Outcome<BackedUpGame, FileFault> =>
  andThen(checkFields(lineSchema, fields), ({ tag, order, lost }) =>
    andThen(saveFromFields(fields), (save) =>
      succeed({ ...save, tag: tag ?? undefined, order: order ?? undefined, lost: lost ?? undefined }),
    ),
  );

const goneFromFields = (fields: Fields): Outcome<Backup['gone'][number], FileFault> =>
  andThen(checkFields(goneSchema, fields), (line) => succeed({ ...line, deleted: line.deleted ?? undefined }));

/** An unknown field is passed over, unless it holds entries while one of the usual lists is missing. */
function misspelling(fields: Fields): FileFault | undefined {
  const field = ['slots', 'games', 'results', 'options', 'ended'].find((name) => fields[name] === undefined);
  const holdsEntries = (value: unknown): boolean => typeof value === 'object' && Object.keys(value ?? {}).length > 0;
  const found = Object.keys(fields).find((name) => !(name in backupSchema.entries) && holdsEntries(fields[name]));
  return field && found ? { code: 'missing-field', field, found } : undefined;
}

/** Checks the whole file, so that a faulty one changes nothing. */
export function backupFromFields(fields: Fields): Outcome<Backup, BackupFault> {
  const parts = checkVersioned(backupSchema, fields);
  if (!parts.ok) return parts;
  const misspelt = misspelling(fields);
  if (misspelt) return fail(misspelt);
  const moves = [...parts.value.slots, ...parts.value.games, ...parts.value.ended].reduce<number>(
    (sum, entry) => sum + movesIn(entry),
    0,
  );
  if (moves > BACKUP_MOVE_LIMIT) return fail({ code: 'too-many-moves', limit: BACKUP_MOVE_LIMIT, inAll: true });
  const slots = readEach(parts.value, 'slots', slotFromFields);
  if (!slots.ok) return slots;
  const games = readEach(parts.value, 'games', gameFromFields);
  if (!games.ok) return games;
  const ended = readEach(parts.value, 'ended', gameFromFields);
  if (!ended.ok) return ended;
  const results = readEach(parts.value, 'results', resultFromFields);
  if (!results.ok) return results;
  const gone = readEach(parts.value, 'gone', goneFromFields);
  if (!gone.ok) return gone;
  return succeed({
    order: parts.value.order ?? undefined,
    gone: gone.value,
    deletedSlots: parts.value.deleted_slots,
    seen: parts.value.seen,
    slots: slots.value,
    games: games.value,
    ended: ended.value,
    results: results.value,
    options: parts.value.options,
  });
}
