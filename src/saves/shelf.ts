import * as v from 'valibot';
import { andThen, type Outcome, succeed } from '../core/outcome';
import type { FileFault } from './faults';
import { amount, checkVersioned, FORMAT_VERSION, readJson } from './json-file';
import { checkSave, dateField, flagField, roundSeconds, type Save, type SaveFields, saveToFields } from './save-file';
import type { Vault } from './vault';

// The shelf holds the game in progress of every tab, and the games that were left unfinished.

/** Beyond this many, the oldest go. Games with a name, and unreadable ones, are not counted and never go. */
export const SHELF_SIZE = 50;

const GAME = 'game:';
/** Overrides a game's place in its moves, so that undo and redo write a few bytes however long the game is. */
const PLACE = 'place:';

const placeSchema = v.object({ made: amount, seconds: v.nullish(amount), assisted: flagField, saved: dateField });

export interface ShelfEntry {
  readonly key: string;
  readonly fields: Outcome<SaveFields, FileFault>;
}

function withPlace(fields: SaveFields, text: string | undefined): SaveFields {
  const place = andThen(readJson(text ?? ''), (json) => checkVersioned(placeSchema, json));
  if (!place.ok) return fields;
  const { made, ...rest } = place.value;
  const line = [...fields.moves, ...fields.undone];
  return { ...fields, ...rest, moves: line.slice(0, made), undone: line.slice(made) };
}

const savedAt = ({ fields }: ShelfEntry): number => (fields.ok ? (fields.value.saved ?? 0) : 0);

/** The latest first. */
export function readShelf(vault: Vault): ShelfEntry[] {
  const entries = vault.namesUnder(GAME).map((key): ShelfEntry => {
    const fields = andThen(readJson(vault.get(GAME + key) ?? ''), checkSave);
    return { key, fields: fields.ok ? succeed(withPlace(fields.value, vault.get(PLACE + key))) : fields };
  });
  return entries.sort((a, b) => savedAt(b) - savedAt(a));
}

/** Changes whenever the entry does. Undefined if there is none. */
export function shelfStamp(vault: Vault, key: string): string | undefined {
  const text = vault.get(GAME + key);
  return text && text + (vault.get(PLACE + key) ?? '');
}

export const hasEntry = (vault: Vault, key: string): boolean => vault.get(GAME + key) !== undefined;

export const isUnsaved = (vault: Vault, key: string): boolean =>
  vault.isUnsaved(GAME + key) || vault.isUnsaved(PLACE + key);

export function shelve(vault: Vault, key: string, save: Save): boolean {
  const stored = vault.put(GAME + key, JSON.stringify(saveToFields(save)));
  if (stored) vault.remove(PLACE + key);
  // The stored game still needs its stored place; this only keeps that place off the unsaved moves.
  else if (vault.get(PLACE + key) !== undefined) vault.hide(PLACE + key);
  return stored;
}

/** For a game whose moves are on the shelf already. */
export function shelvePlace(vault: Vault, key: string, { game, seconds, assisted, saved = 0 }: Save): boolean {
  const place = {
    version: FORMAT_VERSION,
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

export function trimShelf(vault: Vault): void {
  if (vault.namesUnder(GAME).length <= SHELF_SIZE) return;
  const nameless = readShelf(vault).filter(({ fields }) => fields.ok && !fields.value.name);
  for (const { key } of nameless.slice(SHELF_SIZE)) unshelve(vault, key);
}
