import * as v from 'valibot';
import { andThen, type Outcome, succeed } from '../core/outcome';
import type { MoveRecord } from '../core/record';
import type { FileFault } from './faults';
import { dateField, flagField } from './fields';
import { amount, checkVersioned, FORMAT_VERSION, readJson } from './json-file';
import { checkSave, roundSeconds, type Save, type SaveFields, saveToFields } from './save-file';
import type { Vault } from './vault';

// The shelf holds the game in progress of every tab, and the games that were left unfinished.

/** Beyond this many, the oldest go. Games with a name, and unreadable ones, are not counted and never go. */
export const SHELF_SIZE = 100;
/** Deals that were only looked at are counted apart, so that they push out no game. */
const UNPLAYED_KEPT = 10;

const GAME = 'game:';
/** Overrides a game's place in its moves, so that undo and redo write a few bytes however long the game is. */
const PLACE = 'place:';

const placeSchema = v.object({
  revision: amount,
  made: v.pipe(amount, v.integer()),
  seconds: v.nullish(amount),
  assisted: flagField,
  saved: dateField,
});

/** An entry as it was when it was read. Another tab may have played on in it since. */
export interface ShelfMark {
  readonly key: string;
  readonly stamp: string;
}

export interface ShelfEntry extends ShelfMark {
  readonly fields: Outcome<SaveFields, FileFault>;
}

/** A place counts only in the moves that it was written for, so the two records need not change together. */
function withPlace(fields: SaveFields, gameRevision: unknown, text: string): SaveFields {
  const place = andThen(readJson(text), (json) => checkVersioned(placeSchema, json));
  if (!place.ok) return fields;
  const { made, revision, ...rest } = place.value;
  if (revision !== gameRevision) return fields;
  const line = [...fields.moves, ...fields.undone];
  return { ...fields, ...rest, moves: line.slice(0, made), undone: line.slice(made) };
}

const textsOf = (vault: Vault, key: string): [string, string] => [
  vault.get(GAME + key) ?? '',
  vault.get(PLACE + key) ?? '',
];

function readEntry(vault: Vault, key: string): ShelfEntry {
  const [game, place] = textsOf(vault, key);
  const fields = andThen(readJson(game), (json) =>
    andThen(checkSave(json), (save) => succeed(withPlace(save, json.revision, place))),
  );
  return { key, stamp: game + place, fields };
}

const savedAt = ({ fields }: ShelfEntry): number => (fields.ok ? (fields.value.saved ?? 0) : 0);

/** The latest first. */
export const readShelf = (vault: Vault): ShelfEntry[] =>
  vault
    .namesUnder(GAME)
    .map((key) => readEntry(vault, key))
    .sort((a, b) => savedAt(b) - savedAt(a) || (a.key < b.key ? 1 : -1));

export const isUnchanged = (vault: Vault, { key, stamp }: ShelfMark): boolean => textsOf(vault, key).join('') === stamp;

export const hasEntry = (vault: Vault, key: string): boolean => vault.get(GAME + key) !== undefined;

export const isUnsaved = (vault: Vault, key: string): boolean =>
  vault.isUnsaved(GAME + key) || vault.isUnsaved(PLACE + key);

/** The same for two copies of one session at one place in the same moves. */
export const identityOf = (id: string | null | undefined, { moves, undone }: MoveRecord): string =>
  `${id} ${moves} ${undone}`;

/** `revision` must differ from that of the key's last game. */
export function shelve(vault: Vault, key: string, save: Save, revision = 1): boolean {
  const stored = vault.put(GAME + key, JSON.stringify({ ...saveToFields(save), revision }));
  if (stored) vault.remove(PLACE + key);
  return stored;
}

/** For a game whose moves are on the shelf already, under that `revision`. */
export function shelvePlace(vault: Vault, key: string, save: Save, revision: number): boolean {
  const { game, seconds, assisted, saved = 0 } = save;
  const place = {
    version: FORMAT_VERSION,
    revision,
    made: game.movesMade,
    seconds: seconds === undefined ? undefined : roundSeconds(seconds),
    assisted,
    saved: new Date(saved).toISOString(),
  };
  return vault.put(PLACE + key, JSON.stringify(place));
}

export function unshelve(vault: Vault, key: string): void {
  vault.remove(GAME + key);
  vault.remove(PLACE + key);
}

/** Drops second copies, as loading one slot again and again leaves, and then the oldest. */
export function trimShelf(vault: Vault): void {
  const played = new Set<string>();
  let unplayed = 0;
  for (const { key, fields } of readShelf(vault)) {
    if (!fields.ok || fields.value.name) continue;
    const { id, moves, undone } = fields.value;
    const identity = identityOf(id ?? key, fields.value);
    if (moves.length + undone.length === 0) {
      if (++unplayed > UNPLAYED_KEPT) unshelve(vault, key);
    } else if (played.has(identity) || played.size >= SHELF_SIZE) unshelve(vault, key);
    else played.add(identity);
  }
}
