import type { Card } from '../../../core/cards';
import type { Move, Transfer } from '../../../core/moves';
import { FIRST_COLUMN, isFoundation, type Pile, type Position, topOf, WASTE } from '../../../core/position';
import { BUTTON_NAMES, type PadLayout } from '../../../input/pad';
import { cardsOfRun } from '../../../table/table';
import type { Words } from '../../../words/languages';
import { cardSign } from '../../kernel/format';
import type { Settings } from '../../kernel/options/settings';
import type { Services } from '../../kernel/services';

// How to make a step's move. With no move, the step is Finish.

const keyOf = (pile: Pile): string => (pile === WASTE ? 'W' : String((pile - FIRST_COLUMN + 1) % 10));

function keysFor(settings: Settings, move: Move | undefined): string[] {
  const lesson = settings.words.lesson;
  if (move?.kind !== 'transfer') return [move ? 'D' : 'F'];
  const reach = [keyOf(move.from), ...new Array<string>(move.count - 1).fill(lesson.up)];
  return [...reach, ...(isFoundation(move.to) ? [lesson.space] : ['Enter', keyOf(move.to), 'Enter'])];
}

function padButtonsFor(settings: Settings, layout: PadLayout, move: Move | undefined): string {
  const { pad } = settings.words.lesson;
  const names = BUTTON_NAMES[layout];
  if (move?.kind !== 'transfer') return pad.button(move ? names.draw : names.hint);
  return settings.options.oneTap ? pad.play(names.play) : pad.carry(names.play);
}

function transferText(settings: Settings, position: Position, move: Transfer): string {
  const { actions } = settings.words.lesson;
  const card = cardSign(settings, cardsOfRun(position, move)[0] as Card);
  const onto = topOf(position, move.to);
  if (isFoundation(move.to)) return actions.home(card);
  return onto === undefined ? actions.empty(card) : actions.move(card, cardSign(settings, onto));
}

/** With the keys or the pad's buttons, if they are what the player is using. */
export function instructionFor(
  { settings, device }: Pick<Services, 'settings' | 'device'>,
  position: Position,
  move: Move | undefined,
): string {
  const { actions, keys } = settings.words.lesson;
  const action =
    move?.kind === 'transfer' ? transferText(settings, position, move) : move ? actions.draw : actions.finish;
  if (device.pad) return `${action} ${padButtonsFor(settings, device.pad, move)}`;
  return device.keyboard && !device.touchLayout ? `${action} ${keys(keysFor(settings, move).join(', '))}` : action;
}

/** What the ghost shows, for those who cannot see it. */
export const pilesText = ({ lesson, pileName }: Words, move: Move | undefined): string =>
  move?.kind === 'transfer' ? lesson.piles(pileName(move.from), pileName(move.to)) : '';
