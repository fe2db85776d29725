import { type Game, statusOf } from '../../../core/game';
import { recordOf } from '../../../core/record';
import type { Opening } from '../../../saves/autosave';
import { openLatest, openStored } from '../../../saves/find-game';
import { givenMovesOf } from '../../../saves/origin';
import type { Save } from '../../../saves/save-file';
import { button } from '../../../widgets/dialog';
import type { Services } from '../../kernel/services';
import { newId } from '../../kernel/session/player-storage';

// Opening a link to a game that the player may have under way already.

export type SentNeeds = Pick<
  Services,
  'host' | 'storage' | 'settings' | 'feedback' | 'session' | 'dealer' | 'pending' | 'layers' | 'dialogs'
>;

/** Whether `game` has come by way of `sent`, or would by redo. */
function passesThrough(game: Game, sent: Game): boolean {
  const { moves, undone } = recordOf(game);
  const line = [...moves, ...undone];
  const isSameDeal = game.rules === sent.rules && game.deal === sent.deal;
  return isSameDeal && recordOf(sent).moves.every((move, index) => move === line[index]);
}

const isAt = (game: Game, sent: Game): boolean => game.movesMade === sent.movesMade && passesThrough(game, sent);

/** The player's own game stays stored as it is. */
function showSent({ host, session, feedback, settings }: SentNeeds, sent: Save, isDeal: boolean): void {
  const { current } = session;
  if (isDeal) session.deal({ ...sent, id: newId(host) });
  else session.load({ session: { ...current, game: sent.game } });
  feedback.say(settings.words.saves.sentShown);
}

function offerSent(needs: SentNeeds, sent: Save, isDeal: boolean): void {
  const { layers, dialogs, settings } = needs;
  const { saves } = settings.words;
  layers.clear();
  dialogs.message(saves.resumedTitle, isDeal ? saves.dealResumed : saves.positionResumed, [
    button(saves.carryOn),
    button(isDeal ? saves.showDeal : saves.showSent, () => showSent(needs, sent, isDeal)),
  ]);
}

/** Resumes the player's own go at the link's game, if there is one, and says so if its cards are not the sender's. */
export function openSentGame(needs: SentNeeds, link: Save): void {
  const { host, storage, settings, feedback, session, dealer, pending } = needs;
  const sent = { ...link, ...dealer.labelled(link) };
  const isDeal = sent.game.movesMade === givenMovesOf(sent);
  const wanted = { variant: sent.game.rules.variant, deal: sent.game.deal };
  const isOwn = (own: Save): boolean => {
    const isUnderWay = statusOf(own.game) === 'playing' && givenMovesOf(own) === givenMovesOf(sent);
    return (
      (!isDeal && own.id === sent.id) || isAt(own.game, sent.game) || (isUnderWay && passesThrough(own.game, sent.game))
    );
  };
  const tell = (isResumed: boolean): void => {
    if (isResumed && !isAt(session.game, sent.game)) offerSent(needs, sent, isDeal);
    else if (!isDeal) feedback.say(settings.words.saves.linkOpened);
  };
  const find = (): Opening | undefined =>
    [isDeal ? undefined : openStored(storage, { id: sent.id }), openLatest(storage, wanted)].find(
      (opening) => opening && isOwn(opening.session),
    );
  const create = (): Opening => ({ session: isDeal ? { ...sent, id: newId(host) } : sent });
  // The database may yet put another game on the table.
  const tellOrSearch = (): void => (isOwn(session.current) ? tell(true) : openSentGame(needs, link));
  if (session.hasMoves && isOwn(session.current)) pending.whenDone(tellOrSearch);
  else dealer.open({ wanted, ids: [sent.id], find, create }, tell);
}
