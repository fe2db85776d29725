import type { Game } from '../../../core/game';
import { recordOf } from '../../../core/record';
import { givenMovesOf } from '../../../saves/origin';
import type { Save } from '../../../saves/save-file';
import { button } from '../../../widgets/dialog';
import type { Services } from '../../kernel/services';
import { newId } from '../../kernel/session/player-storage';

// Opening a link to a game that the player may have under way already.

export type SentNeeds = Pick<
  Services,
  'host' | 'storage' | 'settings' | 'feedback' | 'session' | 'dealer' | 'input' | 'layers' | 'dialogs'
>;

const isAt = (game: Game, sent: Game): boolean => String(recordOf(game).moves) === String(recordOf(sent).moves);

/** The player's own game stays stored as it is. */
function showSent({ host, session, feedback, settings }: SentNeeds, sent: Save, isDeal: boolean): void {
  const { current } = session;
  if (isDeal) session.deal({ ...sent, id: newId(host) });
  else session.load({ session: { ...current, game: sent.game } });
  feedback.confirm(settings.words.saves.sentShown);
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
  const { settings, feedback, session, dealer } = needs;
  const sent = dealer.labelled(link);
  const isDeal = sent.game.movesMade === givenMovesOf(sent);
  dealer.openLink(sent, (isOwn) => {
    if (isOwn && !isAt(session.game, sent.game)) offerSent(needs, sent, isDeal);
    else if (!isDeal) feedback.say(settings.words.saves.linkOpened);
  });
}
