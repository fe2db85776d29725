import { statusOf } from '../../core/game';
import { cardsIn, PACK } from '../../core/position';
import { button, text } from '../../widgets/dialog';
import type { App } from '../app';
import { showDialog } from '../layers/dialog';

export function offerWaysOut(app: App): void {
  const { advice, buttons } = app.words;
  const command = (id: 'undo' | 'repeat' | 'newGame') => button(buttons[id], () => app.commands.run(id));
  app.advisor.note({ isStuck: true });
  app.session.markLost();
  showDialog(app, {
    title: advice.stuckTitle,
    columns: 48,
    parts: [text(advice.stuck, true)],
    buttons: [command('undo'), command('repeat'), command('newGame'), button(buttons.close)],
    low: true,
    focusCancel: true,
    takesUndo: true,
  });
  app.input.guard();
}

export function watchForDeadEnd(app: App): void {
  const { game } = app.session;
  if (cardsIn(game.position, PACK).length > 0 || app.advisor.ending || statusOf(game) !== 'playing') return;
  app.advisor.ask({ kind: 'stuck' }, undefined, (isStuck) => isStuck && offerWaysOut(app));
}
