import type { Opening } from '../../../saves/autosave';
import { chooseGame, loadCandidates, type Wish } from '../../../saves/choose-game';
import type { Session } from '../../../saves/save-file';
import type { GameStorage } from '../../../saves/store/game-storage';
import type { Pending } from './pending';
import type { SessionManager } from './session-manager';

/** How to find a game that may be stored. The start cache gives a guess at once, and the database the answer later. */
export interface Lookup {
  /** It is asked each time, as the options and the page's other games may have changed meanwhile. */
  readonly wish: () => Wish;
  /** For when none is stored. */
  readonly create: () => Session;
  /** Whether a game that `create` made for the guess is no longer the one that it would make. */
  readonly isOutdated?: () => boolean;
}

interface Needs {
  readonly storage: GameStorage;
  readonly session: SessionManager;
  readonly pending: Pending;
}

export const guessOf = (storage: GameStorage, { wish, create }: Lookup): Opening =>
  chooseGame(storage, wish()) ?? { session: create() };

/** Checks a guess against the database. `done` is told whether the game was a stored one, unless the player has gone on. */
export function confirmGuess(
  { storage, session, pending }: Needs,
  lookup: Lookup,
  guess: Opening,
  makesLatest: boolean,
  done: (isStored: boolean) => void,
): void {
  pending.add((finish) =>
    loadCandidates(storage, lookup.wish(), () => {
      const found = chooseGame(storage, lookup.wish());
      const stands = guess.tag === undefined && !lookup.isOutdated?.();
      if (session.confirm(guess, () => found ?? (stands ? guess : { session: lookup.create() }), makesLatest)) {
        done(found !== undefined);
      }
      finish();
    }),
  );
}
