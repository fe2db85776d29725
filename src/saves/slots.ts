import type { Outcome } from '../core/outcome';
import type { FileFault } from './faults';
import type { Change } from './records/changes';
import { hashOf } from './records/hash';
import { readSaveFile, type Save, saveToFields } from './save-file';
import type { Records } from './store/draft';
import type { GameStorage } from './store/game-storage';
import { SLOTS } from './store/keys';

export const SLOT_NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const FIRST_EXTRA_SLOT = SLOT_NUMBERS.length + 1;

/** Empty, a game, or a record that this version cannot read and so leaves alone. */
export type Slot = Outcome<Save, FileFault> | undefined;

/** The filled ones, the extra ones too: those hold the saves that found all ten taken, as in an import. */
export const filledSlots = (records: Records): number[] =>
  records
    .keys(SLOTS)
    .map((key) => Number(key.slice(SLOTS.length)))
    .sort((a, b) => a - b);

/** Changes whenever the slot does, as it may in another tab while a question is open here. */
export function slotStamp(records: Records, slot: number): string | undefined {
  const text = records.get(SLOTS + slot);
  return text === undefined ? undefined : hashOf(text);
}

export function readSlot(records: Records, slot: number): Slot {
  const text = records.get(SLOTS + slot);
  return text === undefined ? undefined : readSaveFile(text);
}

export const slotText = (save: Save): string => JSON.stringify(saveToFields(save));

/** Only its name tells a slot beyond the ten from an unfinished game. */
export const named = (save: Save): Save => ({ ...save, name: save.name ?? `#${save.game.deal}` });

/** The same in every browser that has this save. */
export const slotIdentity = (save: Save): string => hashOf(slotText(named(save)));

/** Fills the slot or, without a text, empties it. What was there is remembered as deleted. */
export function slotChange(records: Records, slot: number, text?: string): Change {
  const present = readSlot(records, slot);
  const discards = present?.ok ? slotIdentity(present.value) : undefined;
  return { kind: 'slot', slot, text, over: slotStamp(records, slot), discards };
}

/**
 * Replies once the save is stored, with its slot: another one if another tab has filled this one in that instant.
 * Replies with undefined if it could not be stored.
 */
export function writeSlot(storage: GameStorage, slot: number, save: Save, reply: (slot?: number) => void): void {
  const text = slotText(save);
  const isThere = (each: number): boolean => storage.get(SLOTS + each) === text;
  storage.persist();
  storage.writeOrWithdraw([slotChange(storage, slot, text)], (isKept) =>
    reply(isKept ? ([slot, ...filledSlots(storage)].find(isThere) ?? slot) : undefined),
  );
}

export const clearSlot = (storage: GameStorage, slot: number): void => storage.write([slotChange(storage, slot)]);
