import { isComplete } from '../core/position';
import type { Sitting } from './save-file';
import { hasEntry, isUnsaved, shelfStamp, shelve, shelvePlace, trimShelf, unshelve } from './shelf';
import type { Vault } from './vault';

export interface AutosaveHost {
  readonly now: () => number;
  readonly newId: () => string;
  /** Notes which entry is this tab's, so that a reload resumes it and not another tab's. */
  readonly bookmark: (key: string) => void;
}

/**
 * Keeps one game in progress on the shelf. It writes only under a key that it made up itself, so tabs that resume the
 * same game fork it. The entry that it resumed from goes at the first write, unless another tab has played on in it.
 */
export class Autosave {
  readonly #vault: Vault;
  readonly #host: AutosaveHost;
  readonly #key: string;
  #written: Sitting | undefined;
  #savedAt = 0;
  #source: { readonly key: string; readonly stamp: string | undefined; readonly sitting: Sitting } | undefined;

  constructor(vault: Vault, host: AutosaveHost, resumed?: { readonly key: string; readonly sitting: Sitting }) {
    this.#vault = vault;
    this.#host = host;
    this.#key = host.newId();
    if (resumed) {
      this.#source = { ...resumed, stamp: shelfStamp(vault, resumed.key) };
      host.bookmark(resumed.key);
    }
  }

  /** Whether a shelf entry is this very game. */
  holds(key: string): boolean {
    return key === this.#key || key === this.#source?.key;
  }

  /** Whether the store has refused the latest state. */
  get isBehind(): boolean {
    return isUnsaved(this.#vault, this.#key);
  }

  /** `sameMoves`: only the place in the moves has changed since the last call. */
  keep(sitting: Sitting, sameMoves = false): void {
    this.#savedAt = this.#host.now();
    this.#write(sitting, sameMoves && this.#written !== undefined && !this.isBehind);
  }

  /** Catches up with the clock, and puts back an entry that another tab has taken over. */
  flush(sitting: Sitting): void {
    const source = this.#written ? undefined : this.#source;
    const isThere = source ? shelfStamp(this.#vault, source.key) === source.stamp : hasEntry(this.#vault, this.#key);
    if (isThere && !this.isBehind && sitting === (this.#written ?? source?.sitting)) return;
    this.#savedAt ||= this.#host.now();
    this.#write(sitting, false);
  }

  /** The player has turned to another game. This one stays on the shelf if there is anything to come back to. */
  leave(sitting: Sitting): void {
    const { past, future, position } = sitting.game;
    if ((past || future) && !isComplete(position)) {
      this.flush(sitting);
      trimShelf(this.#vault);
    } else {
      this.discard();
    }
  }

  discard(): void {
    this.#dropSource();
    unshelve(this.#vault, this.#key);
  }

  #write(sitting: Sitting, placeOnly: boolean): void {
    const save = { ...sitting, saved: this.#savedAt };
    const write = placeOnly && hasEntry(this.#vault, this.#key) ? shelvePlace : shelve;
    const stored = write(this.#vault, this.#key, save);
    this.#written = sitting;
    if (!stored) return;
    this.#host.bookmark(this.#key);
    this.#dropSource();
  }

  #dropSource(): void {
    const source = this.#source;
    if (source && shelfStamp(this.#vault, source.key) === source.stamp) unshelve(this.#vault, source.key);
    this.#source = undefined;
  }
}
