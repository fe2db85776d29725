import { isUnfinished, type Save, type Session } from './save-file';
import { hasEntry, isUnchanged, isUnsaved, type ShelfMark, shelve, shelvePlace, trimShelf, unshelve } from './shelf';
import type { Vault } from './vault';

export interface AutosaveHost {
  readonly now: () => number;
  readonly newId: () => string;
  /** Notes which entry is this tab's, so that a reload resumes it and not another tab's. */
  readonly bookmark: (key: string) => void;
}

/** A game and, if it came off the shelf, its entry there. */
export interface Opening {
  readonly session: Save;
  readonly entry?: ShelfMark | undefined;
}

/**
 * Keeps one game in progress on the shelf. It writes only under a key that it made up itself, so tabs that resume the
 * same game fork it. The entry that it resumed from goes at the first write, unless another tab has played on in it.
 */
export class Autosave {
  readonly #vault: Vault;
  readonly #host: AutosaveHost;
  readonly #key: string;
  #source: ShelfMark | undefined;
  #latest: Session;
  #revision = 0;
  /** Of the last change. Closing an idle tab must not make its game the latest. */
  #savedAt: number;

  constructor(vault: Vault, host: AutosaveHost, { session, entry }: Opening) {
    this.#vault = vault;
    this.#host = host;
    this.#key = host.newId();
    this.#source = entry;
    this.#latest = session;
    this.#savedAt = session.saved ?? host.now();
    if (entry) host.bookmark(entry.key);
  }

  /** Whether a shelf entry is this very game. */
  holds({ key, stamp }: ShelfMark): boolean {
    return key === this.#key || (key === this.#source?.key && stamp === this.#source.stamp);
  }

  /** Whether the store has refused the latest state. */
  get isBehind(): boolean {
    return isUnsaved(this.#vault, this.#key);
  }

  /** `sameMoves`: only the place in the moves has changed since the last call. */
  keep(session: Session, sameMoves = false): void {
    this.#savedAt = this.#host.now();
    this.#write(session, sameMoves);
  }

  /** Catches up with the clock, and puts back an entry that another tab has taken over. */
  flush(session: Session): void {
    const source = this.#revision === 0 ? this.#source : undefined;
    const isThere = source ? isUnchanged(this.#vault, source) : this.#hasStoredMoves();
    if (isThere && session === this.#latest) this.#vault.retry();
    else this.#write(session, false);
  }

  /** The player has turned to another game. This one stays on the shelf if there is anything to come back to. */
  leave(session: Session): void {
    if (isUnfinished(session.game)) this.flush(session);
    else this.discard();
    trimShelf(this.#vault);
  }

  discard(): void {
    this.#dropSource();
    unshelve(this.#vault, this.#key);
  }

  #hasStoredMoves(): boolean {
    return !this.isBehind && hasEntry(this.#vault, this.#key);
  }

  #write(session: Session, sameMoves: boolean): void {
    const save = { ...session, saved: this.#savedAt };
    const stored =
      sameMoves && this.#hasStoredMoves()
        ? shelvePlace(this.#vault, this.#key, save, this.#revision)
        : shelve(this.#vault, this.#key, save, ++this.#revision);
    this.#latest = session;
    if (!stored) return;
    this.#host.bookmark(this.#key);
    this.#dropSource();
    this.#vault.retry();
  }

  #dropSource(): void {
    if (this.#source && isUnchanged(this.#vault, this.#source)) unshelve(this.#vault, this.#source.key);
    this.#source = undefined;
  }
}
