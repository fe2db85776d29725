import { isReleasedKey, Migration } from '../../saves/migration';
import { GameStorage } from '../../saves/store/game-storage';
import type { Host } from '../host';
import { newId } from './new-session';

/** What this browser has stored, with whatever version 1 left or is still writing. */
export class BrowserStorage extends GameStorage {
  readonly #migration = new Migration(this);
  #stopListening: (() => void) | undefined;

  constructor(host: Host) {
    super({ store: host.store, now: host.now, newId: () => newId(host) });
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

  /** The results of version 1 come across in the background. */
  whenMigrated(done: () => void): void {
    this.whenOpen(() => this.#migration.whenDone(done));
  }
}
