import { playText, statusOf } from '../../core/game';
import { formatMove } from '../../core/moves';
import { button, text } from '../../widgets/dialog';
import { noteHelp } from '../advice/help';
import type { App } from '../app';
import { say } from '../feedback';
import { titleOf } from '../format';
import { newGame } from '../session/games';
import { showDialog } from './dialog';
import { MOVE_MS, PlaybackLayer, pauseAfter } from './playback';

const SEARCH_MS = 4000;

/** Plays a copy of the game: along a winning line if the solver finds one, and by the hints if not. */
class DemoLayer extends PlaybackLayer {
  #line: string[] = [];
  /** Set if this demo is what made the game assisted. */
  #notice: string | undefined;
  #cancelSearch: (() => void) | undefined;

  constructor(app: App) {
    const { game } = app.session;
    super(app, game, app.words.advice.demo);
    const { knowledge } = app.advisor;
    const known = knowledge.solutionOf(game);
    if (known.verdict === 'winnable') this.#follow(known.moves, MOVE_MS);
    else {
      this.#cancelSearch = app.host.ask({ kind: 'solve', game, ms: SEARCH_MS }, (solution) => {
        knowledge.addSolution(game, solution);
        if (solution.verdict === 'winnable') this.#follow(solution.moves, MOVE_MS);
        else this.#followHint(0);
      });
    }
  }

  #follow(moves: readonly string[], delay: number): void {
    this.#line = [...moves];
    this.stepIn(delay);
  }

  #followHint(delay: number): void {
    this.#cancelSearch = this.app.host.ask({ kind: 'hint', game: this.board.game }, (hint) =>
      this.#follow(hint ? [formatMove(hint.move)] : [], delay),
    );
  }

  protected step(): void {
    const { words } = this.app;
    const next = playText(this.board.game, this.#line.shift() ?? '');
    if (!next.ok) {
      this.#end(words.advice.demoStuck);
      return;
    }
    // Watching it gives hidden cards away.
    this.#notice ??= noteHelp(this.app);
    this.show(next.value);
    if (this.#line.length > 0 || statusOf(next.value) !== 'playing') this.stepIn(pauseAfter(next.value));
    else this.#followHint(pauseAfter(next.value));
  }

  protected stop(): void {
    if (this.board.game === this.app.session.game) this.app.layers.remove(this);
    else this.#end(this.app.words.advice.demoStopped);
  }

  #end(reason: string): void {
    const { app } = this;
    const { advice, buttons } = app.words;
    const { game } = this.board;
    const isOver = statusOf(game) !== 'playing';
    const takeOver = (): void => {
      app.session.adopt(game, app.session.game.movesMade);
      app.table.flights.clear();
      say(app, advice.demoTaken);
    };
    const goOn = isOver ? button(buttons.newGame, () => newGame(app)) : button(advice.demoTakeOver, takeOver);
    const choices = [button(advice.demoBack), ...(game === app.session.game ? [] : [goOn])];
    const parts = [text([isOver ? advice.demoWon : reason, this.#notice ?? []].flat().join(' '), true)];
    this.onClose();
    showDialog(app, { title: titleOf(app, 'demo'), columns: 48, parts, buttons: choices, low: true }, this);
    app.input.guard();
  }

  onClose(): void {
    this.#cancelSearch?.();
  }
}

export function startDemo(app: App): void {
  app.advisor.cancel();
  app.layers.push(new DemoLayer(app));
}
