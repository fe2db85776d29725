import type { Records } from './store/draft';
import type { GameStorage } from './store/game-storage';
import { OPTIONS } from './store/keys';

/** Names and values are lower-case words. The shell knows what they mean, and passes over those that it does not. */
export type StoredOptions = Readonly<Record<string, string>>;

export const readOptions = (records: Records): StoredOptions =>
  Object.fromEntries(records.keys(OPTIONS).map((key) => [key.slice(OPTIONS.length), records.get(key) ?? '']));

/** For the player's own choice. */
export const writeOption = (storage: GameStorage, name: string, text: string): void =>
  storage.write([{ kind: 'option', name, text, time: storage.host.now() }]);

/** For what the game notes by itself, which a backup overrides only where no game has been played yet. */
export const noteOption = (storage: GameStorage, name: string, text: string): void =>
  storage.write([{ kind: 'option', name, text, time: 0, order: 0 }]);
