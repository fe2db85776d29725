import { statusOf } from '../../core/game';
import type { Variant } from '../../core/public-types';
import { openLatest } from '../../saves/find-game';
import type { App } from '../app';
import { say } from '../feedback';
import { newSession } from './new-session';
import { openSearched } from './stored-games';

// Starting, leaving and resuming games.

const isUnderWay = ({ session }: App): boolean => session.hasMoves && statusOf(session.game) === 'playing';

function afterDeal(app: App, wasPlaying: boolean): void {
  app.deals.prepare(app.session.game.rules.variant, app.options);
  if (wasPlaying) say(app, app.words.status.gameLeft);
}

export function dealGame(app: App, variant: Variant, deal: string = app.deals.next(variant, app.options)): void {
  const wasPlaying = isUnderWay(app);
  app.session.deal(newSession(app.host, variant, deal));
  afterDeal(app, wasPlaying);
}

export const newGame = (app: App): void => dealGame(app, app.options.variant);

export const dealWinnable = (app: App, variant: Variant): void =>
  dealGame(app, variant, app.deals.next(variant, { ...app.options, winnableOnly: true }));

export function repeatGame(app: App): void {
  if (!app.session.canUndo) return;
  app.session.repeat();
  say(app, app.words.status.repeated);
}

/** Resumes the game that the host names, if there is one, and deals it if not. */
export function openNamedGame(app: App, variant: Variant | undefined, deal: string | undefined): void {
  const { game } = app.session;
  if ((variant ?? game.rules.variant) === game.rules.variant && (deal ?? game.deal) === game.deal) return;
  const wanted = { variant: variant ?? app.options.variant, deal };
  const find = () => openLatest(app.storage, wanted);
  const create = () => ({
    session: newSession(app.host, wanted.variant, deal ?? app.deals.next(wanted.variant, app.options)),
  });
  const wasPlaying = isUnderWay(app);
  openSearched(app, { wanted, ids: [], find, create }, (isStored) => isStored || afterDeal(app, wasPlaying));
}
