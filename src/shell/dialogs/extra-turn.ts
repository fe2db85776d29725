import { TURN } from '../../core/moves';
import { button, text } from '../../widgets/dialog';
import type { App } from '../app';
import { showDialog } from '../layers/dialog';
import { playIntent } from '../session/moves';

/** Asks before the turn of the pack that costs the congratulations. */
export function confirmExtraTurn(app: App): void {
  const { extraTurn, buttons } = app.words;
  showDialog(app, {
    title: extraTurn.title,
    columns: 48,
    parts: [text(extraTurn.text)],
    buttons: [button(buttons.turn, () => playIntent(app, TURN)), button(buttons.cancel)],
    focusCancel: true,
  });
}
