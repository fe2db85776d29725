import { statusOf } from '../../core/game';
import type { Variant } from '../../core/public-types';
import type { App } from '../app';
import { say } from '../feedback';
import { newSession } from './new-session';
import { findStoredGame } from './stored-games';

// Starting, leaving and resuming games.

export function dealGame(app: App, variant: Variant, deal: string = app.deals.next(variant, app.options)): void {
  const { game } = app.session;
  const wasPlaying = (game.past ?? game.future) !== undefined && statusOf(game) === 'playing';
  app.session.deal(newSession(app.host, variant, deal));
  app.deals.prepare(variant, app.options);
  if (wasPlaying) say(app, app.words.status.gameLeft);
}

export const newGame = (app: App): void => dealGame(app, app.options.variant);

export function repeatGame(app: App): void {
  if (!app.session.game.past) return;
  app.session.repeat();
  say(app, app.words.status.repeated);
}

/** Resumes the game that the host names, if there is one, and deals it if not. */
export function openNamedGame(app: App, variant: Variant | undefined, deal: string | undefined): void {
  const { game } = app.session;
  if ((variant ?? game.rules.variant) === game.rules.variant && (deal ?? game.deal) === game.deal) return;
  const wanted = { variant: variant ?? app.options.variant, deal };
  const opening = findStoredGame(app.host, app.storage, wanted);
  if (opening) app.session.load(opening);
  else dealGame(app, wanted.variant, deal);
}
