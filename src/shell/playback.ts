import { type Game, playText, redoMove, rewind, statusOf } from '../core/game';
import { formatMove } from '../core/moves';
import { resetTable } from '../table/motion';
import { button } from '../widgets/dialog';
import { markAssisted } from './advice';
import type { App, Show } from './app';
import { consult } from './consult';
import { announce, say, showMessage, sound, titleOf } from './feedback';
import { changeGame, showStages, soundOfStep, stagesBetween } from './play';
import { cancelSearch, clearTheWay, newGame } from './sittings';
import { describeStep } from './speech';

// Demo and the replay: games that play at a speed one can follow.

const MOVE_MS = 520;
const DRAW_MS = 300;
const DEMO_SEARCH_MS = 4000;

const pauseAfter = (game: Game): number => (game.past?.step.move.kind === 'draw' ? DRAW_MS : MOVE_MS);

/** Calls `step` when it is due. `step` answers the wait before the next, or undefined to wait for `resume`. */
function metronome(step: () => number | undefined): Pick<Show, 'advance' | 'wakeIn'> & {
  readonly resume: (ms: number) => void;
} {
  let due: number | undefined;
  return {
    advance: (ms) => {
      if (due === undefined) return;
      due -= ms;
      if (due > 0) return;
      due = undefined;
      due = step() ?? due;
    },
    wakeIn: () => due,
    resume: (ms) => {
      due = ms;
    },
  };
}

/** Only the table follows the replay. The game itself stays where it is. */
export function startReplay(app: App): void {
  const last = app.session.game;
  let game = rewind(last, 0);
  const beat = metronome(() => {
    if (game.movesMade >= last.movesMade) {
      clearTheWay(app);
      return undefined;
    }
    const stages = stagesBetween(game, redoMove(game));
    game = stages.at(-1) ?? game;
    showStages(app, stages);
    sound(app, soundOfStep(game));
    announce(app, describeStep(app.words, game));
    return pauseAfter(game);
  });
  cancelSearch(app);
  app.hint = undefined;
  resetTable(app.table, game.rules, game.position);
  beat.resume(2 * MOVE_MS);
  app.show = { ...beat, interrupt: () => clearTheWay(app), game: () => game, caption: app.words.advice.replay };
}

function endDemo(app: App, start: Game): void {
  const { advice, buttons } = app.words;
  app.show = undefined;
  const goBack = (): void => changeGame(app, rewind(app.session.game, start.movesMade), 'undo');
  showMessage(app, titleOf(app, 'demo'), statusOf(app.session.game) === 'playing' ? advice.demoStuck : advice.demoWon, [
    button(advice.demoBack, goBack),
    button(buttons.newGame, () => newGame(app)),
    button(buttons.close),
  ]);
}

/** Follows a winning line if the solver finds one, and the hints if not. Its moves record no result. */
export function startDemo(app: App): void {
  const start = app.session.game;
  let line: string[] = [];
  const follow = (moves: readonly string[], delay: number): void => {
    line = [...moves];
    if (line.length === 0) endDemo(app, start);
    else beat.resume(delay);
  };
  const beat = metronome(() => {
    const next = playText(app.session.game, line.shift() ?? '');
    if (!next.ok) {
      endDemo(app, start);
      return undefined;
    }
    if (!app.session.assisted) markAssisted(app);
    changeGame(app, next.value, 'move');
    if (line.length > 0 || statusOf(next.value) !== 'playing') return pauseAfter(next.value);
    followHint(pauseAfter(next.value));
    return undefined;
  });
  const followHint = (delay: number): void =>
    consult(app, { kind: 'hint' }, undefined, (hint) => follow(hint ? [formatMove(hint.move)] : [], delay));
  const interrupt = (): void => {
    cancelSearch(app);
    app.show = undefined;
    if (app.session.game === start) return;
    app.beforeDemo = start.movesMade;
    say(app, app.words.advice.demoStopped);
  };
  app.show = { ...beat, interrupt, caption: app.words.advice.demo };
  announce(app, app.words.advice.demo);
  if (app.knownWin) follow(app.knownWin, MOVE_MS);
  else {
    consult(app, { kind: 'solve', ms: DEMO_SEARCH_MS }, app.words.advice.thinking, (solution) =>
      solution.verdict === 'winnable' ? follow(solution.moves, MOVE_MS) : followHint(0),
    );
  }
}
