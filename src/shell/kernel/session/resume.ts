import type { Opening } from '../../../saves/autosave';
import { isUnreadable } from '../../../saves/choose-game';
import type { Session } from '../../../saves/save-file';
import { LATEST_OF_ALL } from '../../../saves/store/keys';
import type { Services } from '../services';
import type { DealPicker } from './deal-picker';
import { confirmGuess, type Lookup } from './lookup';

// Which game is on the table at the start.

/** What the host says of that. */
export interface Start {
  readonly deal?: string | undefined;
  /** A game to go on with, in place of any that is stored. */
  readonly session?: Session | undefined;
}

type LookupNeeds = Pick<Services, 'host' | 'storage' | 'settings'> & { readonly picker: DealPicker };
type Needs = Pick<Services, 'host' | 'storage' | 'settings' | 'feedback' | 'session' | 'pending'>;

export function lookupAtStart({ host, storage, settings, picker }: LookupNeeds, { deal }: Start): Lookup {
  const { seat, returnTo, others } = host.memory;
  const first = settings.options.variant;
  const named = () =>
    deal === undefined
      ? { variant: settings.preset.options.variant }
      : picker.meaningOf(settings.options.variant, deal);
  return {
    wish: () => ({ seat, returnTo, others: others(), ...named() }),
    create() {
      const { options } = settings;
      const kind = picker.kindFor({ ...options, newcomer: options.newcomer || !storage.get(LATEST_OF_ALL) });
      return picker.start(options.variant, deal ?? kind);
    },
    // After a crash the start cache may lack the options too.
    isOutdated: () => settings.options.variant !== first,
  };
}

/** Says when the games are kept less safely than they should be, when all is well again, and once that they are not kept. */
function watchStorage({ host, storage, settings, feedback }: Needs): void {
  const told = new Set(['indexeddb']);
  let last = storage.kind;
  const check = (): void => {
    const { kind } = storage;
    const words = settings.words.storage;
    if (kind === 'indexeddb' && last !== kind) feedback.postNotice(words.databaseBack, 'storage');
    if (kind === 'indexeddb') told.delete('localstorage');
    last = kind;
    if (!storage.host.store || told.has(kind)) return;
    told.add(kind);
    if (kind === 'memory') feedback.report('storage-failed', words.cannotKeep);
    else feedback.postNotice(words.noDatabase, 'storage');
  };
  if (storage.host.store && host.storageLife === 'session') feedback.postNotice(settings.words.storage.untilClosed);
  storage.subscribe(check);
  check();
}

/** Checks the game that is shown at first against the database, once that has opened. */
export function confirmStart(needs: Needs, lookup: Lookup | undefined, guess: Opening): void {
  const { host, storage, settings, feedback, session, pending } = needs;
  const { returnTo } = host.memory;
  const explain = (): void => {
    const isLeftOut = returnTo && returnTo.id !== session.current.id && isUnreadable(storage, returnTo);
    if (isLeftOut) feedback.postNotice(settings.words.storage.autosaveUnreadable);
  };
  // A game that is handed over needs no lookup.
  if (!lookup) session.confirm(guess, () => guess, true);
  pending.add((finish) =>
    storage.tryToLoad([], () => {
      if (lookup) confirmGuess(needs, lookup, guess, false, explain);
      finish();
    }),
  );
  pending.whenDone(() => watchStorage(needs));
}
