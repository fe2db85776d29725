import { statusOf } from '../../core/game';
import type { Variant } from '../../core/public-types';
import { isListName } from '../../deals/grades';
import { openLatest } from '../../saves/find-game';
import type { App } from '../app';
import { say } from '../feedback';
import { isFromList, wantedBy } from './named-deal';
import { openSearched } from './stored-games';

// Starting, leaving and resuming games.

const isUnderWay = ({ session }: App): boolean => session.hasMoves && statusOf(session.game) === 'playing';

function afterDeal(app: App, wasPlaying: boolean): void {
  // A short game has something of its own to say.
  if (wasPlaying && !app.session.game.past) say(app, app.words.status.gameLeft);
}

/** `deal` is a number, `today` or a `DealKind`: by default, the kind that the player has chosen. */
export function dealGame(app: App, variant: Variant, deal?: string): void {
  const wasPlaying = isUnderWay(app);
  app.session.deal(app.deals.start(app, variant, deal));
  afterDeal(app, wasPlaying);
}

export const newGame = (app: App): void => dealGame(app, app.options.variant);

/** Of the kind that the player has chosen, unless that may be lost from the start. */
export function dealWinnable(app: App, variant: Variant): void {
  const kind = app.deals.kindFor(app.options);
  dealGame(app, variant, kind === 'random' ? 'winnable' : kind);
}

export function repeatGame(app: App): void {
  if (!app.session.canUndo) return;
  app.session.repeat();
  say(app, app.words.status.repeated);
}

/** Resumes the game that the host names, if there is one, and deals it if not. */
export function openNamedGame(app: App, variant: Variant | undefined, deal: string | undefined): void {
  const { game, origin } = app.session.current;
  const isHere = (named: Variant): boolean =>
    named === game.rules.variant &&
    (isListName(deal)
      ? isFromList(origin, deal) && statusOf(game) === 'playing'
      : deal === undefined || wantedBy(app.host, named, deal).deal === game.deal);
  if (isHere(variant ?? game.rules.variant)) return;
  const named = variant ?? app.options.variant;
  const wanted = deal === undefined ? { variant: named } : wantedBy(app.host, named, deal);
  const find = () => openLatest(app.storage, wanted);
  const create = () => ({ session: app.deals.start(app, named, wanted.deal ?? deal) });
  const wasPlaying = isUnderWay(app);
  openSearched(app, { wanted, ids: [], find, create }, (isStored) => isStored || afterDeal(app, wasPlaying));
}
