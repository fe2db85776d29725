import { verdictAt } from '../../../solver/findings';
import { putBack } from '../../../table/hand';
import { explainMove } from '../../common/hint-words';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import type { Services } from '../../kernel/services';
import { unlessPlaying } from '../../kernel/session/moves';
import { type DeadEndNeeds, explainNoHint, watchForDeadEnd } from './dead-end';

type Needs = DeadEndNeeds & Pick<Services, 'view'>;

/** It always ends in a move, or in a verdict with ways on. */
function giveHint(needs: Needs): void {
  const { advisor, session, settings, view } = needs;
  const { game, assisted } = session.current;
  const { known } = advisor;
  putBack(view.table);
  advisor.ask({ kind: 'hint', known, isAssisted: assisted }, settings.words.advice.thinking, (advice) => {
    if (verdictAt(known, game.movesMade) === 'unknown' && advice.verdict !== 'unknown')
      advisor.knowledge.add(game, advice.findings);
    if (advice.hint) advisor.pointOut(advice.hint.move, explainMove(settings, advice.hint));
    else explainNoHint(needs, advice.verdict);
  });
}

/** Hint, and the watch for a position with no move left. */
export function advice(needs: Needs): Feature {
  const { advisor, session, settings } = needs;
  session.subscribe((cause) => {
    if (!needs.commands.has('hint')) return;
    if (cause === 'move' || (cause === 'redo' && !session.game.future)) watchForDeadEnd(needs);
  });
  return {
    commands: [
      {
        id: 'hint',
        run: () => giveHint(needs),
        shortcuts: ['H'],
        obstacle: () => unlessPlaying(needs),
        button: () => statusButton('hint', 'H', settings.words.status.hint),
      },
    ],
    status: (line) =>
      advisor.isStuck && needs.commands.has('hint')
        ? { ...line, message: line.message ?? `${settings.words.advice.stuckTitle}.` }
        : line,
  };
}
