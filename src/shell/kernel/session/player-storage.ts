import { isReleasedKey, Migration } from '../../../saves/migration';
import { GameStorage } from '../../../saves/store/game-storage';
import type { Selector } from '../../../saves/store/store';
import type { Host } from '../host';

export const newId = (host: Host): string =>
  host.now().toString(36) +
  Math.floor(host.random() * 36 ** 8)
    .toString(36)
    .padStart(8, '0');

/** A player's stored records, with whatever version 1 left or is still writing. */
export class PlayerStorage extends GameStorage {
  readonly #migration = new Migration(this);
  #stopListening: (() => void) | undefined;

  /** `records` are what it starts with where the host has no store. */
  constructor(host: Host, records?: Map<string, string>) {
    super({ store: host.store, later: host.later, now: host.now, newId: () => newId(host) }, records);
    this.#migration.runAtOnce();
    this.open(() => this.#migration.run());
  }

  /** Follows the other tabs until `disconnect`. */
  connect(): void {
    if (this.#stopListening) return;
    this.#stopListening = this.listen((key) => isReleasedKey(key) && this.whenOpen(() => this.#migration.run()));
    this.refresh();
  }

  disconnect(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
  }

  /** As `load`, but it also waits for the results of version 1, which come across in the background. */
  whenRead(selectors: readonly Selector[], done: (isKnown: boolean) => void): void {
    this.whenOpen(() => this.#migration.whenDone(() => this.load(selectors, done)));
  }
}
