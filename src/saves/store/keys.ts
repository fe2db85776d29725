import type { Selector } from './store';

// The keys of the database. docs/formats.md says what each holds.

export const COUNTER = 'counter';
export const DATABASE_ID = 'database';
export const MIGRATED = 'migrated';
export const ASKED_TO_PERSIST = 'asked-to-persist';

export const COUNTS = 'counts:';
export const CHOSEN = 'chosen:';
export const DELETED_SLOTS = 'deleted-slot:';
export const GAMES = 'game:';
export const LATEST = 'latest:';
export const MARKS = 'mark:';
export const MOVES = 'moves:';
export const OPTIONS = 'option:';
export const RELEASED = 'released:';
export const RESULTS = 'result:';
export const SEEN = 'seen:';
export const SLOTS = 'slot:';
export const WRITERS = 'writer:';

export const LATEST_OF_ALL = `${LATEST}any`;

export const latestKey = (variant: string, deal?: string): string => LATEST + (deal ? `${variant}.${deal}` : variant);

/** A seat is an element's place on its page: its id, else its number from 0. */
export const seatKey = (seat: string): string => `${LATEST}@${encodeURIComponent(seat)}`;

export const seenKey = (variant: string, deal: string): string => `${SEEN}${variant}.${deal}`;

export const movesPrefix = (id: string): string => `${MOVES}${id}:`;

/** All that is stored about one game. */
export const selectorsOfGame = (id: string): Selector[] => [GAMES + id, movesPrefix(id), RESULTS + id];

/** The narrowest range that holds the key. */
export const rangeOf = (key: string): Selector => key.slice(0, key.lastIndexOf(':') + 1);
