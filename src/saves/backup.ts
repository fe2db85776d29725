import * as v from 'valibot';
import { andThen, fail, type Outcome, succeed } from '../core/outcome';
import { recordOf } from '../core/record';
import type { FileFault } from './faults';
import { amount, checkFields, checkVersioned, type Fields, FORMAT_VERSION, fieldsOf, lowerCaseText } from './json-file';
import { type GameResult, readResults, recordResult, resultFromFields, resultToFields } from './results';
import {
  BACKUP_FORMAT,
  isUnfinished,
  moveCountOf,
  playSave,
  type Save,
  saveFromFields,
  saveToFields,
  writeJson,
} from './save-file';
import { identityOf, readShelf, shelve } from './shelf';
import { readSlot, SLOT_NUMBERS, writeSlot } from './slots';
import { readOptions, type StoredOptions, writeOption } from './stored-options';
import type { Vault } from './vault';

/** Both are more than a browser's storage can hold. */
export const BACKUP_MOVE_LIMIT = 2_000_000;
const BACKUP_GAME_LIMIT = 50_000;

const WORD = /^[\w-]{1,40}$/;

/** Everything that a player has stored. */
export interface Backup {
  readonly slots: readonly (Save & { readonly slot: number })[];
  readonly games: readonly Save[];
  readonly options: StoredOptions;
  readonly results: readonly GameResult[];
}

/** `unreadable` counts the slots and games that stay behind, as this version cannot read them. */
export function collectBackup(vault: Vault): Backup & { readonly unreadable: number } {
  const slots = SLOT_NUMBERS.map((slot) => ({ slot, content: readSlot(vault, slot) }));
  const games = readShelf(vault).map(({ fields }) => andThen(fields, playSave));
  return {
    slots: slots.flatMap(({ slot, content }) => (content?.ok ? [{ ...content.value, slot }] : [])),
    games: games.flatMap((save) => (save.ok && (save.value.name || isUnfinished(save.value.game)) ? [save.value] : [])),
    // A damaged option would get the whole file refused.
    options: Object.fromEntries(
      Object.entries(readOptions(vault)).filter((pair) => pair.every((text) => WORD.test(text))),
    ),
    results: readResults(vault),
    unreadable: [...slots.map(({ content }) => content), ...games].filter((save) => save?.ok === false).length,
  };
}

export const writeBackup = ({ slots, games, options, results }: Backup): string =>
  writeJson({
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    options,
    slots: slots.map((save) => ({ slot: save.slot, ...saveToFields(save) })),
    games: games.map(saveToFields),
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
  const moves = [...parts.value.slots, ...parts.value.games].reduce<number>((sum, entry) => sum + movesIn(entry), 0);
  if (moves > BACKUP_MOVE_LIMIT) return fail({ code: 'too-many-moves', limit: BACKUP_MOVE_LIMIT });
  const slots = readEach(parts.value, 'slots', slotFromFields);
  if (!slots.ok) return slots;
  const games = readEach(parts.value, 'games', saveFromFields);
  if (!games.ok) return games;
  const results = readEach(parts.value, 'results', resultFromFields);
  if (!results.ok) return results;
  return succeed({ slots: slots.value, games: games.value, results: results.value, options: parts.value.options });
}

export interface Imported {
  readonly slots: number;
  /** Put on the shelf: unfinished games, and slots that found no room. */
  readonly games: number;
  readonly results: number;
}

const identity = ({ id, name, game }: Save): string => `${identityOf(id, recordOf(game))} ${name ?? ''}`;

/** On the shelf, only its name keeps a slot from going with the oldest games. */
const named = (save: Save): Save => ({ ...save, name: save.name ?? `#${save.game.deal}` });

/** Adds what is new, and replaces nothing. */
export function mergeBackup(vault: Vault, backup: Backup, newId: () => string): Imported {
  const present = collectBackup(vault);
  const known = new Set([...present.slots.map(named), ...present.games].map(identity));
  const isFree = (slot: number): boolean => readSlot(vault, slot) === undefined;
  const fresh = backup.slots.filter((save) => !known.has(identity(named(save))));
  // Those whose own slot is free go first, so that a displaced one does not displace another.
  const displaced = fresh.filter((save) => !(isFree(save.slot) && writeSlot(vault, save.slot, save)));
  const homeless = displaced.filter((save) => {
    const free = SLOT_NUMBERS.find(isFree);
    return free === undefined || !writeSlot(vault, free, save);
  });
  const games = [...homeless.map(named), ...backup.games.filter((save) => !known.has(identity(save)))];
  for (const save of games) shelve(vault, newId(), save);
  for (const [name, value] of Object.entries(backup.options)) {
    if (!Object.hasOwn(present.options, name)) writeOption(vault, name, value);
  }
  const results = backup.results.filter((result) => recordResult(vault, result));
  return { slots: fresh.length - homeless.length, games: games.length, results: results.length };
}
