import type { Variant } from '../core/public-types';
import { recordOf } from '../core/record';
import type { Opening } from './autosave';
import { givenMovesOf, type Origin } from './origin';
import { holdsMoves, type Line, readLines, replayLine } from './records/game-record';
import { readMoves } from './records/move-log';
import type { Save } from './save-file';
import type { Records } from './store/draft';
import type { GameStorage } from './store/game-storage';
import { LATEST_OF_ALL, latestKey, seatKey, selectorsOfGame } from './store/keys';

// Which game to open. docs/embedding.md has the cases as a table.

/** Names a stored game and one of its lines. */
export interface Bookmark {
  readonly id: string;
  readonly tag?: string | undefined;
}

/** All that bears on the choice, but for what is stored. */
export interface Wish {
  /** A link that has just been followed. */
  readonly link?: Save | undefined;
  /** The game that the tab had here, after a reload or Back. */
  readonly returnTo?: Bookmark | undefined;
  /** What the page names: a game, and a deal's number or a kind of deal. */
  readonly variant?: Variant | undefined;
  readonly deal?: string | undefined;
  readonly kind?: Origin['grade'] | 'short';
  /** The element's place on its page. */
  readonly seat: string;
  /** The page's other elements, whose games are left to them. */
  readonly others?: readonly { readonly seat: string; readonly id: string | undefined }[];
}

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

/** Whether the game is stored in a form that this version cannot play. */
export function isUnreadable(records: Records, bookmark: Bookmark): boolean {
  const lines = readLines(records, bookmark.id);
  return !lines.ok || (lines.value.length > 0 && openStored(records, bookmark) === undefined);
}

/** The keys that say which game was played last: in this element, of this deal or variant, and anywhere. */
function pointersFor({ link, seat, variant = link?.game.rules.variant, deal = link?.game.deal }: Wish): string[] {
  return [seatKey(seat), ...(variant ? [latestKey(variant, deal)] : []), LATEST_OF_ALL];
}

function candidateIds(records: Records, wish: Wish): string[] {
  const [own, ...latest] = pointersFor(wish).map((key) => records.get(key));
  const taken = wish.others?.flatMap(({ seat, id }) => [id, records.get(seatKey(seat))]) ?? [];
  const isOwnFree = !wish.others?.some(({ id }) => id === own);
  const ids = [wish.link?.id, isOwnFree ? own : undefined, ...latest.filter((id) => !taken.includes(id))];
  return [...new Set(ids.flatMap((id) => id ?? []))];
}

export const matchesName = (
  game: Pick<Line, 'variant' | 'deal' | 'origin'>,
  { variant = game.variant, deal = game.deal, kind }: Pick<Wish, 'variant' | 'deal' | 'kind'>,
): boolean =>
  game.variant === variant &&
  game.deal === deal &&
  (!kind || (kind === 'short' ? givenMovesOf(game) > 0 : game.origin?.grade === kind));

/** Whether the line has come by way of the link's position, or would by redo. */
function passesThrough(records: Records, id: string, line: Line, link: Save): boolean {
  const { game } = link;
  const isSameDeal = line.variant === game.rules.variant && line.deal === game.deal;
  const moves = isSameDeal && givenMovesOf(line) === givenMovesOf(link) ? readMoves(records, id, line.log) : undefined;
  return moves !== undefined && recordOf(game).moves.every((move, index) => move === moves[index]);
}

/** The stored game to open. Undefined stands for the link's game, or else for a new deal. It changes nothing. */
export function chooseGame(records: Records, wish: Wish): Opening | undefined {
  const { link, returnTo, deal, kind } = wish;
  const latest = (matches: (line: Line, id: string) => boolean): Opening | undefined => {
    for (const id of candidateIds(records, wish)) {
      const opening = openStored(records, { id }, (line) => matches(line, id));
      if (opening) return opening;
    }
    return undefined;
  };
  if (link) {
    const isWanted = (line: Line): boolean => line.status === 'playing' || line.made === link.game.movesMade;
    return latest((line, id) => isWanted(line) && passesThrough(records, id, line, link));
  }
  // Whoever names a deal wants to play it, not to see how it once ended.
  const isNamed = (line: Line): boolean => matchesName(line, wish) && (line.status === 'playing' || !(deal || kind));
  return (
    (returnTo && openStored(records, returnTo)) ??
    // A deal that was only looked at must not hide a game of it that is under way.
    (deal ? latest((line) => isNamed(line) && holdsMoves(line)) : undefined) ??
    latest(isNamed)
  );
}

/** Loads what `chooseGame` reads. Until then it goes by the start cache. */
export function loadCandidates(storage: GameStorage, wish: Wish, done: () => void): void {
  storage.tryToLoad([...pointersFor(wish), ...(wish.others ?? []).map(({ seat }) => seatKey(seat))], () => {
    const ids = [...candidateIds(storage, { ...wish, others: [] }), ...(wish.returnTo ? [wish.returnTo.id] : [])];
    storage.tryToLoad(ids.flatMap(selectorsOfGame), done);
  });
}

/** Gives the element a latest game of its own, if it has only ever resumed the storage's. */
export function claimSeat(storage: GameStorage, seat: string, id: string): void {
  if (storage.get(seatKey(seat)) === undefined)
    storage.writeRepeatable([{ kind: 'add', key: seatKey(seat), text: id }]);
}
