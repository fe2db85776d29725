import type { GameStorage } from '../saves/store/game-storage';
import { Advisor } from './advice/advisor';
import type { App } from './app';
import { visitorStorage } from './kiosk/kiosk';
import { Board } from './layers/board';
import { LessonOffer } from './layers/lesson/offer';
import { LayerStack } from './layers/stack';
import { TableLayer } from './layers/table';
import { Messages } from './messages';
import { Settings } from './options/settings';
import { PartLoader } from './parts/part-loader';
import { presentChange } from './session/changes';
import { resumeGame } from './session/resume';
import { SessionManager } from './session/session-manager';
import type { Setup } from './setup';

/** All the state that belongs to one person. A kiosk replaces it whole for each visitor. */
export interface Player {
  readonly storage: GameStorage;
  readonly settings: Settings;
  readonly session: SessionManager;
  readonly advisor: Advisor;
  readonly messages: Messages;
  readonly parts: PartLoader;
  readonly lessonOffer: LessonOffer;
  readonly board: Board;
  readonly layers: LayerStack;
  /** Checks the game in hand against the database. Call it once the app has this player. */
  readonly start: () => void;
}

export function createPlayer(app: App, setup: Setup): Player {
  const { host } = app;
  const storage = app.kiosk ? visitorStorage(app.browserStorage) : app.browserStorage;
  const settings = new Settings(host, storage, setup.preset ?? {});
  const [opening, start] = resumeGame(app, storage, settings, setup);
  const session = new SessionManager(host, storage, opening, (cause) => presentChange(app, board, cause));
  const board = new Board(app, session.game);
  const tableLayer = new TableLayer(app, board);
  const layers = new LayerStack(tableLayer, () => app.invalidate());
  const advisor = new Advisor(host, session, () => layers.top === tableLayer && !tableLayer.isBusy);
  return {
    storage,
    settings,
    session,
    advisor,
    messages: new Messages(),
    parts: new PartLoader(app),
    lessonOffer: new LessonOffer(app),
    board,
    layers,
    start,
  };
}
