import type { Variant } from '../core/public-types';
import type { Opening } from './autosave';
import { type Line, readLines, replayLine } from './records/game-record';
import type { Records } from './store/draft';
import type { GameStorage } from './store/game-storage';
import { LATEST_OF_ALL, latestKey, selectorsOfGame } from './store/keys';

// Finding the game to resume without reading any other.

export interface Wanted {
  readonly variant?: Variant | undefined;
  readonly deal?: string | undefined;
  /** For a kind of deal that has no one number. */
  readonly isOfKind?: (line: Line) => boolean;
}

/** Names a stored game and one of its lines. */
export interface Bookmark {
  readonly id: string;
  readonly tag?: string | undefined;
}

const isWanted = (line: Line, { variant = line.variant, deal = line.deal, isOfKind }: Wanted): boolean =>
  line.variant === variant && line.deal === deal && (isOfKind?.(line) ?? true);

/** The line with the tag, else the latest, of those that `matches`. */
export function openStored(
  records: Records,
  { id, tag }: Bookmark,
  matches: (line: Line) => boolean = () => true,
): Opening | undefined {
  const read = readLines(records, id);
  const lines = read.ok ? read.value.filter(matches) : [];
  const line = lines.find((each) => each.tag === tag) ?? lines[0];
  const save = line && replayLine(records, id, line);
  return save?.ok ? { session: save.value, tag: line?.tag } : undefined;
}

export const openOwn = (records: Records, own: Bookmark | undefined, wanted: Wanted): Opening | undefined =>
  own && openStored(records, own, (line) => isWanted(line, wanted));

/** Whether the game is stored in a form that this version cannot play. */
export function isUnreadable(records: Records, bookmark: Bookmark): boolean {
  const lines = readLines(records, bookmark.id);
  return !lines.ok || (lines.value.length > 0 && openStored(records, bookmark) === undefined);
}

function pointersFor({ variant, deal }: Wanted): string[] {
  if (!variant) return [LATEST_OF_ALL];
  // A deal that was only looked at must not hide a game of it that is under way.
  return deal ? [latestKey(variant, deal), LATEST_OF_ALL] : [LATEST_OF_ALL, latestKey(variant)];
}

/** The games that may be the latest one that is wanted. */
export const candidateIds = (records: Records, wanted: Wanted): string[] =>
  pointersFor(wanted).flatMap((key) => records.get(key) ?? []);

/** Whoever names a deal wants to play it, not to see how it once ended. */
export function openLatest(records: Records, wanted: Wanted): Opening | undefined {
  const isNamed = wanted.deal !== undefined || wanted.isOfKind !== undefined;
  const matches = (line: Line): boolean => isWanted(line, wanted) && (!isNamed || line.status === 'playing');
  for (const id of candidateIds(records, wanted)) {
    const opening = openStored(records, { id }, matches);
    if (opening) return opening;
  }
  return undefined;
}

/** Loads the candidates and the games in `ids`. Until then the functions above go by the start cache. */
export function loadCandidates(storage: GameStorage, wanted: Wanted, ids: readonly string[], done: () => void): void {
  storage.load(pointersFor(wanted), () =>
    storage.load([...new Set([...ids, ...candidateIds(storage, wanted)])].flatMap(selectorsOfGame), done),
  );
}
