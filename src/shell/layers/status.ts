import { type Game, statusOf } from '../../core/game';
import { TURN } from '../../core/moves';
import { cardsIn, PACK } from '../../core/position';
import { refuse } from '../../core/referee';
import { givenMovesOf } from '../../saves/origin';
import type { StatusButton, StatusLine } from '../../widgets/status-line';
import type { App } from '../app';
import { formatSeconds, originOf } from '../format';
import { dialogPrompts, padPrompts } from './pad-controls';
import { shownSeconds } from './status-clock';

export const statusButton = (id: string, shortcut: string, label: string, urgent = false): StatusButton => ({
  id,
  shortcut,
  label,
  urgent,
});

export function countersOf(app: App, game: Game): string[] {
  const { position, rules } = game;
  const movesMade = Math.max(0, game.movesMade - givenMovesOf({ origin: originOf(app, game) }));
  const { status } = app.words;
  return [
    status.pack(cardsIn(position, PACK).length),
    ...(rules.passes > 1 ? [status.pass(position.pass, rules.passes)] : []),
    app.session.isUnsaved ? status.unsaved : status.moves(movesMade),
  ];
}

function standingMessage({ words, session, advisor }: App): string | undefined {
  const state = statusOf(session.game);
  if (state !== 'playing') return words.status[state];
  if (advisor.ending) return words.status.canFinish;
  const given = givenMovesOf(session.current);
  if (given > 0 && !session.canUndo) return words.deals.shortGame(given);
  return advisor.isStuck ? `${words.advice.stuckTitle}.` : undefined;
}

/** Does what a press on the pack does. */
export function drawButton({ words }: App, { rules, position }: Game): StatusButton {
  const turns = !refuse(rules, position, TURN);
  const disabled = !turns && cardsIn(position, PACK).length === 0;
  return { ...statusButton('draw', 'D', turns ? words.table.turn : words.table.draw), isMain: true, disabled };
}

function buttonsOf(app: App): StatusButton[] {
  const { words, advisor, device, commands, session } = app;
  const { status } = words;
  const command = (id: string, shortcut: string, label: string): StatusButton => ({
    ...statusButton(id, shortcut, label),
    disabled: !commands.canRun(id),
  });
  const undo = command('undo', 'Alt+U', status.undo);
  const menu = statusButton('menu', 'F10', status.menu);
  let advice = command('hint', 'H', status.hint);
  if (advisor.caption) advice = statusButton('stop', 'Esc', status.stop, true);
  else if (advisor.ending) advice = statusButton('finish', 'F', status.finish, true);
  // A hint to draw points at the button under the thumb too.
  const urgent = app.table.ghosts.some(({ move }) => move.kind !== 'transfer');
  if (device.touchLayout) return [menu, undo, advice, { ...drawButton(app, session.game), urgent }];
  return [undo, advice, statusButton('keys', 'F1', status.help), menu];
}

function clockOf(app: App): string[] {
  const seconds = shownSeconds(app);
  return seconds === undefined ? [] : [formatSeconds(seconds)];
}

/** The status line of the game in hand. */
export const tableStatus = (app: App): StatusLine => ({
  buttons: buttonsOf(app),
  message: app.messages.message ?? app.advisor.caption ?? app.messages.notice ?? standingMessage(app),
  counters: [...countersOf(app, app.session.game), ...clockOf(app)],
});

/** What is on the screen: the status line of the highest layer that has one. */
export function statusLineOf(app: App): StatusLine {
  const { layers, device } = app;
  const status = layers.visible.findLast((layer) => layer.status)?.status?.() ?? tableStatus(app);
  if (!device.pad || device.touchLayout) return status;
  if (layers.top.status) return { ...status, buttons: padPrompts(app, device.pad, status.buttons) };
  return { ...status, message: undefined, buttons: dialogPrompts(app, device.pad) };
}
