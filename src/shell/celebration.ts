import { statusOf } from '../core/game';
import type { Surface } from '../gfx/surface';
import { paintVictory, VICTORY_MS, victoryPalette } from '../scenes/victory';
import { button, text } from '../widgets/dialog';
import type { App } from './app';
import { announce, formatSeconds, gameTitle, lookOf, showDialog, sound } from './feedback';
import { newGame, repeatGame } from './sittings';

function summaryOf(app: App): string[] {
  const { words, session } = app;
  const time = session.seconds === undefined ? [] : [words.ending.time(formatSeconds(session.seconds))];
  return [gameTitle(app, session.game), [words.moves(session.game.movesMade), ...time].join('. ')];
}

function showFinishedNote(app: App): void {
  const { ending, buttons } = app.words;
  showDialog(app, {
    title: ending.finishedTitle,
    columns: 48,
    parts: [text(ending.finished)],
    buttons: [
      button(buttons.newGame, () => newGame(app)),
      button(buttons.repeat, () => repeatGame(app)),
      button(buttons.close),
    ],
    dismissOnAnyKey: true,
    takesUndo: true,
  });
}

/** The scene for a win, a plain note for a game that took an extra pass. Either waits for the last card to land. */
export function celebrate(app: App): void {
  const { ending, buttons } = app.words;
  const isWin = statusOf(app.session.game) === 'won';
  const summary = summaryOf(app);
  const paintAt = (surface: Surface, ms: number, lines: readonly string[]): void =>
    paintVictory(surface, ms, { ...lookOf(app), headline: ending.congratulations, lines });
  let elapsed: number | undefined;

  const end = (): void => {
    app.show = undefined;
    app.table.flights.clear();
    if (!isWin) {
      showFinishedNote(app);
      return;
    }
    app.backdrop = (surface) => paintAt(surface, VICTORY_MS, []);
    showDialog(app, {
      title: ending.wonTitle,
      columns: 50,
      parts: [text(summary.join('\n'), true)],
      buttons: [button(buttons.newGame, () => newGame(app)), button(buttons.close)],
      low: true,
      dismissOnAnyKey: true,
      takesUndo: true,
    });
  };

  const advance = (ms: number): void => {
    if (elapsed !== undefined) elapsed += ms;
    else if (app.table.flights.size === 0) {
      elapsed = isWin && app.options.animation ? 0 : VICTORY_MS;
      if (isWin) sound(app, 'victory');
    }
    if (elapsed !== undefined && elapsed >= VICTORY_MS) end();
  };

  announce(app, isWin ? ending.congratulations : ending.finishedTitle);
  app.show = {
    advance,
    wakeIn: () => 0,
    interrupt: () => {
      app.host.stopSounds();
      end();
    },
    paint: (surface) => {
      if (elapsed !== undefined) paintAt(surface, elapsed, summary);
      return elapsed !== undefined;
    },
    palette: (base) => (elapsed === undefined ? base : victoryPalette(base, elapsed)),
  };
}
