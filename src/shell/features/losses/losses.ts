import { cardsIn, PACK } from '../../../core/position';
import { standingOf } from '../../../saves/standing';
import type { Feature } from '../../kernel/feature';
import type { Services } from '../../kernel/services';

/** Notes a loss in the records once only an extra turn of the pack could help. The player is not interrupted. */
export function losses({ host, session }: Pick<Services, 'host' | 'session'>): Feature {
  let asked: { readonly id: string; readonly cancel: () => void } | undefined;
  session.subscribe(() => {
    const { id, game } = session.current;
    // The answer about a game that has just been left is still wanted.
    if (asked?.id === id) asked.cancel();
    const isPackSpent = game.position.pass === game.rules.passes && cardsIn(game.position, PACK).length === 0;
    if (!isPackSpent || standingOf(game).status !== 'playing') return;
    const markLost = session.lossMarker();
    asked = { id, cancel: host.ask({ kind: 'deadEnd', game }, (isDeadEnd) => isDeadEnd && markLost()) };
  });
  return { stop: () => asked?.cancel() };
}
