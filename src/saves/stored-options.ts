import type { Records } from './store/draft';
import type { GameStorage } from './store/game-storage';
import { OPTIONS } from './store/keys';

/** Names and values are lower-case words. The shell knows what they mean, and passes over those that it does not. */
export type StoredOptions = Readonly<Record<string, string>>;

export const readOptions = (records: Records): StoredOptions =>
  Object.fromEntries(records.keys(OPTIONS).map((key) => [key.slice(OPTIONS.length), records.get(key) ?? '']));

export const writeOption = (storage: GameStorage, name: string, value: string): void =>
  storage.write([{ kind: 'set', key: OPTIONS + name, text: value }]);
