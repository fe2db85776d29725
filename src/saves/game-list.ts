import type { FileFault } from './faults';
import { holdsMoves, type Line, readLines } from './records/game-record';
import { isSameLog } from './records/move-log';
import { countedResults, type GameResult, hasEnded, readResults } from './results';
import { FIRST_EXTRA_SLOT, filledSlots } from './slots';
import type { Records } from './store/draft';
import type { GameStorage } from './store/game-storage';
import { GAMES, RESULTS } from './store/keys';

// Every game that the player has played, from the games' records and their results.

export const GAME_LIST = [GAMES, RESULTS];

export interface PlayedGame {
  readonly kind: 'played';
  readonly id: string;
  readonly status: GameResult['status'];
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

/** Of a game that has ended, the lines that were left behind on the way are of no more interest. */
function linesToList(lines: readonly Line[], result: GameResult | undefined): Line[] {
  if (!result || !hasEnded(result)) return [...lines];
  const since = lines.filter((line) => line.status !== 'playing' || line.order > result.order);
  return since.length > 0 ? since : lines.slice(0, 1);
}

function listGame(records: Records, id: string, result: GameResult | undefined, inHand: string): ListedGame[] {
  const read = readLines(records, id);
  if (!read.ok) return [{ kind: 'unreadable', id, fault: read.fault }];
  const lines = linesToList(read.value, result).filter((line) => id === inHand || holdsMoves(line));
  if (lines.length === 0 && result && !result.deleted) {
    return [{ kind: 'played', id, status: result.status, order: result.order, line: undefined, result }];
  }
  return lines.map((line) => {
    const status = line.status === 'playing' ? (result?.status ?? 'playing') : line.status;
    return { kind: 'played', id, status, order: line.order, line, result };
  });
}

/**
 * The game `inHand`, the unfinished ones, the extra slots, those that cannot be read, and the latest `mostEnded` of the
 * rest, each kind with the latest first. `GAME_LIST` must have been loaded.
 */
export function listGames(records: Records, inHand: string, mostEnded: number): ListedGame[] {
  const all = readResults(records);
  const results = new Map(all.map((result) => [result.id, result]));
  const isOpen = (id: string): boolean => (results.get(id)?.status ?? 'playing') === 'playing';
  const stored = records.keys(GAMES).map((key) => key.slice(GAMES.length));
  const open = new Set([inHand, ...stored.filter(isOpen)]);
  const counted = new Set(countedResults(all).map(({ id }) => id));
  const isListed = ({ id, deleted }: GameResult): boolean =>
    !open.has(id) && (records.get(GAMES + id) !== undefined || (counted.has(id) && !deleted));
  const rest = all.filter(isListed).slice(-mostEnded);
  const ids = [...open, ...rest.map(({ id }) => id)];
  const games = ids.flatMap((id) => listGame(records, id, results.get(id), inHand));
  const played = games.filter((game) => game.kind === 'played').sort((a, b) => b.order - a.order);
  const others = played.filter(({ id }) => id !== inHand);
  return [
    ...played.filter(({ id }) => id === inHand),
    ...others.filter(isUnfinished),
    ...filledSlots(records).flatMap((slot): ListedGame[] => (slot < FIRST_EXTRA_SLOT ? [] : [{ kind: 'slot', slot }])),
    ...games.filter(({ kind }) => kind === 'unreadable'),
    ...others.filter((game) => !isUnfinished(game)),
  ];
}

/** Whether the game has been played on, or deleted, since it was listed. */
export function hasChanged(records: Records, { id, line }: PlayedGame): boolean {
  const lines = readLines(records, id);
  if (!lines.ok) return true;
  return line
    ? !lines.value.some(({ log, made }) => isSameLog(log, line.log) && made === line.made)
    : lines.value.some(holdsMoves);
}

/** The lines that are not listed go with the one that is. The game's chunks must have been loaded. */
export function deleteGame(storage: GameStorage, { id, line, result }: PlayedGame): void {
  const read = readLines(storage, id);
  const lines = read.ok ? read.value : [];
  const others = linesToList(lines, result).filter((other) => other.tag !== line?.tag && holdsMoves(other));
  const logs = lines.filter((each) => !others.includes(each)).map(({ log }) => log);
  storage.write([{ kind: 'delete', id, logs, time: storage.host.now() }]);
}

export function markGameAssisted(storage: GameStorage, { id, line }: PlayedGame): void {
  if (line) storage.write([{ kind: 'time', id, tag: line.tag, seconds: line.seconds, assisted: true }]);
}
