import { Vault } from '../saves/vault';
import { Advisor } from './advice/advisor';
import type { App } from './app';
import { postNotice, report } from './feedback';
import { visitorStorage } from './kiosk/kiosk';
import { Board } from './layers/board';
import { LayerStack } from './layers/stack';
import { TableLayer } from './layers/table';
import { Messages } from './messages';
import { Settings } from './options/settings';
import { PartLoader } from './parts/part-loader';
import { presentChange } from './session/changes';
import { newSession } from './session/new-session';
import { SessionManager } from './session/session-manager';
import { findStoredGame, isOwnGameUnreadable } from './session/stored-games';
import type { Setup } from './setup';

/** All the state that belongs to one person. A kiosk replaces it whole for each visitor. */
export interface Player {
  readonly storage: Vault;
  readonly settings: Settings;
  readonly session: SessionManager;
  readonly advisor: Advisor;
  readonly messages: Messages;
  readonly parts: PartLoader;
  readonly board: Board;
  readonly layers: LayerStack;
  /** Says what went wrong while it was made. Call it once the app has this player. */
  readonly start: () => void;
}

export function createPlayer(app: App, { preset = {}, deal, session: given }: Setup): Player {
  const { host } = app;
  let isStarted = false;
  let hasFailed = false;
  const reportFailure = (): void => report(app, 'storage-failed', app.words.saves.cannotKeep);
  const onFailure = (): void => {
    if (isStarted && !hasFailed) reportFailure();
    hasFailed = true;
  };
  const storage = app.kiosk ? visitorStorage(host) : new Vault(host.store, onFailure);
  const settings = new Settings(host, storage, preset);
  const { variant } = settings.options;
  const wanted = { variant: deal === undefined ? preset.variant : variant, deal };
  // The choice of game for the next New Game has no say in a reload.
  const resumed = given ? undefined : findStoredGame(host, storage, wanted, { variant: preset.variant, deal });
  const lostOwnGame = resumed?.entry?.key !== host.bookmark.get() && isOwnGameUnreadable(host, storage);
  const opening = resumed ?? {
    session: given ?? newSession(host, variant, deal ?? app.deals.next(variant, settings.options)),
  };
  const session = new SessionManager(host, storage, opening, (cause) => presentChange(app, board, cause));
  const board = new Board(app, session.game);
  const tableLayer = new TableLayer(app, board);
  const layers = new LayerStack(tableLayer, () => app.invalidate());
  const advisor = new Advisor(host, session, () => layers.top === tableLayer && !tableLayer.isBusy);
  const start = (): void => {
    isStarted = true;
    if (lostOwnGame) postNotice(app, app.words.saves.autosaveUnreadable);
    if (hasFailed) reportFailure();
  };
  return {
    storage,
    settings,
    session,
    advisor,
    messages: new Messages(),
    parts: new PartLoader(app),
    board,
    layers,
    start,
  };
}
