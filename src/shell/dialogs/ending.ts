import { button, type Dialog, text } from '../../widgets/dialog';
import type { App } from '../app';
import { formatSeconds, gameTitle } from '../format';
import { newGame, repeatGame } from '../session/games';

export function summaryOf(app: App): string[] {
  const { words } = app;
  const { game, seconds } = app.session.current;
  const time = seconds === undefined ? [] : [words.ending.time(formatSeconds(seconds))];
  return [gameTitle(app, game), [words.moves(game.movesMade), ...time].join('. ')];
}

export function wonDialog(app: App): Dialog {
  const { ending, buttons } = app.words;
  return {
    title: ending.wonTitle,
    columns: 50,
    parts: [text(summaryOf(app).join('\n'), true)],
    buttons: [button(buttons.newGame, () => newGame(app)), button(buttons.close)],
    low: true,
    dismissOnAnyKey: true,
    takesUndo: true,
  };
}

/** For a game that took an extra pass. */
export function finishedDialog(app: App): Dialog {
  const { ending, buttons } = app.words;
  return {
    title: ending.finishedTitle,
    columns: 48,
    parts: [text(ending.finished)],
    buttons: [
      button(buttons.newGame, () => newGame(app)),
      button(buttons.repeat, () => repeatGame(app)),
      button(buttons.close),
    ],
    dismissOnAnyKey: true,
    takesUndo: true,
  };
}
