import * as v from 'valibot';
import { andThen, type Outcome, succeed } from '../core/outcome';
import type { FileFault } from './faults';
import { countField, dateField, flagField } from './fields';
import { amount, checkVersioned, readJson } from './json-file';
import type { Change } from './records/changes';
import { hashOf } from './records/hash';
import { groupById, importChange } from './records/import-change';
import { resultFromFields } from './results';
import { checkSave, idOf, playSave, type SaveFields } from './save-file';
import { FIRST_EXTRA_SLOT } from './slots';
import { writeInBatches } from './store/batches';
import type { GameStorage } from './store/game-storage';
import { JOURNAL } from './store/journal';
import { GAMES, MARKS, MIGRATED, OPTIONS, RELEASED, RESULTS, SLOTS } from './store/keys';
import { START_CACHE } from './store/start-cache';
import type { LocalStore } from './store/store';

// Version 1 kept its records in the local store, and a tab of it may still be writing there. So they are copied, not
// moved, and again whenever they change. A mark is committed with each copy, so this can be cut off and run again.

const PLACES = 'place:';
/** More results than this are removed once they are committed: they crowd out the journal, and slow every start. */
const MOST_RESULTS_LEFT = 500;

export const isReleasedKey = (key: string): boolean => !key.startsWith(START_CACHE) && !key.startsWith(JOURNAL);

const placeSchema = v.object({
  revision: amount,
  made: countField,
  seconds: v.nullish(amount),
  assisted: flagField,
  saved: dateField,
});

/** Undo and redo wrote a place, which overrides the game of the same key and revision. */
function withPlace(fields: SaveFields, gameRevision: unknown, text: string): SaveFields {
  const place = andThen(readJson(text), (json) => checkVersioned(placeSchema, json));
  if (!place.ok || place.value.revision !== gameRevision) return fields;
  const { made, revision: _, ...rest } = place.value;
  const line = [...fields.moves, ...fields.undone];
  return { ...fields, ...rest, moves: line.slice(0, made), undone: line.slice(made) };
}

const readGame = (local: LocalStore, name: string): Outcome<SaveFields, FileFault> =>
  andThen(readJson(local.get(GAMES + name) ?? ''), (json) =>
    andThen(checkSave(json), (save) => succeed(withPlace(save, json.revision, local.get(PLACES + name) ?? ''))),
  );

function once(local: LocalStore, key: string, change: (text: string) => Change): Change {
  const text = local.get(key) ?? '';
  return { kind: 'once', name: key, mark: hashOf(text), change: change(text) };
}

const copyAs = (local: LocalStore, key: string, target = key): Change =>
  once(local, key, (text) => ({ kind: 'set', key: target, text }));

const toSlot = (local: LocalStore, key: string, slot: number): Change =>
  once(local, key, (text) => ({ kind: 'slot', slot, text }));

/** The oldest first, so that the latest is the one to resume. */
function gameChanges(storage: GameStorage, keys: readonly string[]): Change[] {
  const { local } = storage;
  const read = keys.map((key) => ({ key, fields: readGame(local, key.slice(GAMES.length)) }));
  const sound = read.flatMap(({ key, fields }) =>
    fields.ok ? [{ ...fields.value, key, id: idOf(fields.value) }] : [],
  );
  // A game with a name was a slot that found no room in an import.
  const changes = sound
    .filter(({ name }) => name)
    .map(({ key }, index) => toSlot(local, key, FIRST_EXTRA_SLOT + index));
  const latestFirst = sound.filter(({ name }) => !name).sort((a, b) => (b.saved ?? 0) - (a.saved ?? 0));
  const unreadable = read.filter(({ fields }) => !fields.ok).map(({ key }) => key);
  for (const [id, copies] of [...groupById(latestFirst)].reverse()) {
    const name = `${RELEASED}${id}`;
    // Not the time: a tab that merely closes must not bring back a game that has been deleted here.
    const mark = hashOf([...new Set(copies.map(({ moves, undone }) => `${moves} ${undone}`))].sort().join(';'));
    if (storage.get(MARKS + name) === mark) continue;
    const saves = copies.flatMap((copy) => {
      const save = playSave(copy);
      if (!save.ok) unreadable.push(copy.key);
      return save.ok ? [save.value] : [];
    });
    changes.push({ kind: 'once', name, mark, change: importChange(id, saves, true) });
  }
  return [...changes, ...unreadable.map((key) => copyAs(local, key))];
}

/** All but the results, which nothing needs at the start. */
function changesAtStart(storage: GameStorage, keys: readonly string[]): Change[] {
  const { local } = storage;
  const under = (prefix: string): string[] => keys.filter((key) => key.startsWith(prefix));
  const slots = under(SLOTS).filter((key) => /^slot:(?:[1-9]|10)$/.test(key));
  const isKnown = (key: string): boolean =>
    slots.includes(key) || [OPTIONS, GAMES, PLACES, RESULTS].some((prefix) => key.startsWith(prefix));
  return [
    ...under(OPTIONS).map((key) => copyAs(local, key)),
    ...slots.map((key) => toSlot(local, key, Number(key.slice(SLOTS.length)))),
    ...gameChanges(storage, under(GAMES)),
    ...keys.filter((key) => !isKnown(key)).map((key) => copyAs(local, key, RELEASED + key)),
  ];
}

function resultChange([key, text]: readonly [string, string]): Change[] {
  const result = andThen(readJson(text), resultFromFields);
  return [result.ok ? { kind: 'import-result', result: result.value } : { kind: 'add', key, text }];
}

const digestOf = (texts: readonly (readonly [string, string])[]): string => hashOf(texts.join('\n'));

export class Migration {
  readonly #storage: GameStorage;
  /** Undefined unless it is running. */
  #waiting: (() => void)[] | undefined;
  #isDueAgain = false;

  constructor(storage: GameStorage) {
    this.#storage = storage;
  }

  #keys(): string[] {
    return this.#storage.local.keys().filter(isReleasedKey).sort();
  }

  /** At the first start after an upgrade, so that the first picture has the player's game and options. */
  runAtOnce(): void {
    const keys = this.#storage.get(MIGRATED) === undefined ? this.#keys() : [];
    if (keys.length > 0) this.#storage.writeRepeatable(changesAtStart(this.#storage, keys));
  }

  /** Copies whatever is new. The results follow the rest, in the background. */
  run(): void {
    const storage = this.#storage;
    this.#isDueAgain = this.#waiting !== undefined;
    if (this.#isDueAgain) return;
    const keys = this.#keys();
    const texts = keys.map((key) => [key, storage.local.get(key) ?? ''] as const);
    if (keys.length === 0 || digestOf(texts) === storage.get(MIGRATED)) return;
    this.#waiting = [];
    storage.writeRepeatable(changesAtStart(storage, keys));
    const results = texts.filter(([key]) => key.startsWith(RESULTS));
    writeInBatches(
      results,
      resultChange,
      (changes, next) => storage.writeRepeatable(changes, next),
      (kind) => {
        const removed = new Set(kind === 'indexeddb' && results.length > MOST_RESULTS_LEFT ? results : []);
        for (const [key, text] of removed) if (storage.local.get(key) === text) storage.local.remove(key);
        const text = digestOf(texts.filter((entry) => !removed.has(entry)));
        storage.writeRepeatable([{ kind: 'set', key: MIGRATED, text }], () => this.#finish());
      },
    );
  }

  whenDone(done: () => void): void {
    if (this.#waiting) this.#waiting.push(done);
    else done();
  }

  #finish(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const done of waiting) done();
    if (this.#isDueAgain) this.run();
  }
}
