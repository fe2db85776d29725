import { type Counts, readCounts } from './records/changes';
import type { GameStorage } from './store/game-storage';
import { COUNTS } from './store/keys';

export type { Counts };

/** Adds to the totals under `name`, such as a day's. Two tabs that add at once both count. */
export const addCounts = (storage: GameStorage, name: string, counts: Counts): void =>
  storage.write([{ kind: 'count', name, counts }]);

/** Replies with every name and its totals, in the order of the names, or with undefined if they cannot be read. */
export function loadCounts(storage: GameStorage, reply: (totals: [string, Counts][] | undefined) => void): void {
  const totalsAt = (key: string): [string, Counts] => [key.slice(COUNTS.length), readCounts(storage.get(key))];
  storage.load([COUNTS], (isKnown) => reply(isKnown ? storage.keys(COUNTS).sort().map(totalsAt) : undefined));
}
