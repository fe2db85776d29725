import { sendSafeCardsHome } from '../core/automatic';
import { type Game, playMove, redoMove, rewind, statusOf, stepBack, stepForward, undoMove } from '../core/game';
import type { Intent } from '../core/moves';
import { cardsHome, cardsIn, isFoundation, PACK } from '../core/position';
import type { Refusal } from '../core/rules';
import { viewOf } from '../core/view';
import type { SoundName } from '../sound/tunes';
import { animateMoves, releaseHand } from '../table/motion';
import { runInHand, type TableEvent } from '../table/table';
import { button, text } from '../widgets/dialog';
import type { App } from './app';
import { celebrate } from './celebration';
import { consult } from './consult';
import { showWaste } from './dialogs/waste';
import { announce, cardSign, say, showDialog, sound } from './feedback';
import { afterChange, bankTime, newGame, noteResult, repeatGame, returnToLeftGame } from './sittings';
import { describeCursor, describeHand, describeStep } from './speech';

// Moves, undo and redo in the game on the table.

/** Beyond this many steps at once, the cards go straight to where they end. */
const MOST_STEPS_SHOWN = 200;

/** The games after each step between two of one line, in the order that the table goes through them. */
export function stagesBetween(from: Game, to: Game): Game[] {
  const count = Math.abs(to.movesMade - from.movesMade);
  if (count === 0 || count > MOST_STEPS_SHOWN) return [to];
  const isForward = to.movesMade > from.movesMade;
  const stages = [isForward ? to : stepBack(from)];
  while (stages.length < count) stages.push(stepBack(stages.at(-1) as Game));
  return isForward ? stages.reverse() : stages;
}

export const showStages = (app: App, stages: readonly Game[]): void =>
  animateMoves(
    app.table,
    stages.map((stage) => stage.position),
  );

export function soundOfStep({ past }: Game): SoundName {
  const move = past?.step.move;
  if (move?.kind !== 'transfer') return 'draw';
  return isFoundation(move.to) ? 'foundation' : 'drop';
}

function announceChange(app: App, before: Game, stages: readonly Game[]): void {
  const { words } = app;
  const [first = before] = stages;
  const last = stages.at(-1) ?? before;
  if (last.movesMade < before.movesMade) {
    announce(app, `${words.speech.undone} ${describeStep(words, stepForward(last), false)}`);
  } else if (stages.length <= 4) {
    announce(app, stages.map((stage) => describeStep(words, stage)).join(' '));
  } else {
    const more = cardsHome(last.position) - cardsHome(first.position);
    announce(app, `${describeStep(words, first)} ${words.speech.moreHome(more)}`);
  }
}

/** Moves on, or back, within the session. */
export function changeGame(app: App, game: Game, cause: 'move' | 'undo' | 'redo'): void {
  const before = app.session.game;
  const stages = stagesBetween(before, game);
  const [next, ...rest] = app.knownWin ?? [];
  const followsWin = game.movesMade === before.movesMade + 1 && game.past?.step.text === next;
  app.knownWin = followsWin ? rest : undefined;
  app.session = { ...bankTime(app), game };
  app.unbankedMs = 0;
  app.left = undefined;
  showStages(app, stages);
  sound(app, cause === 'undo' ? 'draw' : soundOfStep(game));
  announceChange(app, before, stages);
  afterChange(app, cause);
  app.autosave.keep(app.session, cause !== 'move');
  if (app.ending && !app.show) announce(app, `${app.words.status.canFinish} F: ${app.words.status.finish}.`);
}

export function offerWaysOut(app: App): void {
  const { advice, buttons } = app.words;
  app.isStuck = true;
  showDialog(app, {
    title: advice.stuckTitle,
    columns: 48,
    parts: [text(advice.stuck, true)],
    buttons: [
      button(buttons.undo, () => undo(app)),
      button(buttons.repeat, () => repeatGame(app)),
      button(buttons.newGame, () => newGame(app)),
      button(buttons.close),
    ],
    low: true,
    focusCancel: true,
    takesUndo: true,
  });
}

function watchForDeadEnd(app: App): void {
  const { game } = app.session;
  if (cardsIn(game.position, PACK).length > 0 || app.ending || statusOf(game) !== 'playing') return;
  consult(app, { kind: 'stuck' }, undefined, (isStuck) => isStuck && offerWaysOut(app));
}

function commitPlayersMove(app: App, game: Game): void {
  changeGame(app, game, 'move');
  noteResult(app);
  if (statusOf(game) === 'playing') {
    watchForDeadEnd(app);
    return;
  }
  app.host.emit({ name: 'end', detail: { view: viewOf(game) } });
  celebrate(app);
}

export const refusalText = (app: App, refusal: Refusal): string =>
  app.words.refusal(refusal, (card) => cardSign(app, card));

function refuse(app: App, refusal: Refusal): void {
  // Carried by the keyboard, the cards stay in hand for another try. Otherwise they slide back.
  if (!(app.table.keyboard && runInHand(app.table))) releaseHand(app.table);
  say(app, refusalText(app, refusal));
  sound(app, 'refusal');
}

/** The player's move, followed by the automatic ones. */
export function playIntent(app: App, intent: Intent): Refusal | undefined {
  const next = playMove(app.session.game, intent);
  if (!next.ok) {
    refuse(app, next.fault);
    return next.fault;
  }
  commitPlayersMove(app, app.options.autoHome ? sendSafeCardsHome(next.value) : next.value);
  return undefined;
}

export function finishGame(app: App): void {
  if (app.ending) commitPlayersMove(app, app.ending);
}

export function undo(app: App): void {
  const { game } = app.session;
  if (app.beforeDemo !== undefined) changeGame(app, rewind(game, app.beforeDemo), 'undo');
  else if (game.past) changeGame(app, undoMove(game), 'undo');
  else if (app.left) returnToLeftGame(app, app.left);
}

export function redo(app: App): void {
  changeGame(app, redoMove(app.session.game), 'redo');
  if (!app.session.game.future) watchForDeadEnd(app);
}

function playOrWarn(app: App, intent: Intent): void {
  const { game } = app.session;
  const costsTheWin = intent.kind === 'turn' && game.position.pass === game.rules.passes && playMove(game, intent).ok;
  if (!costsTheWin) {
    playIntent(app, intent);
    return;
  }
  const { extraTurn, buttons } = app.words;
  showDialog(app, {
    title: extraTurn.title,
    columns: 48,
    parts: [text(extraTurn.text)],
    buttons: [button(buttons.turn, () => playIntent(app, intent)), button(buttons.cancel)],
    focusCancel: true,
  });
}

export function actOnTable(app: App, event: TableEvent | undefined): void {
  switch (event?.kind) {
    case 'play':
      playOrWarn(app, event.intent);
      break;
    case 'refused':
      refuse(app, event.refusal);
      break;
    case 'lifted':
      if (event.instead) say(app, refusalText(app, event.instead));
      announce(app, describeHand(app));
      break;
    case 'returned':
      announce(app, app.words.speech.putBack);
      break;
    case 'cursor':
      announce(app, describeCursor(app));
      break;
    case 'waste':
      showWaste(app);
  }
}
