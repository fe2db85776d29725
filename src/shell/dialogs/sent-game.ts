import { type Game, statusOf } from '../../core/game';
import { recordOf } from '../../core/record';
import type { Opening } from '../../saves/autosave';
import { openLatest, openStored } from '../../saves/find-game';
import { givenMovesOf } from '../../saves/origin';
import type { Save } from '../../saves/save-file';
import { button } from '../../widgets/dialog';
import type { App } from '../app';
import { say } from '../feedback';
import { showMessage } from '../layers/dialog';
import { newId } from '../session/new-session';
import { openSearched } from '../session/stored-games';
import { wordsOf } from './saves-words';

// Opening a link to a game that the player may have under way already.

/** Whether `game` has come by way of `sent`, or would by redo. */
function passesThrough(game: Game, sent: Game): boolean {
  const { moves, undone } = recordOf(game);
  const line = [...moves, ...undone];
  const isSameDeal = game.rules === sent.rules && game.deal === sent.deal;
  return isSameDeal && recordOf(sent).moves.every((move, index) => move === line[index]);
}

const isAt = (game: Game, sent: Game): boolean => game.movesMade === sent.movesMade && passesThrough(game, sent);

/** The player's own game stays stored as it is. */
function showSent(app: App, sent: Save, isDeal: boolean): void {
  const { current } = app.session;
  if (isDeal) app.session.deal({ ...sent, id: newId(app.host) });
  else app.session.load({ session: { ...current, game: sent.game } });
  say(app, wordsOf(app).saves.sentShown);
}

function offerSent(app: App, sent: Save, isDeal: boolean): void {
  const { saves } = wordsOf(app);
  app.layers.clear();
  showMessage(app, saves.resumedTitle, isDeal ? saves.dealResumed : saves.positionResumed, [
    button(saves.carryOn),
    button(isDeal ? saves.showDeal : saves.showSent, () => showSent(app, sent, isDeal)),
  ]);
}

/** Resumes the player's own go at the link's game, if there is one, and says so if its cards are not the sender's. */
export function openSentGame(app: App, link: Save): void {
  const sent = { ...link, ...app.deals.labelled(link) };
  const { storage, session, host } = app;
  const isDeal = sent.game.movesMade === givenMovesOf(sent);
  const wanted = { variant: sent.game.rules.variant, deal: sent.game.deal };
  const isOwn = (own: Save): boolean => {
    const isUnderWay = statusOf(own.game) === 'playing' && givenMovesOf(own) === givenMovesOf(sent);
    return (
      (!isDeal && own.id === sent.id) || isAt(own.game, sent.game) || (isUnderWay && passesThrough(own.game, sent.game))
    );
  };
  const tell = (isResumed: boolean): void => {
    if (isResumed && !isAt(session.game, sent.game)) offerSent(app, sent, isDeal);
    else if (!isDeal) say(app, wordsOf(app).saves.linkOpened);
  };
  const find = (): Opening | undefined =>
    [isDeal ? undefined : openStored(storage, { id: sent.id }), openLatest(storage, wanted)].find(
      (opening) => opening && isOwn(opening.session),
    );
  const create = (): Opening => ({ session: isDeal ? { ...sent, id: newId(host) } : sent });
  // The database may yet put another game on the table.
  const tellOrSearch = (): void => (isOwn(session.current) ? tell(true) : openSentGame(app, link));
  if (session.hasMoves && isOwn(session.current)) app.searches.whenDone(tellOrSearch);
  else openSearched(app, { wanted, ids: [sent.id], find, create }, tell);
}
