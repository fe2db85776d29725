import type { Game } from '../core/game';
import { succeed } from '../core/outcome';
import type { FileFault } from './faults';
import { holdsMoves, type Line, readLines, readRecord } from './records/game-record';
import { isSameLog } from './records/move-log';
import { withLosses } from './records/result-record';
import { countedResults, type GameResult, hasEnded, readResults } from './results';
import { FIRST_EXTRA_SLOT, filledSlots } from './slots';
import type { Records } from './store/draft';
import type { GameStorage } from './store/game-storage';
import { GAMES, RESULTS, seenKey } from './store/keys';

// Every game that the player has played, from the games' records and their results.

export const LISTED_RECORDS = [GAMES, RESULTS];

export interface PlayedGame {
  readonly kind: 'played';
  readonly id: string;
  /** A line that is `left` has not ended, in a game that has. */
  readonly status: GameResult['status'] | 'left';
  readonly order: number;
  /** Absent where only the result was kept, as version 1 did. */
  readonly line: Line | undefined;
  readonly result: GameResult | undefined;
}

export type ListedGame =
  | PlayedGame
  | { readonly kind: 'slot'; readonly slot: number }
  | { readonly kind: 'unreadable'; readonly id: string; readonly fault: FileFault };

export const isUnfinished = ({ status, line }: PlayedGame): boolean => status === 'playing' && line !== undefined;

function statusOfLine(line: Line, result: GameResult | undefined): PlayedGame['status'] {
  if (line.status !== 'playing' || line.lost) return line.lost ? 'lost' : line.status;
  if (!result || !hasEnded(result)) return 'playing';
  return result.early ? result.status : 'left';
}

function listGame(records: Records, id: string, result: GameResult | undefined, inHand: string): ListedGame[] {
  const read = readRecord(records, id);
  if (!read.ok) return [{ kind: 'unreadable', id, fault: read.fault }];
  const lines = withLosses(read.value, result && succeed(result)).lines.filter(
    (line) => id === inHand || holdsMoves(line),
  );
  if (lines.length === 0 && result && !result.deleted) {
    return [{ kind: 'played', id, status: result.status, order: result.order, line: undefined, result }];
  }
  return lines.map((line) => ({
    kind: 'played',
    id,
    status: statusOfLine(line, result),
    order: line.order,
    line,
    result,
  }));
}

function hasLines(records: Records, id: string): boolean {
  const lines = readLines(records, id);
  return !lines.ok || lines.value.length > 0;
}

/**
 * The game `inHand`, the unfinished ones, the extra slots, those that cannot be read, and the latest `mostEnded` of the
 * rest, each kind with the latest first. `hasMore`: older ones are left out. `LISTED_RECORDS` must have been loaded.
 */
export function listGames(
  records: Records,
  inHand: string,
  mostEnded: number,
): { games: ListedGame[]; hasMore: boolean } {
  const all = readResults(records);
  const results = new Map(all.map((result) => [result.id, result]));
  const isOpen = (id: string): boolean => (results.get(id)?.status ?? 'playing') === 'playing';
  const stored = records.keys(GAMES).map((key) => key.slice(GAMES.length));
  const open = new Set([inHand, ...stored.filter(isOpen)]);
  const counted = new Set(countedResults(all).map(({ id }) => id));
  const isListed = ({ id, deleted }: GameResult): boolean =>
    !open.has(id) && (deleted || !counted.has(id) ? hasLines(records, id) : true);
  const rest = all.filter(isListed);
  const ids = [...open, ...rest.slice(-mostEnded).map(({ id }) => id)];
  const games = ids.flatMap((id) => listGame(records, id, results.get(id), inHand));
  const played = games.filter((game) => game.kind === 'played').sort((a, b) => b.order - a.order);
  const others = played.filter(({ id }) => id !== inHand);
  const sorted = [
    ...played.filter(({ id }) => id === inHand),
    ...others.filter(isUnfinished),
    ...filledSlots(records).flatMap((slot): ListedGame[] => (slot < FIRST_EXTRA_SLOT ? [] : [{ kind: 'slot', slot }])),
    ...games.filter(({ kind }) => kind === 'unreadable'),
    ...others.filter((game) => !isUnfinished(game)),
  ];
  return { games: sorted, hasMore: rest.length > mostEnded };
}

/** Whether the game has been played on, or deleted, since it was listed. */
export function hasChanged(records: Records, { id, line }: PlayedGame): boolean {
  const lines = readLines(records, id);
  if (!lines.ok) return true;
  return line
    ? !lines.value.some(({ log, made }) => isSameLog(log, line.log) && made === line.made)
    : lines.value.some(holdsMoves);
}

/** The game's chunks must have been loaded. */
export function deleteGame(storage: GameStorage, { id, line }: PlayedGame): void {
  storage.write([{ kind: 'delete', id, logs: line ? [line.log] : [], tag: line?.tag, time: storage.host.now() }]);
}

/** The player has been shown how to win the deal, so no later game of it sets a record. */
export const markSeen = (storage: GameStorage, { rules, deal }: Game): void =>
  storage.write([{ kind: 'set', key: seenKey(rules.variant, deal), text: 'true' }]);

export function markGameAssisted(storage: GameStorage, { id, line }: PlayedGame): void {
  if (line) storage.write([{ kind: 'time', id, tag: line.tag, seconds: line.seconds, assisted: true }]);
}
