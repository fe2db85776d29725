import { playText, statusOf } from '../../core/game';
import { formatMove } from '../../core/moves';
import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { button, text } from '../../widgets/dialog';
import type { StatusLine } from '../../widgets/status-line';
import { noteHelp } from '../advice/help';
import type { App } from '../app';
import { announce, say } from '../feedback';
import { titleOf } from '../format';
import { presentMoves } from '../session/changes';
import { newGame } from '../session/games';
import { paintBars } from './bars';
import { Board } from './board';
import { showDialog } from './dialog';
import { endsShow, type Layer } from './layer';
import { MOVE_MS, pauseAfter } from './playback';
import { countersOf, statusButton } from './status';
import { statusNodes, tableNode } from './table-aria';

const SEARCH_MS = 4000;

/** Plays a copy of the game, along a winning line if the solver finds one and else by Hint. Any press stops it. */
class DemoLayer implements Layer {
  readonly isOpaque = true;
  readonly board: Board;
  readonly #app: App;
  /** Milliseconds until the next move. */
  #due: number | undefined;
  #line: string[] = [];
  /** Set if this demo is what made the game assisted. */
  #notice: string | undefined;
  #cancelSearch: (() => void) | undefined;

  constructor(app: App) {
    const { game } = app.session;
    this.#app = app;
    this.board = new Board(app, game);
    announce(app, app.words.advice.demo);
    const { knowledge } = app.advisor;
    const known = knowledge.about(game);
    this.#cancelSearch = app.host.ask({ kind: 'solve', game, ms: SEARCH_MS, known }, (solution) => {
      knowledge.addSolution(game, solution);
      if (solution.verdict === 'winnable') this.#follow(solution.moves, MOVE_MS);
      else this.#followHint(0);
    });
  }

  #follow(moves: readonly string[], delay: number): void {
    this.#line = [...moves];
    this.#due = delay;
  }

  #followHint(delay: number): void {
    this.#cancelSearch = this.#app.host.ask({ kind: 'hint', game: this.board.game }, (hint) =>
      this.#follow(hint ? [formatMove(hint.move)] : [], delay),
    );
  }

  #step(): void {
    const { words } = this.#app;
    const next = playText(this.board.game, this.#line.shift() ?? '');
    if (!next.ok) {
      this.#end(words.advice.demoStuck);
      return;
    }
    // Watching it gives hidden cards away.
    this.#notice ??= noteHelp(this.#app);
    presentMoves(this.#app, this.board, next.value);
    if (this.#line.length > 0 || statusOf(next.value) !== 'playing') this.#due = pauseAfter(next.value);
    else this.#followHint(pauseAfter(next.value));
  }

  #stop(): void {
    if (this.board.game === this.#app.session.game) this.#app.layers.remove(this);
    else this.#end(this.#app.words.advice.demoStopped);
  }

  #end(reason: string): void {
    const app = this.#app;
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

  handleInput(input: Input): boolean {
    if (endsShow(input)) this.#stop();
    return endsShow(input);
  }

  advance(ms: number): void {
    if (this.#due === undefined || this.#app.layers.top !== this) return;
    this.#due -= ms;
    if (this.#due > 0) return;
    this.#due = undefined;
    this.#step();
  }

  wakeIn(): number | undefined {
    if (this.board.isMoving) return 0;
    return this.#app.layers.top === this ? this.#due : undefined;
  }

  paint(surface: Surface): void {
    this.board.paint(surface);
    paintBars(this.#app, surface, this.board.game);
  }

  status(): StatusLine {
    const app = this.#app;
    const isTop = app.layers.top === this;
    return {
      buttons: isTop ? [{ ...statusButton('stop', 'Esc', app.words.status.stop, true), isMain: true }] : [],
      message: isTop ? app.words.advice.demo : undefined,
      counters: countersOf(app, this.board.game),
    };
  }

  describe(): AccessibleTree {
    return { nodes: [tableNode(this.#app.words, this.board.table), ...statusNodes(this.#app)], focus: undefined };
  }

  onClose(): void {
    this.#cancelSearch?.();
  }
}

export function startDemo(app: App): void {
  app.advisor.cancel();
  app.layers.push(new DemoLayer(app));
}
