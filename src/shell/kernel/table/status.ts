import type { Game } from '../../../core/game';
import { TURN } from '../../../core/moves';
import { cardsIn, PACK } from '../../../core/position';
import { refuse } from '../../../core/referee';
import { givenMovesOf } from '../../../saves/origin';
import type { StatusButton } from '../../../widgets/status-line';
import type { Words } from '../../../words/languages';
import { statusButton } from '../layers/bars';
import type { Services } from '../services';

// What a table puts in the status line.

type Needs = Pick<Services, 'session' | 'settings'>;

/** `game` is a position of the game in hand. */
export function countersOf({ session, settings }: Needs, { position, rules, movesMade }: Game): string[] {
  const { status } = settings.words;
  if (settings.isClassic) return session.isUnsaved ? [status.unsaved] : [];
  return [
    status.pack(cardsIn(position, PACK).length),
    ...(rules.passes > 1 ? [status.pass(position.pass, rules.passes)] : []),
    session.isUnsaved ? status.unsaved : status.moves(Math.max(0, movesMade - givenMovesOf(session.current))),
  ];
}

/** Does what a press on the pack does. */
export function drawButton(words: Words, { rules, position }: Game): StatusButton {
  const turns = !refuse(rules, position, TURN);
  const disabled = !turns && cardsIn(position, PACK).length === 0;
  return { ...statusButton('draw', 'D', turns ? words.table.turn : words.table.draw), isMain: true, disabled };
}
