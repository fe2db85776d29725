import { sendSafeCardsHome } from '../../core/automatic';
import { type Game, playMove, statusOf, undoMove } from '../../core/game';
import type { Intent } from '../../core/moves';
import type { Refusal } from '../../core/rules';
import { viewOf } from '../../core/view';
import type { App } from '../app';
import { say } from '../feedback';

// Moves, undo and redo in the game in hand.

const watchForDeadEnd = (app: App): void => app.parts.load('deadEnd', (part) => part?.watchForDeadEnd(app));

/** The end is said even if its scene never arrives. */
function showEnding(app: App, game: Game): void {
  const { ending } = app.words;
  const layer = app.layers.top;
  if (!app.parts.get('victory')) say(app, statusOf(game) === 'won' ? ending.congratulations : ending.finishedTitle);
  app.parts.load('victory', (part) => {
    if (app.session.game === game && app.layers.top === layer) part?.celebrate(app);
  });
}

function commitMove(app: App, game: Game): void {
  app.session.play(game);
  if (statusOf(game) === 'playing') {
    watchForDeadEnd(app);
    return;
  }
  app.host.emit({ name: 'end', detail: { view: viewOf(game) } });
  showEnding(app, game);
}

const withAutomaticMoves = (app: App, game: Game): Game => (app.options.autoHome ? sendSafeCardsHome(game) : game);

/** Makes the player's move, followed by the automatic ones. Returns why not, if the rules refuse it. */
export function playIntent(app: App, intent: Intent): Refusal | undefined {
  const next = playMove(app.session.game, intent);
  if (!next.ok) return next.fault;
  commitMove(app, withAutomaticMoves(app, next.value));
  return undefined;
}

/** Makes a move in place of the last one, so that one Undo takes back both. */
export function replaceMove(app: App, intent: Intent): void {
  const next = playMove(undoMove(app.session.game), intent);
  if (next.ok) commitMove(app, withAutomaticMoves(app, next.value));
}

export function finishGame(app: App): void {
  const { ending } = app.advisor;
  if (ending) commitMove(app, ending);
}

export function undo(app: App): void {
  const { session } = app;
  if (session.canUndo) session.undo();
  else if (session.hasPrevious) {
    session.returnToPrevious();
    say(app, app.words.status.returned);
  }
}

export function redo(app: App): void {
  app.session.redo();
  if (!app.session.game.future) watchForDeadEnd(app);
}
