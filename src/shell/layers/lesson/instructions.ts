import type { Card } from '../../../core/cards';
import type { Move, Transfer } from '../../../core/moves';
import { FIRST_COLUMN, isFoundation, type Pile, type Position, topOf, WASTE } from '../../../core/position';
import { BUTTON_NAMES, type PadLayout } from '../../../input/pad';
import { cardsOfRun } from '../../../table/table';
import { LESSON_WORDS } from '../../../words/lesson';
import type { App } from '../../app';
import { cardSign } from '../../format';

// How to make a step's move. With no move, the step is Finish.

export const lessonWords = ({ options }: App) => LESSON_WORDS[options.language];

const keyOf = (pile: Pile): string => (pile === WASTE ? 'W' : String((pile - FIRST_COLUMN + 1) % 10));

function keysFor(app: App, move: Move | undefined): string[] {
  const lesson = lessonWords(app);
  if (move?.kind !== 'transfer') return [move ? 'D' : 'F'];
  const reach = [keyOf(move.from), ...new Array<string>(move.count - 1).fill(lesson.up)];
  return [...reach, ...(isFoundation(move.to) ? [lesson.space] : ['Enter', keyOf(move.to), 'Enter'])];
}

function padButtonsFor(app: App, layout: PadLayout, move: Move | undefined): string {
  const { pad } = lessonWords(app);
  const names = BUTTON_NAMES[layout];
  if (move?.kind !== 'transfer') return pad.button(move ? names.draw : names.hint);
  return app.options.oneTap ? pad.play(names.play) : pad.carry(names.play);
}

function transferText(app: App, position: Position, move: Transfer): string {
  const { actions } = lessonWords(app);
  const card = cardSign(app, cardsOfRun(position, move)[0] as Card);
  const onto = topOf(position, move.to);
  if (isFoundation(move.to)) return actions.home(card);
  return onto === undefined ? actions.empty(card) : actions.move(card, cardSign(app, onto));
}

/** With the keys or the pad's buttons, if they are what the player is using. */
export function instructionFor(app: App, position: Position, move: Move | undefined): string {
  const { actions, keys } = lessonWords(app);
  const action = move?.kind === 'transfer' ? transferText(app, position, move) : move ? actions.draw : actions.finish;
  if (app.device.pad) return `${action} ${padButtonsFor(app, app.device.pad, move)}`;
  return app.device.keyboard && !app.device.touchLayout ? `${action} ${keys(keysFor(app, move).join(', '))}` : action;
}

/** What the ghost shows, for those who cannot see it. */
export const pilesText = (app: App, move: Move | undefined): string =>
  move?.kind === 'transfer' ? lessonWords(app).piles(app.words.pileName(move.from), app.words.pileName(move.to)) : '';
