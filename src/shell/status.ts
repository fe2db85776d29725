import { type Game, statusOf } from '../core/game';
import { cardsIn, PACK } from '../core/position';
import type { StatusButton, StatusLine } from '../widgets/status-line';
import type { App } from './app';
import { findCommand, menusOf } from './commands';

export const shownGame = (app: App): Game => app.show?.game?.() ?? app.session.game;

/** The phone is upright for this many moves before the suggestion to turn it goes away. */
const UPRIGHT_MOVES = 5;

export function setUpright(app: App, upright: boolean): void {
  const { movesMade } = app.session.game;
  app.uprightFrom = app.upright ? Math.min(app.uprightFrom ?? 0, movesMade) : movesMade;
  app.upright = upright;
}

function menuHelp(app: App): string | undefined {
  if (!app.menu) return undefined;
  const command = findCommand(app, menusOf(app)[app.menu.menu]?.items[app.menu.item ?? -1]?.id);
  if (command) return command.obstacle?.(app) || app.words.commands[command.id].help;
  return app.menu.dropped ? undefined : app.words.status.bar;
}

function standingMessage(app: App): string | undefined {
  const { status } = app.words;
  const { game } = app.session;
  const state = statusOf(game);
  if (state !== 'playing') return status[state];
  if (app.ending) return status.canFinish;
  if (app.isStuck) return `${app.words.advice.stuckTitle}.`;
  const isNews = game.movesMade < (app.uprightFrom ?? 0) + UPRIGHT_MOVES;
  return app.upright && app.touchLayout && isNews ? status.upright : undefined;
}

function buttonsOf(app: App): StatusButton[] {
  const { status } = app.words;
  const plain = (id: string, shortcut: string, label: string): StatusButton => ({ id, shortcut, label, urgent: false });
  const undo = plain('undo', 'Alt+U', status.undo);
  const menu = plain('menu', 'F10', status.menu);
  let third = plain('hint', 'H', status.hint);
  if (app.search?.caption) third = { ...plain('stop', 'Esc', status.stop), urgent: true };
  else if (app.ending && !app.show) third = { ...plain('finish', 'F', status.finish), urgent: true };
  return app.touchLayout ? [menu, undo, third] : [undo, third, plain('keys', 'F1', status.help), menu];
}

export function statusLineOf(app: App): StatusLine {
  const { status } = app.words;
  const { position, rules, movesMade } = shownGame(app);
  const isUnsaved = app.host.store !== undefined && app.autosave.isBehind;
  const counters = [
    status.pack(cardsIn(position, PACK).length),
    ...(rules.passes > 1 ? [status.pass(position.pass, rules.passes)] : []),
    isUnsaved ? status.unsaved : status.moves(movesMade),
  ];
  const busy = app.search?.caption ?? app.show?.caption;
  return {
    // What a menu item does always starts at the left edge.
    buttons: app.menu && !app.touchLayout ? [] : buttonsOf(app),
    message: menuHelp(app) ?? app.message ?? busy ?? app.notice?.text ?? standingMessage(app),
    counters: counters.join('  '),
  };
}
