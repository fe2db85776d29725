import { playedOut } from '../core/automatic';
import type { Variant } from '../core/public-types';
import type { Opening } from '../saves/autosave';
import type { Session } from '../saves/save-file';
import { readShelf } from '../saves/shelf';
import { Vault } from '../saves/vault';
import { createTable } from '../table/table';
import { statusArea } from '../widgets/status-line';
import { WORDS } from '../words/languages';
import { type App, HOME_PROFILE, KIOSK_PROFILE } from './app';
import { firstDeal } from './deals';
import { postNotice, report } from './feedback';
import type { Host } from './host';
import { visitorVault } from './kiosk';
import type { OptionName, Options } from './options';
import { resolveOptions, useOptions } from './settings';
import { autosaveFor, findOnShelf, freshSession, openEntry } from './sittings';

export interface Setup {
  readonly preset?: Partial<Options>;
  readonly deal?: string | undefined;
  /** Makes it a kiosk. */
  readonly idleSeconds?: number | undefined;
  /** The main pointer is a finger. */
  readonly touch?: boolean;
  /** A game to go on with, in place of any that is stored. */
  readonly session?: Session | undefined;
}

function noteStorageFailure(app: App): void {
  if (app.storageFailed) return;
  app.storageFailed = true;
  report(app, 'storage-failed', app.words.saves.cannotKeep);
}

function isOwnGameUnreadable(host: Host, vault: Vault): boolean {
  const key = host.bookmark.get();
  const own = key === undefined ? undefined : readShelf(vault).find((entry) => entry.key === key);
  return own !== undefined && openEntry(own) === undefined;
}

export function startApp(host: Host, { preset = {}, deal, idleSeconds, touch = false, session }: Setup): App {
  const kiosk = idleSeconds === undefined ? undefined : { idleMs: idleSeconds * 1000, sinceInput: 0 };
  const profile = kiosk ? KIOSK_PROFILE : HOME_PROFILE;
  let started: App | undefined;
  let failedAtStart = false;
  const onFailure = (): void => {
    if (started) noteStorageFailure(started);
    else failedAtStart = true;
  };
  const vault = kiosk ? visitorVault(host) : new Vault(host.store, onFailure);
  const sources = { host, vault, preset, overruled: new Set<OptionName>() };
  const options = resolveOptions(sources);
  const variant: Variant = options.variant;
  const wanted = { variant: deal === undefined ? preset.variant : variant, deal };
  // The choice of game for the next New Game has no say in a reload.
  const resumed = session ? undefined : findOnShelf(host, vault, wanted, { variant: preset.variant, deal });
  const lostOwnGame = resumed?.entry?.key !== host.bookmark.get() && isOwnGameUnreadable(host, vault);
  const opening: Opening = resumed ?? {
    session: session ?? freshSession(host, variant, deal ?? firstDeal({ host, options, profile }, variant)),
  };
  const { game } = opening.session;
  const app: App = {
    ...sources,
    profile,
    kiosk,
    storageFailed: false,
    options,
    words: WORDS[options.language],
    session: opening.session,
    autosave: autosaveFor(host, vault, opening),
    unbankedMs: undefined,
    left: undefined,
    beforeDemo: undefined,
    isStuck: false,
    ending: playedOut(game),
    table: createTable(game.rules, game.position, statusArea(touch).y),
    time: 0,
    paused: false,
    pointer: undefined,
    pressed: undefined,
    lastPress: undefined,
    touchLayout: touch,
    upright: false,
    menu: undefined,
    dialogs: [],
    dialogsOpened: 0,
    show: undefined,
    backdrop: undefined,
    message: undefined,
    notice: undefined,
    hint: undefined,
    search: undefined,
    knownWin: undefined,
    spareDeals: new Map(),
    cancelSpareSearch: undefined,
  };
  useOptions(app, options);
  if (!resumed) app.autosave.keep(app.session);
  started = app;
  if (lostOwnGame) postNotice(app, app.words.saves.autosaveUnreadable);
  if (failedAtStart) noteStorageFailure(app);
  return app;
}
