import { givenMovesOf } from '../origin';
import type { GameResult } from '../results';
import type { Standing } from '../standing';
import type { Draft } from '../store/draft';
import { LATEST_OF_ALL, seatKey, seenKey } from '../store/keys';
import {
  type GameRecord,
  holdsMoves,
  isDeleted,
  type Line,
  longerTime,
  readLines,
  readRecord,
  setAside,
} from './game-record';
import { contains, point, recordToChange, relate, storeRecord, withLine, without } from './merge';
import { type Chunks, isSameLog, type MoveLog, storeChunks } from './move-log';
import { nextOrder } from './order';
import {
  isSeen,
  liftLoss,
  markResultAssisted,
  markResultDeleted,
  readResult,
  recordResult,
  withLosses,
} from './result-record';

// How play changes a game's record. Another tab may have changed it first, so each change is a merge.

/** The player puts a game on the table: a new deal, a file, a slot, a link or a stored game. */
export interface OpenChange {
  readonly kind: 'open';
  readonly id: string;
  readonly line: Line;
  readonly chunks: Chunks;
  /** The tag that the line takes if its own belongs to another tab's moves, or to another browser. */
  readonly fork: string;
  /** The element in which it is played. */
  readonly seat?: string | undefined;
  /** The line that was on the table, where that is of the same game. */
  readonly leaves?: string | undefined;
}

/** A move, an undo, a redo, or a jump to another place in the game. */
export interface PlayChange extends Omit<OpenChange, 'kind'> {
  readonly kind: 'play';
  /** The moves that the tab had before this change, to tell whether the stored line has changed since. */
  readonly base: MoveLog;
  readonly isMove: boolean;
  /** The place that it leaves stays as a line of its own. */
  readonly keeps?: boolean | undefined;
  /** How the game stands after a move, if Finish is on offer. */
  readonly early?: Pick<Standing, 'status' | 'moves'> | undefined;
  /** What else the move adds to the result. */
  readonly feats?: Pick<GameResult, 'score' | 'unturned' | 'wonOn'> | undefined;
}

/** Updates the playing time, or notes that the solver has helped. The cards stay as they are. */
export interface TimeChange extends Pick<Line, 'tag' | 'seconds' | 'assisted'> {
  readonly kind: 'time';
  readonly id: string;
}

/** The position is a dead end. It holds for whichever line still stands there. */
export interface LostChange {
  readonly kind: 'lost';
  readonly id: string;
  readonly line: Line;
}

/** Deletes the lines that have exactly these moves, so a line that another tab has since continued is kept. */
export interface DeleteChange {
  readonly kind: 'delete';
  readonly id: string;
  readonly logs: readonly MoveLog[];
  /** Of several lines with the same moves, only this one. */
  readonly tag?: string | undefined;
  /** When the player deleted it. It is absent when the game drops a deal in which no move was made. */
  readonly time?: number;
}

function resultOf(id: string, line: Line): Omit<GameResult, 'order'> {
  const { variant, deal, origin, seconds, assisted, saved } = line;
  const status = line.lost ? 'lost' : line.status;
  return { id, variant, deal, origin, status, moves: line.made - givenMovesOf(line), seconds, assisted, date: saved };
}

/**
 * `own` is the stored state that `line` follows on. A tag is only ever continued by the browser that made it, so that
 * of two states of a line the later is always the one to keep.
 */
function storeAsLatest(
  draft: Draft,
  change: Omit<OpenChange, 'kind'>,
  record: GameRecord,
  line: Line,
  own?: Line,
): void {
  const { id, fork = line.tag, seat } = change;
  const latest = {
    ...line,
    tag: own?.imported ? fork : line.tag,
    assisted: line.assisted || own?.assisted === true || isSeen(draft, line),
    order: nextOrder(draft, line.saved),
    imported: undefined,
  };
  storeRecord(draft, id, withLine(draft, id, own?.imported ? without(record, [own]) : record, latest));
  for (const key of [LATEST_OF_ALL, ...(seat === undefined ? [] : [seatKey(seat)])]) draft.set(key, id);
  point(draft, id, line, holdsMoves(line));
}

/** A copy that is behind a stored line, such as an earlier save, becomes a line of its own. */
export function applyOpen(draft: Draft, change: OpenChange): void {
  const { id, line, chunks } = change;
  const stored = recordToChange(draft, id);
  // Loading one save again and again must not leave a line for each try that only repeated the moves of another.
  const isRepetition = (left: Line): boolean =>
    left.tag === change.leaves && stored.lines.some((other) => other !== left && contains(draft, id, other, left));
  const record = without(stored, stored.lines.filter(isRepetition));
  if (isDeleted(record, line.tag) || !storeChunks(draft, id, line.log, chunks)) return;
  const own = record.lines.find(({ tag }) => tag === line.tag);
  // Version 2 had no `fork` here. It wrote Repeat Game as an opening, and went on under the tag of the stored line.
  const repeated = change.fork ? undefined : record.lines.find(({ log }) => isSameLog(log, line.log));
  if (repeated)
    applyPlay(draft, {
      ...change,
      kind: 'play',
      line: { ...line, tag: repeated.tag },
      base: line.log,
      isMove: false,
      keeps: true,
    });
  else storeAsLatest(draft, change, record, own ? { ...own, saved: line.saved } : line, own);
}

export function applyPlay(draft: Draft, change: PlayChange): void {
  const { id, line, chunks, base, isMove, fork, early, feats } = change;
  const record = withLosses(recordToChange(draft, id), readResult(draft, id));
  const { lines } = record;
  const tagged = lines.find(({ tag }) => tag === fork) ?? lines.find(({ tag }) => tag === line.tag);
  if (!tagged && (isDeleted(record, line.tag) || isDeleted(record, fork))) return;
  if (isMove) recordResult(draft, { ...resultOf(id, line), ...feats, ...(early && { ...early, early: true }) });
  if (!storeChunks(draft, id, line.log, chunks)) return;
  // Another tab may have given the line another tag.
  const stored = tagged ?? lines.find(({ log }) => isSameLog(log, base));
  const isUnchanged = stored !== undefined && isSameLog(stored.log, base);
  const relation = !stored || isUnchanged ? 'further' : relate(draft, id, line, stored);
  // A step back adds nothing to a game that another tab has played on in.
  if (relation === 'behind' || (relation === 'forked' && !isMove)) return;
  const own = relation === 'forked' ? undefined : stored;
  if (!own) {
    storeAsLatest(draft, change, record, { ...line, tag: stored ? fork : line.tag });
    return;
  }
  const goesOn = contains(draft, id, line, own);
  // A game that has been brought home is never played over.
  const kept = !goesOn && (change.keeps || own.status !== 'playing') ? [setAside(own)] : [];
  const lost = line.lost || (goesOn && own.lost && line.status === 'playing') || undefined;
  const seconds = longerTime(line.seconds, own.seconds);
  storeAsLatest(
    draft,
    change,
    { ...record, lines: [...lines, ...kept] },
    { ...line, tag: own.tag, seconds, lost },
    own,
  );
  const after = readLines(draft, id);
  if (own.lost && after.ok && !after.value.some((each) => each.lost)) liftLoss(draft, id, line.saved);
  else if (line.lost) recordResult(draft, resultOf(id, line));
}

function changeLines(draft: Draft, id: string, matches: (line: Line) => boolean, change: (line: Line) => Line): Line[] {
  const record = readRecord(draft, id);
  if (!record.ok) return [];
  const lines = record.value.lines.map((line) => (matches(line) ? change(line) : line));
  storeRecord(draft, id, { ...record.value, lines });
  return lines.filter(matches);
}

export function applyTime(draft: Draft, { id, tag, seconds, assisted }: TimeChange): void {
  const update = (line: Line): Line => ({
    ...line,
    seconds: longerTime(line.seconds, seconds),
    assisted: line.assisted || assisted,
  });
  const [line] = changeLines(draft, id, (each) => each.tag === tag, update);
  if (assisted) markResultAssisted(draft, id);
  if (assisted && line) draft.set(seenKey(line.variant, line.deal), 'true');
}

export function applyLost(draft: Draft, { id, line }: LostChange): void {
  const standsThere = ({ log, made }: Line): boolean => made === line.made && isSameLog(log, line.log);
  const marked = changeLines(draft, id, standsThere, (each) => ({ ...each, lost: true }));
  // Only a game in which the player has made a move has a result.
  if (marked.length > 0 && readResult(draft, id)) recordResult(draft, resultOf(id, { ...line, lost: true }));
}

export function applyDelete(draft: Draft, { id, logs, tag, time }: DeleteChange): void {
  const record = readRecord(draft, id);
  if (!record.ok) return;
  const { lines, gone } = record.value;
  const doomed = lines.filter((line) => line.tag === (tag ?? line.tag) && logs.some((log) => isSameLog(line.log, log)));
  // A line without moves is not listed, and goes with the last one that is.
  const isWhole = time !== undefined && lines.every((line) => doomed.includes(line) || !holdsMoves(line));
  const rest = without(record.value, isWhole ? lines : doomed, time);
  storeRecord(draft, id, time === undefined ? { lines: rest.lines, gone } : rest);
  if (isWhole) markResultDeleted(draft, id, time);
}
