import { givenMovesOf } from '../origin';
import type { Save } from '../save-file';
import type { Draft } from '../store/draft';
import { GAMES, LATEST_OF_ALL, latestKey, movesPrefix } from '../store/keys';
import { holdsMoves, type Line, lineOf, longerTime, placeOf, reachOf, readLines, writeLines } from './game-record';
import { hashOf } from './hash';
import { type Chunks, isSameLog, type MoveLog, MoveLogger, startsWith, storeChunks } from './move-log';
import { nextOrder, noteOrder } from './order';
import { isLost, markResultAssisted, markResultDeleted, recordResult } from './result-record';

// How a game's record changes. Another tab may have changed the record first, so every change is a merge that loses no
// move. Say that two tabs both show the moves `d d`. One plays `w-t3`, and the stored line becomes `d d w-t3`. If the
// other now plays `w-f1` without having heard of that, `d d w-f1` is stored as a second line. A line is replaced only
// by a tab that had seen all of it, or by a line that starts with all its moves.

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
  /** The moves that the tab had before this change, to tell whether the stored line has changed since. */
  readonly base: MoveLog;
  readonly isMove: boolean;
  /** The tag that the line gets if another tab has made different moves. */
  readonly fork: string;
}

/** Updates the playing time, or notes that the solver has helped. The cards stay as they are. */
export interface TimeChange extends Pick<Line, 'tag' | 'seconds' | 'assisted'> {
  readonly kind: 'time';
  readonly id: string;
}

/** Deletes the lines that have exactly these moves, so a line that another tab has since continued is kept. */
export interface DeleteChange {
  readonly kind: 'delete';
  readonly id: string;
  readonly logs: readonly MoveLog[];
  /** When the player deleted it. It is absent when the game drops a deal in which no move was made. */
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

/** The game's stored lines. An unreadable record is moved to another key, so that it is not overwritten. */
function linesToChange(draft: Draft, id: string): Line[] {
  const lines = readLines(draft, id);
  if (lines.ok) return lines.value;
  const text = draft.get(GAMES + id) ?? '';
  draft.set(`${GAMES}${id}~${hashOf(text)}`, text);
  draft.set(GAMES + id, undefined);
  return [];
}

/** Whether `whole` is the same deal as `start`, and begins with all its moves. */
const holds = (draft: Draft, id: string, whole: Line, start: Line): boolean =>
  whole.variant === start.variant && whole.deal === start.deal && startsWith(draft, id, whole.log, start.log);

/** Whether `other` has the moves of `line`, and beyond them only moves that the player has undone. */
const isOnlyRedoOf = (draft: Draft, id: string, other: Line, line: Line): boolean =>
  reachOf(other) <= line.made && holds(draft, id, other, line);

/** Adds `line`, and drops its own earlier state and every line that it continues. */
const withLine = (draft: Draft, id: string, lines: readonly Line[], line: Line): Line[] => [
  line,
  ...lines.filter((other) => other.tag !== line.tag && !holds(draft, id, line, other)),
];

/** Makes this the game to resume for its variant and its deal. Unless it `displaces`, only where there is none yet. */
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

/** The `left` of a line that goes back to `made` moves. With `keepsPlace`, the place that it leaves is remembered. */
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
  // Repeat Game remembers the place that it leaves, unless the game was lost there.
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
  // A new move after Repeat Game would overwrite the moves of the earlier try, so those become a line of their own.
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

/** Groups the items by id, in the order in which the ids first appear. */
export function groupById<Item extends { readonly id: string }>(items: readonly Item[]): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(item.id, [...(groups.get(item.id) ?? []), item]);
  return [...groups];
}

/** `saves` are all the copies of one game that a backup, or version 1, has. */
export function importChange(id: string, saves: readonly Save[], isLocal: boolean): ImportChange {
  const logged = saves.map((save) => ({ save, logger: new MoveLogger(save.game) }));
  const lines = logged.map(({ save, logger }) => lineOf(save, logger.log, '', save.saved ?? 0));
  const chunks = Object.assign({}, ...logged.map(({ logger }) => logger.chunksAfter(() => false)));
  return { kind: 'import', id, lines, chunks, isLocal };
}

/** A newer backup replaces the lines from an older one, unless they have been played on here. An older adds nothing. */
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
    // A replaced line passes its tag on, as a tab that shows the line finds it by that tag.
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
