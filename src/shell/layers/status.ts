import { type Game, statusOf } from '../../core/game';
import { cardsIn, PACK } from '../../core/position';
import type { StatusButton, StatusLine } from '../../widgets/status-line';
import type { App } from '../app';

export const statusButton = (id: string, shortcut: string, label: string, urgent = false): StatusButton => ({
  id,
  shortcut,
  label,
  urgent,
});

export function countersOf(app: App, { position, rules, movesMade }: Game): string {
  const { status } = app.words;
  return [
    status.pack(cardsIn(position, PACK).length),
    ...(rules.passes > 1 ? [status.pass(position.pass, rules.passes)] : []),
    app.session.isUnsaved ? status.unsaved : status.moves(movesMade),
  ].join('  ');
}

function standingMessage({ words, session, advisor }: App): string | undefined {
  const state = statusOf(session.game);
  if (state !== 'playing') return words.status[state];
  if (advisor.ending) return words.status.canFinish;
  return advisor.advice.isStuck ? `${words.advice.stuckTitle}.` : undefined;
}

function buttonsOf({ words: { status }, advisor, device }: App): StatusButton[] {
  const undo = statusButton('undo', 'Alt+U', status.undo);
  const menu = statusButton('menu', 'F10', status.menu);
  let third = statusButton('hint', 'H', status.hint);
  if (advisor.caption) third = statusButton('stop', 'Esc', status.stop, true);
  else if (advisor.ending) third = statusButton('finish', 'F', status.finish, true);
  return device.touchLayout ? [menu, undo, third] : [undo, third, statusButton('keys', 'F1', status.help), menu];
}

/** The status line of the game in hand. */
export const tableStatus = (app: App): StatusLine => ({
  buttons: buttonsOf(app),
  message: app.messages.message ?? app.advisor.caption ?? app.messages.notice ?? standingMessage(app),
  counters: countersOf(app, app.session.game),
});

/** What is on the screen: the status line of the highest layer that has one. */
export const statusLineOf = (app: App): StatusLine =>
  app.layers.visible.findLast((layer) => layer.status)?.status?.() ?? tableStatus(app);
