import type { Opening } from '../../saves/autosave';
import { isUnreadable, openLatest, openOwn } from '../../saves/find-game';
import type { GameStorage } from '../../saves/store/game-storage';
import { LATEST_OF_ALL } from '../../saves/store/keys';
import type { App } from '../app';
import { postNotice, report } from '../feedback';
import type { Settings } from '../options/settings';
import type { Setup } from '../setup';
import { isBookmarkOf, readBookmark } from './bookmark';
import { wantedBy, wantedOfOwn } from './named-deal';
import { confirmGuess, guessOf, type Search } from './stored-games';

// Which game is on the table at the start.

/** The tab's own game, else the latest, else a new one. */
function searchAtStart(app: App, storage: GameStorage, settings: Settings, setup: Setup): Search {
  const { deal, session, isReturn, otherBookmarks } = setup;
  const { preset, options } = settings;
  const own = readBookmark(app.host, storage);
  const wanted = deal === undefined ? { variant: preset.variant } : wantedBy(app.host, options.variant, deal);
  // The choice of game for the next New Game has no say in a reload.
  const ownWanted = isReturn ? {} : wantedOfOwn(app.host, preset.variant, deal);
  const ifFree = (opening: Opening | undefined): Opening | undefined =>
    opening && otherBookmarks?.().some((other) => isBookmarkOf(other, opening.session.id)) ? undefined : opening;
  const find = (): Opening | undefined =>
    ifFree(openOwn(storage, own, ownWanted)) ?? ifFree(openLatest(storage, wanted));
  const create = (): Opening => {
    const player = { storage, options: { ...options, newcomer: options.newcomer || !storage.get(LATEST_OF_ALL) } };
    return { session: session ?? app.deals.start(player, options.variant, wanted.deal ?? deal) };
  };
  return { wanted, ids: own ? [own.id] : [], find: () => (session ? undefined : find()), create };
}

/** If the database has no game but the one in hand, New Game deals easy deals, and the lesson is offered. */
function greetNewcomer(app: App): void {
  const { storage, session, kiosk } = app;
  if (kiosk || (storage.get(LATEST_OF_ALL) ?? session.current.id) !== session.current.id) return;
  app.settings.choose('newcomer', true);
  app.lessonOffer.open();
}

/** Says once that the games are kept less safely than they should be, once that they are not kept, and when all is well. */
function watchStorage(app: App): void {
  const { storage } = app;
  const told = new Set(['indexeddb']);
  let last = storage.kind;
  const check = (): void => {
    const { kind } = storage;
    if (kind === 'indexeddb' && last !== kind) postNotice(app, app.words.storage.databaseBack);
    last = kind;
    if (!storage.host.store || told.has(kind)) return;
    told.add(kind);
    if (kind === 'memory') report(app, 'storage-failed', app.words.storage.cannotKeep);
    else postNotice(app, app.words.storage.noDatabase);
  };
  if (storage.host.store && app.host.storageLife === 'session') postNotice(app, app.words.storage.untilClosed);
  storage.subscribe(check);
  check();
}

/** Returns the game to show at once, and a function to call once the app has it, which checks it with the database. */
export function resumeGame(app: App, storage: GameStorage, settings: Settings, setup: Setup): [Opening, () => void] {
  const seemsNew = !storage.get(LATEST_OF_ALL);
  const first = searchAtStart(app, storage, settings, setup);
  const guess = guessOf(first);
  const { variant } = settings.options;
  const confirm = (): void => {
    // After a crash the start cache may lack the options too.
    settings.refresh();
    const own = readBookmark(app.host, storage);
    const search = searchAtStart(app, storage, settings, setup);
    const isOutdated = settings.options.variant !== variant;
    const find = (): Opening | undefined => {
      if (seemsNew) greetNewcomer(app);
      return search.find() ?? (isOutdated ? search.create() : undefined);
    };
    confirmGuess(app, { ...search, find }, guess, false, () => {
      if (own && own.id !== app.session.current.id && isUnreadable(storage, own)) {
        postNotice(app, app.words.storage.autosaveUnreadable);
      }
    });
  };
  const start = (): void => {
    // A game that is handed over needs no search.
    if (setup.session) app.session.confirm(guess, guess, true);
    app.searches.add((finish) =>
      storage.whenOpen(() => {
        confirm();
        finish();
      }),
    );
    app.searches.whenDone(() => watchStorage(app));
  };
  return [guess, start];
}
