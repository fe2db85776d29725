import type { Opening } from '../../saves/autosave';
import { loadCandidates, type Wanted } from '../../saves/find-game';
import { givenMovesOf } from '../../saves/origin';
import type { App } from '../app';

/** A game that may be stored. The start cache is asked first, and the database a moment later. */
export interface Search {
  readonly wanted: Wanted;
  /** Games to read besides the latest that is `wanted`. */
  readonly ids: readonly string[];
  readonly find: () => Opening | undefined;
  /** For when none is found. */
  readonly create: () => Opening;
}

export const guessOf = ({ find, create }: Search): Opening => find() ?? create();

/** `done` is told whether the game was a stored one, unless the player has gone on meanwhile. */
export function confirmGuess(
  app: App,
  search: Search,
  guess: Opening,
  makesLatest: boolean,
  done: (isStored: boolean) => void,
): void {
  const { storage, session } = app;
  app.searches.add((finish) =>
    loadCandidates(storage, search.wanted, search.ids, () => {
      const found = search.find();
      const opening = found ?? (guess.tag === undefined ? guess : search.create());
      if (session.confirm(guess, opening, makesLatest)) done(found !== undefined);
      finish();
    }),
  );
}

/** Puts the game on the table before it returns, as a page's script expects. */
export function openSearched(app: App, search: Search, done: (isStored: boolean) => void): void {
  const guess = guessOf(search);
  const isFresh = guess.tag === undefined && guess.session.game.movesMade === givenMovesOf(guess.session);
  app.session.propose(guess, isFresh ? 'deal' : 'load');
  confirmGuess(app, search, guess, true, done);
}

/** Counts the searches that wait for the database. */
export class PendingSearches {
  #count = 0;
  #waiting: (() => void)[] = [];

  add(search: (finish: () => void) => void): void {
    this.#count++;
    search(() => {
      if (--this.#count === 0) for (const done of this.#waiting.splice(0)) done();
    });
  }

  whenDone(done: () => void): void {
    if (this.#count === 0) done();
    else this.#waiting.push(done);
  }
}
