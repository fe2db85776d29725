import type { GameResult } from '../results';
import type { Draft } from '../store/draft';
import { CHOSEN, COUNTS, DELETED_SLOTS, MARKS, OPTIONS, SLOTS } from '../store/keys';
import {
  applyDelete,
  applyLost,
  applyOpen,
  applyPlay,
  applyTime,
  type DeleteChange,
  type LostChange,
  type OpenChange,
  type PlayChange,
  type TimeChange,
} from './game-changes';
import { hashOf } from './hash';
import { applyImport, type ImportChange } from './import-change';
import { nextOrder, noteOrder } from './order';
import { importResult, recordResult } from './result-record';

/** A kiosk's totals, by what they count. */
export type Counts = Readonly<Record<string, number>>;

/** Fills a slot or, without a text, empties it. `over` is the hash of what the player was shown there. */
interface SlotChange {
  readonly kind: 'slot';
  readonly slot: number;
  readonly text?: string | undefined;
  readonly over?: string | undefined;
  /** The name under which that save is remembered as deleted. */
  readonly discards?: string | undefined;
}

/** Every way that the stored records change. A change is plain JSON, as the journal keeps it. */
export type Change =
  | OpenChange
  | PlayChange
  | TimeChange
  | LostChange
  | DeleteChange
  | ImportChange
  | SlotChange
  | { readonly kind: 'result'; readonly result: Omit<GameResult, 'order'> }
  | { readonly kind: 'import-result'; readonly result: GameResult }
  /** `order` is when it was chosen: 0 if the game chose it by itself, and by default now. */
  | {
      readonly kind: 'option';
      readonly name: string;
      readonly text?: string | undefined;
      readonly time: number;
      readonly order?: number;
    }
  | { readonly kind: 'count'; readonly name: string; readonly counts: Counts }
  /** `set` writes a record, or deletes it if there is no text. `add` writes it only if it does not exist. */
  | { readonly kind: 'set' | 'add'; readonly key: string; readonly text?: string | undefined }
  /** Skips the change if the last one under this `name` had the same `mark`, so that a migration can run again. */
  | { readonly kind: 'once'; readonly name: string; readonly mark: string; readonly change: Change };

/** If another tab has changed the slot meanwhile, it is left alone and the game goes to the first free slot. */
function applySlot(draft: Draft, { slot, text, over, discards }: SlotChange): void {
  const present = draft.get(SLOTS + slot);
  const isShown = present !== undefined && hashOf(present) === over;
  if (isShown && discards && present !== text) draft.set(DELETED_SLOTS + discards, 'true');
  if (present === undefined || present === text || isShown) draft.set(SLOTS + slot, text);
  else if (text !== undefined) {
    let free = 1;
    while (![undefined, text].includes(draft.get(SLOTS + free))) free++;
    draft.set(SLOTS + free, text);
  }
}

export function readCounts(text: string | undefined): Counts {
  try {
    const entries = Object.entries(JSON.parse(text ?? '{}'));
    return Object.fromEntries(entries.filter((entry): entry is [string, number] => typeof entry[1] === 'number'));
  } catch {
    return {};
  }
}

function applyCount(draft: Draft, name: string, counts: Counts): void {
  const sums = new Map(Object.entries(readCounts(draft.get(COUNTS + name))));
  for (const [what, amount] of Object.entries(counts)) sums.set(what, (sums.get(what) ?? 0) + amount);
  draft.set(COUNTS + name, JSON.stringify(Object.fromEntries(sums)));
}

function applyOnce(draft: Draft, name: string, mark: string, change: Change): void {
  const lastMark = draft.get(MARKS + name);
  if (lastMark === mark) return;
  draft.set(MARKS + name, mark);
  // A slot's mark is the hash of its text. So the copy overwrites the previous copy, but not a save made here since.
  applyChange(draft, change.kind === 'slot' ? { ...change, over: lastMark } : change);
}

export function applyChange(draft: Draft, change: Change): void {
  switch (change.kind) {
    case 'open':
      applyOpen(draft, change);
      break;
    case 'play':
      applyPlay(draft, change);
      break;
    case 'time':
      applyTime(draft, change);
      break;
    case 'lost':
      applyLost(draft, change);
      break;
    case 'option':
      draft.set(OPTIONS + change.name, change.text);
      noteOrder(draft, change.order ?? 0);
      draft.set(CHOSEN + change.name, change.text && String(change.order ?? nextOrder(draft, change.time)));
      break;
    case 'delete':
      applyDelete(draft, change);
      break;
    case 'import':
      applyImport(draft, change);
      break;
    case 'slot':
      applySlot(draft, change);
      break;
    case 'result':
      recordResult(draft, change.result);
      break;
    case 'import-result':
      importResult(draft, change.result);
      break;
    case 'count':
      applyCount(draft, change.name, change.counts);
      break;
    case 'set':
      draft.set(change.key, change.text);
      break;
    case 'add':
      draft.set(change.key, draft.get(change.key) ?? change.text);
      break;
    case 'once':
      applyOnce(draft, change.name, change.mark, change.change);
      break;
  }
}

/** Merges two plays in a row into one, to keep the journal short. Not if the first does more than move the cards. */
export function combined(first: readonly Change[], second: readonly Change[]): Change[] | undefined {
  const [[a, ...moreA], [b, ...moreB]] = [first, second];
  if (a?.kind !== 'play' || b?.kind !== 'play' || moreA.length + moreB.length > 0) return undefined;
  const isSameRun = a.id === b.id && a.fork === b.fork && a.line.tag === b.line.tag;
  const isSuperseded =
    a.line.status === 'playing' &&
    !a.line.lost &&
    !a.early &&
    !a.keeps &&
    !b.keeps &&
    Object.keys(a.chunks).length === 0;
  return isSameRun && isSuperseded ? [{ ...b, base: a.base, isMove: a.isMove || b.isMove }] : undefined;
}
