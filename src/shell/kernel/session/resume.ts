import type { Opening } from '../../../saves/autosave';
import { type Bookmark, isUnreadable, openLatest, openOwn } from '../../../saves/find-game';
import { idOfReleasedGame } from '../../../saves/migration';
import type { Session } from '../../../saves/save-file';
import { LATEST_OF_ALL } from '../../../saves/store/keys';
import type { Services } from '../services';
import type { DealPicker } from './deal-picker';
import { confirmGuess, type Lookup } from './lookup';
import { wantedBy, wantedOfOwn } from './named-deal';

// Which game is on the table at the start.

/** What the host says of that. */
export interface Start {
  readonly deal?: string | undefined;
  /** A game to go on with, in place of any that is stored. */
  readonly session?: Session | undefined;
  /** The player has come back to the page, so the bookmarked game resumes, whatever deal or variant is named. */
  readonly isReturn?: boolean;
  /** Those of other games that share the page and the store. Their games are left to them. */
  readonly otherBookmarks?: () => readonly string[];
}

type LookupNeeds = Pick<Services, 'host' | 'storage' | 'settings'> & { readonly picker: DealPicker };
type Needs = LookupNeeds & Pick<Services, 'feedback' | 'session' | 'pending'>;

/** The tab's own game: its id and its line's tag. Version 1 left one word there, the key of its record. */
function readBookmark({ host, storage }: LookupNeeds): Bookmark | undefined {
  const [id, tag] = host.bookmark.get()?.split(' ') ?? [];
  if (!id) return undefined;
  return tag === undefined ? { id: idOfReleasedGame(storage.local, id) } : { id, tag };
}

/** The tab's own game, else the latest, else a new one. */
export function lookupAtStart(needs: LookupNeeds, { deal, session, isReturn, otherBookmarks }: Start): Lookup {
  const { host, storage, picker } = needs;
  const { preset, options } = needs.settings;
  const { variant } = preset.options;
  const own = readBookmark(needs);
  const wanted = deal === undefined ? { variant } : wantedBy(host, options.variant, deal);
  // The choice of game for the next New Game has no say in a reload.
  const ownWanted = isReturn ? {} : wantedOfOwn(host, variant, deal);
  const ifFree = (opening: Opening | undefined): Opening | undefined =>
    opening && otherBookmarks?.().some((other) => other.startsWith(`${opening.session.id} `)) ? undefined : opening;
  const find = (): Opening | undefined =>
    ifFree(openOwn(storage, own, ownWanted)) ?? ifFree(openLatest(storage, wanted));
  const create = (): Opening => {
    const kind = picker.kindFor({ ...options, newcomer: options.newcomer || !storage.get(LATEST_OF_ALL) });
    return { session: session ?? picker.start(options.variant, wanted.deal ?? deal ?? kind) };
  };
  return { wanted, ids: own ? [own.id] : [], find: () => (session ? undefined : find()), create };
}

/** Says once that the games are kept less safely than they should be, once that they are not kept, and when all is well. */
function watchStorage({ host, storage, settings, feedback }: Needs): void {
  const told = new Set(['indexeddb']);
  let last = storage.kind;
  const check = (): void => {
    const { kind } = storage;
    const words = settings.words.storage;
    if (kind === 'indexeddb' && last !== kind) feedback.postNotice(words.databaseBack);
    last = kind;
    if (!storage.host.store || told.has(kind)) return;
    told.add(kind);
    if (kind === 'memory') feedback.report('storage-failed', words.cannotKeep);
    else feedback.postNotice(words.noDatabase);
  };
  if (storage.host.store && host.storageLife === 'session') feedback.postNotice(settings.words.storage.untilClosed);
  storage.subscribe(check);
  check();
}

/** Checks the game that is shown at first against the database, once that has opened. */
export function confirmStart(needs: Needs, start: Start, guess: Opening): void {
  const { storage, settings, feedback, session, pending } = needs;
  const { variant } = settings.options;
  const confirm = (): void => {
    // After a crash the start cache may lack the options too.
    settings.refresh();
    const own = readBookmark(needs);
    const lookup = lookupAtStart(needs, start);
    const isOutdated = settings.options.variant !== variant;
    const find = (): Opening | undefined => lookup.find() ?? (isOutdated ? lookup.create() : undefined);
    confirmGuess(needs, { ...lookup, find }, guess, false, () => {
      if (own && own.id !== session.current.id && isUnreadable(storage, own)) {
        feedback.postNotice(settings.words.storage.autosaveUnreadable);
      }
    });
  };
  // A game that is handed over needs no lookup.
  if (start.session) session.confirm(guess, guess, true);
  pending.add((finish) =>
    storage.whenOpen(() => {
      confirm();
      finish();
    }),
  );
  pending.whenDone(() => watchStorage(needs));
}
