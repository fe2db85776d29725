import { dealCode } from '../../saves/link';
import { type Button, button, type Dialog, field, type TextPart, text } from '../../widgets/dialog';
import { ENDING_WORDS } from '../../words/ending';
import type { App } from '../app';
import { announce } from '../feedback';
import { takeHomeButtons } from '../kiosk/take-home-button';
import { showDialog } from '../layers/dialog';
import { newGame, repeatGame } from '../session/games';
import type { WinReport } from '../session/win-report';
import { wordsOf } from './saves-words';

const reviewButton = (app: App): Button =>
  button(ENDING_WORDS[app.options.language].review, () => app.commands.run('review'));

/** Where the browser will not copy, the player is given the text to copy by hand. */
function copyDare(app: App, report: WinReport, onCopied: () => void): void {
  const { game, origin } = report.session;
  const { saves, buttons } = wordsOf(app);
  const dare = `${report.dare} ${app.host.linkTo(dealCode(game, origin))}`;
  app.host.copy(dare, (isCopied) => {
    const parts = [field(saves.linkField, dare, dare.length)];
    if (isCopied) onCopied();
    else showDialog(app, { title: saves.linkTitle, columns: 64, parts, buttons: [button(buttons.close)] });
  });
}

export function wonDialog(app: App, report: WinReport): Dialog {
  const words = ENDING_WORDS[app.options.language];
  let isCopied = false;
  const summary: TextPart = {
    kind: 'text',
    centred: true,
    get text() {
      return (isCopied ? report.lines.with(-1, words.copied) : report.lines).join('\n');
    },
  };
  const onCopied = (): void => {
    isCopied = true;
    announce(app, words.copied);
  };
  const dare = { ...button(words.dare, () => copyDare(app, report, onCopied)), stays: true };
  return {
    title: words.wonTitle,
    columns: 50,
    parts: [summary],
    buttons: [
      button(words.next, () => newGame(app)),
      reviewButton(app),
      ...(app.profile.canLeave ? [dare] : []),
      ...takeHomeButtons(app),
      button(app.words.buttons.close),
    ],
    docked: true,
    dismissOnAnyKey: true,
    takesUndo: true,
  };
}

/** For a game that took an extra pass. */
export function finishedDialog(app: App): Dialog {
  const words = ENDING_WORDS[app.options.language];
  const { buttons } = app.words;
  return {
    title: app.words.ending.finishedTitle,
    columns: 48,
    parts: [text(words.finished)],
    buttons: [
      button(buttons.newGame, () => newGame(app)),
      button(buttons.repeat, () => repeatGame(app)),
      reviewButton(app),
      ...takeHomeButtons(app),
      button(buttons.close),
    ],
    dismissOnAnyKey: true,
    takesUndo: true,
  };
}
