import type { Outcome } from '../core/outcome';
import type { FileFault } from './faults';
import { readSaveFile, type Save, saveToFields } from './save-file';
import type { Vault } from './vault';

export const SLOT_NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Empty, a game, or a record that this version cannot read and so leaves alone. */
export type Slot = Outcome<Save, FileFault> | undefined;

const keyOf = (slot: number): string => `slot:${slot}`;

/** Changes whenever the slot does, as it may in another tab while a question is open here. */
export const slotStamp = (vault: Vault, slot: number): string | undefined => vault.get(keyOf(slot));

export function readSlot(vault: Vault, slot: number): Slot {
  const text = vault.get(keyOf(slot));
  return text === undefined ? undefined : readSaveFile(text);
}

/** Whether it was stored. */
export const writeSlot = (vault: Vault, slot: number, save: Save): boolean =>
  vault.commit(keyOf(slot), JSON.stringify(saveToFields(save)));

export const clearSlot = (vault: Vault, slot: number): void => vault.remove(keyOf(slot));
