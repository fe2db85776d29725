import { sendSafeCardsHome } from '../../../core/automatic';
import { type Game, playMove, undoMove } from '../../../core/game';
import type { Intent } from '../../../core/moves';
import type { Services } from '../services';

// The player's moves in the game in hand.

type Needs = Pick<Services, 'session' | 'settings'>;

function playFrom({ session, settings }: Needs, game: Game, intent: Intent): void {
  const next = playMove(game, intent);
  if (next.ok) session.play(settings.options.autoHome ? sendSafeCardsHome(next.value) : next.value);
}

/** Makes a legal move, followed by the automatic ones. */
export const playIntent = (needs: Needs, intent: Intent): void => playFrom(needs, needs.session.game, intent);

/** Makes a move in place of the last one, so that one Undo takes back both. */
export const replaceMove = (needs: Needs, intent: Intent): void =>
  playFrom(needs, undoMove(needs.session.game), intent);

/** The obstacle of a command that needs a game in progress. */
export const unlessPlaying = ({ session, settings: { words } }: Needs): string | false =>
  session.isOver && words.refusal({ code: 'game-over' }, words.cardName);
