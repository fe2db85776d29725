import type { Opening } from '../../../saves/autosave';
import { loadCandidates, type Wanted } from '../../../saves/find-game';
import type { GameStorage } from '../../../saves/store/game-storage';
import type { SessionManager } from './session-manager';

/** How to find a game that may be stored. The start cache gives a guess at once, and the database the answer a moment later. */
export interface Lookup {
  readonly wanted: Wanted;
  /** Games to read besides the latest that is `wanted`. */
  readonly ids: readonly string[];
  readonly find: () => Opening | undefined;
  /** For when none is found. */
  readonly create: () => Opening;
}

export const guessOf = ({ find, create }: Lookup): Opening => find() ?? create();

interface Needs {
  readonly storage: GameStorage;
  readonly session: SessionManager;
  readonly pending: Pending;
}

/** Checks a guess against the database. `done` is told whether the game was a stored one, unless the player has gone on meanwhile. */
export function confirmGuess(
  { storage, session, pending }: Needs,
  lookup: Lookup,
  guess: Opening,
  makesLatest: boolean,
  done: (isStored: boolean) => void,
): void {
  pending.add((finish) =>
    loadCandidates(storage, lookup.wanted, lookup.ids, () => {
      const found = lookup.find();
      const opening = found ?? (guess.tag === undefined ? guess : lookup.create());
      if (session.confirm(guess, opening, makesLatest)) done(found !== undefined);
      finish();
    }),
  );
}

/** Counts the tasks that may yet change which game is on the table, such as a lookup in the database. */
export class Pending {
  #count = 0;
  #waiting: (() => void)[] = [];

  add(task: (finish: () => void) => void): void {
    this.#count++;
    task(() => {
      if (--this.#count === 0) for (const done of this.#waiting.splice(0)) done();
    });
  }

  whenDone(done: () => void): void {
    if (this.#count === 0) done();
    else this.#waiting.push(done);
  }
}
