import { playedOut } from '../core/automatic';
import { type Game, statusOf, stepForward } from '../core/game';
import { cardsHome } from '../core/position';

// The one definition of how a game stands. The list, the statistics, the calendar and the ending all follow from it.

export interface Standing {
  readonly status: 'playing' | 'lost' | 'finished' | 'won';
  /** The moves made, and those that Finish would add. */
  readonly moves: number;
  /** Finish is on offer, so the game has ended though its cards are not home yet. */
  readonly isEarly: boolean;
}

/** A dead end is a loss too, but only the solver can tell. */
export function standingOf(game: Game): Standing {
  const end = playedOut(game) ?? game;
  const status = statusOf(end);
  const isLost = status === 'playing' && game.position.pass > game.rules.passes;
  return { status: isLost ? 'lost' : status, moves: end.movesMade, isEarly: end !== game };
}

/** Whether the game is won, or will be by Finish, with none of the turns of the pack that its rules allow. */
export const isWonUnturned = (game: Game): boolean =>
  game.rules.passes > 1 && game.position.pass === 1 && standingOf(game).status === 'won';

/** The cards at home. They are no score once the pack has been turned more often than the rules allow. */
export const scoreOf = ({ position, rules }: Game): number => (position.pass > rules.passes ? 0 : cardsHome(position));

/** Ends the id of a game that came without one, from a link or the library, and with its win in it. */
export const CAME_WON = '-won';

/** Such a game is someone else's, and never gets a result. */
export const cameWon = (id: string): boolean => id.endsWith(CAME_WON);

/** Whether the moves, with those that redo would make, bring every card home. */
export function leadsHome(game: Game): boolean {
  let last = game;
  while (last.future) last = stepForward(last);
  return ['won', 'finished'].includes(standingOf(last).status);
}
