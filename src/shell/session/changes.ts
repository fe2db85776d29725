import { type Game, stepForward } from '../../core/game';
import { cardsHome, isFoundation } from '../../core/position';
import { viewOf } from '../../core/view';
import type { SoundName } from '../../sound/tunes';
import { animateDeal } from '../../table/motion';
import type { App } from '../app';
import { announce, sound } from '../feedback';
import { gameTitle } from '../format';
import type { ChangeCause } from '../host';
import type { Board } from '../layers/board';
import { describeStep } from '../speech';

// What the player sees and hears when the game changes.

/** Beyond this many steps, only the first is spoken in full. */
const MOST_STEPS_SPOKEN = 4;

function soundOfStep({ past }: Game): SoundName {
  const move = past?.step.move;
  if (move?.kind !== 'transfer') return 'draw';
  return isFoundation(move.to) ? 'foundation' : 'drop';
}

function describeSteps({ words }: App, before: Game, steps: readonly Game[]): string {
  const [first = before] = steps;
  const last = steps.at(-1) ?? before;
  if (last.future && last.movesMade < before.movesMade)
    return `${words.speech.undone} ${describeStep(words, stepForward(last), false)}`;
  if (steps.length <= MOST_STEPS_SPOKEN) return steps.map((step) => describeStep(words, step)).join(' ');
  return `${describeStep(words, first)} ${words.speech.moreHome(cardsHome(last.position) - cardsHome(first.position))}`;
}

/** Takes a board on, or back, along its game, with the sound and the speech. */
export function presentMoves(app: App, board: Board, game: Game): void {
  const before = board.game;
  const steps = board.animateTo(game);
  sound(app, game.movesMade < before.movesMade ? 'draw' : soundOfStep(game));
  announce(app, describeSteps(app, before, steps));
}

export function presentDeal(app: App): void {
  // A short game's cards are no longer where they were dealt.
  if (!app.session.game.past) animateDeal(app.table);
  sound(app, 'deal');
}

/** Follows every change of the game in hand, whoever made it. */
export function presentChange(app: App, board: Board, cause: ChangeCause): void {
  const { game } = app.session;
  const { status } = app.words;
  app.kiosk?.noteChange(cause);
  app.lessonOffer.noteChange();
  app.advisor.cancel();
  app.messages.setMessage(undefined);
  app.invalidate();
  if (cause === 'move' || cause === 'undo' || cause === 'redo') {
    presentMoves(app, board, game);
    if (app.advisor.ending) announce(app, `${status.canFinish} F: ${status.finish}.`);
  } else {
    app.layers.clear();
    board.jumpTo(game);
    if (cause !== 'load') presentDeal(app);
    announce(app, `${gameTitle(app, game)}.`);
    if (game.past && !app.session.canUndo) announce(app, app.words.deals.shortGame(game.movesMade));
  }
  app.host.emit({ name: 'change', detail: { cause, view: viewOf(game) } });
}
