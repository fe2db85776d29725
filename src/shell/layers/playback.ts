import type { Game } from '../../core/game';
import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import type { StatusLine } from '../../widgets/status-line';
import type { App } from '../app';
import { announce } from '../feedback';
import { presentMoves } from '../session/changes';
import { paintBars } from './bars';
import { Board } from './board';
import { endsShow, type Layer } from './layer';
import { countersOf, statusButton } from './status';
import { statusNodes, tableNode } from './table-aria';

export const MOVE_MS = 520;
const DRAW_MS = 300;

/** How long a move that plays by itself stays in view before the next. */
export const pauseAfter = (game: Game): number => (game.past?.step.move.kind === 'draw' ? DRAW_MS : MOVE_MS);

/** A game that plays by itself, on a board of its own, at a speed one can follow. Any press stops it. */
export abstract class PlaybackLayer implements Layer {
  readonly isOpaque = true;
  readonly board: Board;
  protected readonly app: App;
  readonly #caption: string;
  /** Milliseconds until the next `step`. */
  #due: number | undefined;

  constructor(app: App, game: Game, caption: string) {
    this.app = app;
    this.board = new Board(app, game);
    this.#caption = caption;
    announce(app, caption);
  }

  protected abstract step(): void;

  protected abstract stop(): void;

  protected stepIn(ms: number | undefined): void {
    this.#due = ms;
  }

  protected show(game: Game): void {
    presentMoves(this.app, this.board, game);
  }

  handleInput(input: Input): boolean {
    if (endsShow(input)) this.stop();
    return endsShow(input);
  }

  advance(ms: number): void {
    if (this.#due === undefined || this.app.layers.top !== this) return;
    this.#due -= ms;
    if (this.#due > 0) return;
    this.#due = undefined;
    this.step();
  }

  wakeIn(): number | undefined {
    if (this.board.isMoving) return 0;
    return this.app.layers.top === this ? this.#due : undefined;
  }

  paint(surface: Surface): void {
    const { app, board } = this;
    board.paint(surface);
    paintBars(app, surface, board.game);
  }

  status(): StatusLine {
    const { app } = this;
    const isTop = app.layers.top === this;
    return {
      buttons: isTop ? [{ ...statusButton('stop', 'Esc', app.words.status.stop, true), isMain: true }] : [],
      message: isTop ? this.#caption : undefined,
      counters: countersOf(app, this.board.game),
    };
  }

  describe(): AccessibleTree {
    return { nodes: [tableNode(this.app.words, this.board.table), ...statusNodes(this.app)], focus: undefined };
  }
}
