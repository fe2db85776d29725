import { viewOf } from '../../../core/view';
import { animateDeal } from '../../../table/motion';
import { gameTitle } from '../format';
import type { ChangeCause } from '../host';
import type { Services } from '../services';

// What the player sees and hears when the game in hand changes, and what the page is told.

type Needs = Pick<Services, 'host' | 'session' | 'settings' | 'feedback' | 'layers' | 'view'>;

export function presentDeal({ view, feedback }: Pick<Needs, 'view' | 'feedback'>): void {
  // A short game's cards are no longer where they were dealt.
  if (!view.game.past) animateDeal(view.table);
  feedback.sound('deal');
}

export function presentChange(needs: Needs, cause: ChangeCause): void {
  const { host, session, settings, feedback, layers, view } = needs;
  const { game } = session;
  feedback.show(undefined);
  if (cause === 'move' || cause === 'undo' || cause === 'redo') view.present(game);
  else {
    layers.clear();
    view.jumpTo(game);
    if (cause !== 'load') presentDeal(needs);
    feedback.announce(`${gameTitle(settings.words, session.current)}.`);
    if (game.past && !session.canUndo) feedback.announce(settings.words.deals.shortGame(game.movesMade));
  }
  host.emit({ name: 'change', detail: { cause, view: viewOf(game) } });
  if (cause === 'move' && session.isOver) host.emit({ name: 'end', detail: { view: viewOf(game) } });
}

/** Another tab or an import may delete the game in hand. */
export function replaceIfDeleted({
  session,
  dealer,
  feedback,
  settings,
}: Pick<Services, 'session' | 'dealer' | 'feedback' | 'settings'>): void {
  if (!session.isDeleted) return;
  dealer.openLatest();
  feedback.postNotice(settings.words.storage.deletedElsewhere);
}
