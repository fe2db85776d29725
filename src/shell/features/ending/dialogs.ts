import { dealCode } from '../../../saves/link';
import { button, type Dialog, type TextPart, text } from '../../../widgets/dialog';
import { copyText } from '../../common/copy-text';
import type { Services } from '../../kernel/services';
import type { WinReport } from './win-report';

export type DialogNeeds = Pick<Services, 'host' | 'settings' | 'feedback' | 'dialogs' | 'commands'>;

export function wonDialog(needs: DialogNeeds, report: WinReport): Dialog {
  const { host, feedback, commands } = needs;
  const { ending: words, buttons, kiosk } = needs.settings.words;
  const { game, origin } = report.session;
  let isCopied = false;
  const summary: TextPart = {
    kind: 'text',
    centred: true,
    get text() {
      return (isCopied ? [...report.lines.slice(0, -1), words.copied] : report.lines).join('\n');
    },
  };
  const onCopied = (): void => {
    isCopied = true;
    feedback.announce(words.copied);
  };
  const dare = (): void => copyText(needs, `${report.dare} ${host.linkTo(dealCode(game, origin))}`, onCopied);
  return {
    title: words.wonTitle,
    columns: 50,
    parts: [summary],
    buttons: [
      ...commands.buttonsFor('newGame', buttons.newGame),
      ...commands.buttonsFor('review', words.review),
      ...(commands.has('share') ? [{ ...button(words.dare, dare), stays: true }] : []),
      ...commands.buttonsFor('takeHome', kiosk.takeHomeButton, true),
      button(buttons.close),
    ],
    docked: true,
    dismissOnAnyKey: true,
    takesUndo: true,
  };
}

/** The game of 1992 keeps no figures. */
export function plainWonDialog({ settings, commands }: DialogNeeds): Dialog {
  const { ending: words, buttons } = settings.words;
  return {
    title: words.wonTitle,
    columns: 36,
    parts: [text(settings.words.status.won, true)],
    buttons: [...commands.buttonsFor('newGame', buttons.newGame), button(buttons.close)],
    docked: true,
    dismissOnAnyKey: true,
    takesUndo: true,
  };
}

/** For a game that took an extra pass. */
export function finishedDialog({ settings, commands }: DialogNeeds): Dialog {
  const { ending: words, buttons, kiosk } = settings.words;
  return {
    title: words.finishedTitle,
    columns: 48,
    parts: [text(words.finished)],
    buttons: [
      ...commands.buttonsFor('repeat', buttons.repeat),
      ...commands.buttonsFor('newGame', buttons.newGame),
      ...commands.buttonsFor('review', words.review),
      ...commands.buttonsFor('takeHome', kiosk.takeHomeButton, true),
      button(buttons.close),
    ],
    dismissOnAnyKey: true,
    takesUndo: true,
  };
}
