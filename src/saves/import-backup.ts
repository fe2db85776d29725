import type { Backup } from './backup';
import { applyChange, type Change } from './records/changes';
import { isDeleted, readLines, readRecord } from './records/game-record';
import { applyImport, groupById, importChange } from './records/import-change';
import type { Save } from './save-file';
import { FIRST_EXTRA_SLOT, filledSlots, readSlot, slotChange, slotIdentity, slotText } from './slots';
import { writeInBatches } from './store/batches';
import { Draft, type Records } from './store/draft';
import type { GameStorage, StorageKind } from './store/game-storage';
import { CHOSEN, DELETED_SLOTS, GAMES, OPTIONS, RESULTS, SEEN, SLOTS } from './store/keys';
import { readOptions } from './stored-options';

export interface Imported {
  /** What is new, or has been brought up to date. */
  readonly slots: number;
  /** Games, and slots beyond the ten. */
  readonly games: number;
  readonly results: number;
  /** The games and slots that are gone, as the backup's browser had deleted them. */
  readonly removed: number;
  /** The backup's games and slots that have been deleted here, and were left out. */
  readonly heldBack: number;
  readonly kind: StorageKind;
}

/** Tries each change out, so that the counts are of what really happens, and a change that does nothing is left out. */
class Plan {
  readonly draft: Draft;
  readonly changes: Change[] = [];
  readonly counts = { slots: 0, games: 0, results: 0, removed: 0, heldBack: 0 };

  constructor(records: Records) {
    this.draft = new Draft(records);
  }

  /** Returns whether the record under `key` has changed. */
  add(key: string, change: Change, apply = (): unknown => applyChange(this.draft, change)): boolean {
    const before = this.draft.peek(key);
    apply();
    const hasChanged = this.draft.peek(key) !== before;
    if (hasChanged) this.changes.push(change);
    return hasChanged;
  }
}

/** An option is taken unless the player has chosen it here since. One that versions 1 and 2 stored has no date, and stays. */
function planOptions(plan: Plan, { options, results, order = 0 }: Backup): void {
  const present = readOptions(plan.draft);
  const isMovingIn = order > 0 && results.length > 0 && plan.draft.keys(RESULTS).length === 0;
  for (const name of new Set([...Object.keys(options), ...Object.keys(present)])) {
    const chosen = Number(plan.draft.get(CHOSEN + name));
    const text = Object.hasOwn(options, name) ? options[name] : undefined;
    const isReplaced = chosen === 0 ? isMovingIn : text !== undefined && chosen <= order;
    const change = { kind: 'option', name, text, time: 0, order } as const;
    if (isReplaced || !Object.hasOwn(present, name))
      plan.add((text === present[name] ? CHOSEN : OPTIONS) + name, change);
  }
}

function planSlots(plan: Plan, backup: Backup, restores: boolean): void {
  const { draft, counts } = plan;
  const present = filledSlots(draft).flatMap((slot) => {
    const content = readSlot(draft, slot);
    return content?.ok ? [{ ...content.value, slot }] : [];
  });
  const deletedThere = new Set(backup.deletedSlots);
  for (const save of present.filter((each) => deletedThere.has(slotIdentity(each)))) {
    if (plan.add(SLOTS + save.slot, slotChange(draft, save.slot))) counts.removed++;
  }
  for (const name of deletedThere)
    plan.add(DELETED_SLOTS + name, { kind: 'add', key: DELETED_SLOTS + name, text: 'true' });
  // A save that is brought back is dated a moment later, so that its deletion does not hold for it.
  const isDeleted = (save: Save): boolean => draft.get(DELETED_SLOTS + slotIdentity(save)) !== undefined;
  const renewed = (save: Save): Save => (isDeleted(save) ? renewed({ ...save, saved: (save.saved ?? 0) + 1 }) : save);
  const known = new Set(present.map(slotIdentity));
  const extra = backup.games.filter(({ name }) => name).map((save) => ({ ...save, slot: FIRST_EXTRA_SLOT }));
  const missing = [...backup.slots, ...extra].filter((save) => !known.has(slotIdentity(renewed(save))));
  const wanted = missing.filter((save) => restores || !isDeleted(save));
  counts.heldBack += missing.length - wanted.length;
  const isFree = (slot: number): boolean => draft.get(SLOTS + slot) === undefined;
  // Those whose own slot is free go first, so that a displaced one does not displace another.
  for (const save of wanted.sort((a, b) => Number(isFree(b.slot)) - Number(isFree(a.slot)))) {
    let slot = isFree(save.slot) || save.slot === FIRST_EXTRA_SLOT ? save.slot : 1;
    while (!isFree(slot)) slot++;
    plan.add(SLOTS + slot, { kind: 'slot', slot, text: slotText(renewed(save)) });
    counts[slot < FIRST_EXTRA_SLOT ? 'slots' : 'games']++;
  }
}

function planGames(plan: Plan, backup: Backup, restores: boolean): void {
  const { draft, counts } = plan;
  // The latest first, as the first of a deal is the one that a link to that deal resumes.
  const saves = [...backup.games.filter(({ name }) => !name), ...backup.ended];
  const lines = groupById(saves.sort((a, b) => (b.saved ?? 0) - (a.saved ?? 0)));
  const goneLines = groupById(backup.gone);
  const deleted = new Set(backup.results.flatMap(({ id, deleted }) => (deleted ? [id] : [])));
  for (const id of new Set([...lines.keys(), ...goneLines.keys()])) {
    const gone = (goneLines.get(id) ?? []).map(({ id: _, ...line }) => line);
    const change = { ...importChange(id, lines.get(id) ?? [], false), gone, wasDeleted: deleted.has(id), restores };
    const before = readLines(draft, id);
    plan.add(GAMES + id, change, () => {
      for (const relation of applyImport(draft, change)) {
        if (relation === 'deleted' && !restores) counts.heldBack++;
        else if (relation !== 'same' && relation !== 'behind') counts.games++;
      }
    });
    const after = readRecord(draft, id);
    if (before.ok && after.ok) counts.removed += before.value.filter(({ tag }) => isDeleted(after.value, tag)).length;
  }
}

/** `ALL_RECORDS` must have been loaded. With `restores`, what has been deleted here is brought back. */
export function importBackup(
  storage: GameStorage,
  backup: Backup,
  restores: boolean,
  done: (imported: Imported) => void,
): void {
  const plan = new Plan(storage);
  planOptions(plan, backup);
  planSlots(plan, backup, restores);
  planGames(plan, backup, restores);
  for (const result of backup.results) {
    if (plan.add(RESULTS + result.id, { kind: 'import-result', result })) plan.counts.results++;
  }
  for (const name of backup.seen) plan.add(SEEN + name, { kind: 'add', key: SEEN + name, text: 'true' });
  storage.persist();
  writeInBatches<Change>(
    plan.changes,
    (change) => [change],
    (changes, next) => storage.write(changes, next),
    (kind) => done({ ...plan.counts, kind }),
  );
}
