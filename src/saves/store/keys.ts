import type { Selector } from './store';

// The keys of the database. docs/formats.md says what each holds.

export const COUNTER = 'counter';
export const MIGRATED = 'migrated';

export const COUNTS = 'counts:';
export const GAMES = 'game:';
export const LATEST = 'latest:';
export const MARKS = 'mark:';
export const MOVES = 'moves:';
export const OPTIONS = 'option:';
export const RELEASED = 'released:';
export const RESULTS = 'result:';
export const SLOTS = 'slot:';
export const WRITERS = 'writer:';

export const LATEST_OF_ALL = `${LATEST}any`;

export const latestKey = (variant: string, deal?: string): string => LATEST + (deal ? `${variant}.${deal}` : variant);

export const movesPrefix = (id: string): string => `${MOVES}${id}:`;

/** All that is stored about one game. */
export const selectorsOfGame = (id: string): Selector[] => [GAMES + id, movesPrefix(id), RESULTS + id];

/** The narrowest range that holds the key. */
export const rangeOf = (key: string): Selector => key.slice(0, key.lastIndexOf(':') + 1);
