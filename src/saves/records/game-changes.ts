import { givenMovesOf } from '../origin';
import type { Draft } from '../store/draft';
import { GAMES, LATEST_OF_ALL, latestKey, movesPrefix } from '../store/keys';
import { holdsMoves, type Line, longerTime, placeOf, reachOf, readLines, writeLines } from './game-record';
import { hashOf } from './hash';
import { type Chunks, isSameLog, type MoveLog, startsWith, storeChunks } from './move-log';
import { nextOrder, noteOrder } from './order';
import { isLost, markResultAssisted, markResultDeleted, recordResult } from './result-record';

// How a game's record changes. Each change may meet a record that another tab has changed since, so each is a merge.
// Moves are replaced only by the tab that had seen them. Otherwise a line gives way only to one that holds all of it.

/** The player puts a game on the table: a new deal, a file, a slot, a link or a stored game. */
export interface OpenChange {
  readonly kind: 'open';
  readonly id: string;
  readonly line: Line;
  readonly chunks: Chunks;
}

/** A move, an undo or a redo. */
export interface PlayChange extends Omit<OpenChange, 'kind'> {
  readonly kind: 'play';
  /** The moves before it. */
  readonly base: MoveLog;
  readonly isMove: boolean;
  /** The tag that the line gets if another tab has made different moves. */
  readonly fork: string;
}

/** The playing time, or the solver's help, without a change to the cards. */
export interface TimeChange extends Pick<Line, 'tag' | 'seconds' | 'assisted'> {
  readonly kind: 'time';
  readonly id: string;
}

/** Takes out the lines with these moves. One that has been played on since stays. */
export interface DeleteChange {
  readonly kind: 'delete';
  readonly id: string;
  readonly logs: readonly MoveLog[];
  /** When the player deleted it. Absent for a deal that was only looked at. */
  readonly time?: number;
}

/** Every line that a backup, or version 1, has of one game. */
export interface ImportChange {
  readonly kind: 'import';
  readonly id: string;
  readonly lines: readonly Line[];
  readonly chunks: Chunks;
  /** It was played in this browser, so a new tab may resume it. */
  readonly isLocal: boolean;
}

/** A record that cannot be read is moved aside, where it is still listed. */
function linesToChange(draft: Draft, id: string): Line[] {
  const lines = readLines(draft, id);
  if (lines.ok) return lines.value;
  const text = draft.get(GAMES + id) ?? '';
  draft.set(`${GAMES}${id}~${hashOf(text)}`, text);
  draft.set(GAMES + id, undefined);
  return [];
}

const holds = (draft: Draft, id: string, whole: Line, start: Line): boolean =>
  whole.variant === start.variant && whole.deal === start.deal && startsWith(draft, id, whole.log, start.log);

/** Whether `other` is `line` with nothing more than moves that have been undone. */
const isOnlyRedoOf = (draft: Draft, id: string, other: Line, line: Line): boolean =>
  reachOf(other) <= line.made && holds(draft, id, other, line);

/** `line` takes the place of the one with its tag, and of any whose moves it holds. */
const withLine = (draft: Draft, id: string, lines: readonly Line[], line: Line): Line[] => [
  line,
  ...lines.filter((other) => other.tag !== line.tag && !holds(draft, id, line, other)),
];

/** Notes where a visit that names this variant, or this deal, finds the game. */
function point(draft: Draft, id: string, line: Line, displaces: boolean): void {
  const [ofVariant, ofDeal] = [latestKey(line.variant), latestKey(line.variant, line.deal)];
  for (const key of [ofVariant, ofDeal]) if (displaces || draft.get(key) === undefined) draft.set(key, id);
}

function storeAsLatest(draft: Draft, id: string, lines: readonly Line[], line: Line): void {
  const latest = { ...line, order: nextOrder(draft, line.saved), imported: undefined };
  draft.set(GAMES + id, writeLines(withLine(draft, id, lines, latest)));
  draft.set(LATEST_OF_ALL, id);
  point(draft, id, line, holdsMoves(line));
}

/** The place that stays within reach when a line goes from `before` to `made` moves. */
function leftAfter(before: Line | undefined, made: number, keepsPlace: boolean): Line['left'] {
  const left = before && (keepsPlace && before.made >= reachOf(before) ? placeOf(before) : before.left);
  return left && left.made > made ? left : undefined;
}

/** An earlier save of a stored game gets a line of its own, so that loading it drops no move. */
export function applyOpen(draft: Draft, { id, line, chunks }: OpenChange): void {
  if (!storeChunks(draft, id, line.log, chunks)) return;
  const lines = linesToChange(draft, id);
  const covers = (whole: Line, start: Line): boolean =>
    holds(draft, id, whole, start) && reachOf(whole) >= reachOf(start);
  const equal = lines.find((other) => isSameLog(other.log, line.log) && holds(draft, id, other, line));
  const same = equal ?? lines.find((other) => holds(draft, id, line, other) || isOnlyRedoOf(draft, id, other, line));
  // A game with no move left is given up by starting it over.
  const left = leftAfter(same, line.made, equal !== undefined && !isLost(draft, id));
  const others = lines.filter((other) => other !== same);
  const kept = others.filter((other) => !others.some((third) => third !== other && covers(third, other)));
  const assisted = line.assisted || same?.assisted === true;
  storeAsLatest(draft, id, kept, { ...line, tag: same?.tag ?? line.tag, left, assisted });
}

export function applyPlay(draft: Draft, { id, line, chunks, base, isMove, fork }: PlayChange): void {
  const { variant, deal, origin, status, seconds, assisted, saved } = line;
  const moves = line.made - givenMovesOf(line);
  if (isMove) recordResult(draft, { id, variant, deal, origin, status, moves, seconds, assisted, date: saved });
  const lines = linesToChange(draft, id);
  const own = lines.find(({ tag }) => tag === fork) ?? lines.find(({ tag }) => tag === line.tag);
  const seen = own && isSameLog(own.log, base) ? own : undefined;
  // An undo adds nothing to a game that another tab has played on in, or has deleted.
  if (!(seen || isMove) || !storeChunks(draft, id, line.log, chunks)) return;
  const same = seen ?? lines.find((other) => holds(draft, id, line, other));
  if (!same && lines.some((other) => holds(draft, id, other, line))) return;
  const facts = same && { seconds: longerTime(seconds, same.seconds), assisted: assisted || same.assisted };
  const left = isMove ? undefined : leftAfter(same, line.made, same?.status !== 'playing');
  const split = isMove && seen?.left ? [{ ...seen, ...seen.left, left: undefined, tag: hashOf(`${seen.order}`) }] : [];
  const tag = same?.tag ?? (own ? fork : line.tag);
  storeAsLatest(draft, id, [...lines, ...split], { ...line, ...facts, left, tag });
}

export function applyTime(draft: Draft, { id, tag, seconds, assisted }: TimeChange): void {
  const lines = readLines(draft, id);
  const updated = (line: Line): Line =>
    line.tag === tag
      ? { ...line, seconds: longerTime(line.seconds, seconds), assisted: line.assisted || assisted }
      : line;
  if (lines.ok) draft.set(GAMES + id, writeLines(lines.value.map(updated)));
  if (assisted) markResultAssisted(draft, id);
}

export function applyDelete(draft: Draft, { id, logs, time }: DeleteChange): void {
  const lines = readLines(draft, id);
  if (!lines.ok) return;
  const left = lines.value.filter((line) => !logs.some((log) => isSameLog(line.log, log)));
  draft.set(GAMES + id, writeLines(left));
  if (left.length > 0) return;
  for (const key of draft.keys(movesPrefix(id))) draft.set(key, undefined);
  const pointers = lines.value.flatMap(({ variant, deal }) => [latestKey(variant), latestKey(variant, deal)]);
  for (const key of [LATEST_OF_ALL, ...pointers]) if (draft.get(key) === id) draft.set(key, undefined);
  if (time !== undefined) markResultDeleted(draft, id, time);
}

/** A later import replaces what an earlier one brought, unless that has been played on here. An earlier adds nothing. */
export function applyImport(draft: Draft, { id, lines: incoming, chunks, isLocal }: ImportChange): void {
  const newest = Math.max(...incoming.map(({ saved }) => saved));
  const isOutdated = (line: Line): boolean => line.imported === true && line.saved < newest;
  const present = linesToChange(draft, id);
  if (present.some((line) => line.imported && line.saved > newest) && !isLocal) return;
  let lines = present.filter((line) => !isOutdated(line));
  for (const line of [...incoming].sort((a, b) => a.saved - b.saved)) {
    if (!storeChunks(draft, id, line.log, chunks)) continue;
    const longer = lines.find((other) => holds(draft, id, other, line));
    if (longer && longer.saved >= line.saved) continue;
    // A tab that has the line on its table goes on following it by its tag.
    const same = longer ?? lines.find((other) => holds(draft, id, line, other));
    const free = present.find((old) => isOutdated(old) && lines.every(({ tag }) => tag !== old.tag));
    const tag = (same ?? free)?.tag ?? hashOf([line.saved, line.log.tail, ...lines.map((each) => each.tag)].join());
    const imported = !same || same.imported ? true : undefined;
    lines = withLine(draft, id, lines, { ...line, tag, log: longer?.log ?? line.log, imported });
    noteOrder(draft, line.order);
    point(draft, id, line, isLocal && holdsMoves(line));
    if (isLocal) draft.set(LATEST_OF_ALL, id);
  }
  if (lines.length > 0) draft.set(GAMES + id, writeLines(lines));
}
