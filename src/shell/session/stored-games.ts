import { isComplete } from '../../core/position';
import type { Variant } from '../../core/public-types';
import { recordOf } from '../../core/record';
import type { Opening } from '../../saves/autosave';
import { playSave, type Session } from '../../saves/save-file';
import { identityOf, readShelf, type ShelfEntry } from '../../saves/shelf';
import type { Vault } from '../../saves/vault';
import type { Host } from '../host';

// Finding a game among the stored ones.

function openEntry(entry: ShelfEntry): Opening | undefined {
  const save = entry.fields.ok ? playSave(entry.fields.value) : undefined;
  return save?.ok ? { session: save.value, entry } : undefined;
}

export interface Wanted {
  readonly variant?: Variant | undefined;
  readonly deal?: string | undefined;
  readonly id?: string | undefined;
}

function openIfWanted(entry: ShelfEntry, wanted: Wanted): Opening | undefined {
  const fields = entry.fields.ok ? entry.fields.value : undefined;
  // A game with a name is a slot that found no room in an import, and resuming it would use it up.
  if (!fields || fields.name) return undefined;
  const names = ['variant', 'deal', 'id'] as const;
  return names.every((name) => wanted[name] === undefined || wanted[name] === fields[name])
    ? openEntry(entry)
    : undefined;
}

/** The tab's own game if it is what is `wantedOfOwn`, else the latest that is `wanted`. */
export function findStoredGame(host: Host, storage: Vault, wanted: Wanted, wantedOfOwn = wanted): Opening | undefined {
  const own = host.bookmark.get();
  for (const entry of readShelf(storage).sort((a, b) => Number(b.key === own) - Number(a.key === own))) {
    const opening = openIfWanted(entry, entry.key === own ? wantedOfOwn : wanted);
    // Whoever names a deal wants to play it, not to see how it once ended.
    const isSpent = opening && entry.key !== own && wanted.deal && isComplete(opening.session.game.position);
    if (opening && !isSpent) return opening;
  }
  return undefined;
}

export function isOwnGameUnreadable(host: Host, storage: Vault): boolean {
  const key = host.bookmark.get();
  const own = key === undefined ? undefined : readShelf(storage).find((entry) => entry.key === key);
  return own !== undefined && openEntry(own) === undefined;
}

export function entryOf(storage: Vault, session: Session): ShelfEntry | undefined {
  const identity = identityOf(session.id, recordOf(session.game));
  return readShelf(storage).find(
    ({ fields }) => fields.ok && !fields.value.name && identityOf(fields.value.id, fields.value) === identity,
  );
}
