import type { Hint } from '../../../solver/hint';
import { putBack } from '../../../table/hand';
import type { Feature } from '../../kernel/feature';
import { cardSign } from '../../kernel/format';
import { statusButton } from '../../kernel/layers/bars';
import type { Settings } from '../../kernel/options/settings';
import type { Services } from '../../kernel/services';
import { unlessPlaying } from '../../kernel/session/moves';
import { type DeadEndNeeds, explainNoHint, watchForDeadEnd } from './dead-end';

type Needs = DeadEndNeeds & Pick<Services, 'view'>;

function explain(settings: Settings, { reason, purpose }: Hint): string {
  const { advice, purposes } = settings.words;
  if (!purpose) return advice.reasons[reason];
  return 'card' in purpose
    ? purposes[purpose.kind](cardSign(settings, purpose.card))
    : purposes[purpose.kind](purpose.column);
}

/** It always ends in a move, or in a verdict with ways on. */
function giveHint(needs: Needs): void {
  const { advisor, settings, view } = needs;
  putBack(view.table);
  advisor.ask({ kind: 'hint' }, settings.words.advice.thinking, (hint) =>
    hint ? advisor.pointOut(hint.move, explain(settings, hint)) : explainNoHint(needs),
  );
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
