import { type Game, rewind, stepForward } from '../../../core/game';
import { clamp } from '../../../gfx/geometry';
import type { App } from '../../app';
import { presentMoves } from '../../session/changes';
import type { Board } from '../board';
import { pauseAfter } from '../playback';

/** A place in one line of play, shown on a board. It steps, seeks and plays. */
export class Cursor {
  readonly #app: App;
  readonly #board: Board;
  readonly #onMove: () => void;
  #first = 0;
  #last = 0;
  /** Milliseconds until the next step, while it plays. */
  #due: number | undefined;

  constructor(app: App, board: Board, onMove: () => void) {
    this.#app = app;
    this.#board = board;
    this.#onMove = onMove;
  }

  get range(): { readonly first: number; readonly last: number; readonly at: number } {
    return { first: this.#first, last: this.#last, at: this.#board.game.movesMade };
  }

  get due(): number | undefined {
    return this.#due;
  }

  /** Takes the moves that `game` has made as its line, and stands after `at` of them. */
  load(game: Game, first: number, at: number): void {
    [this.#first, this.#last, this.#due] = [first, game.movesMade, undefined];
    this.#board.jumpTo(rewind(game, at));
  }

  seek(movesMade: number): void {
    this.#due = undefined;
    this.#goTo(clamp(movesMade, this.#first, this.#last));
  }

  /** At the end of the line it starts over. */
  play(): void {
    if (this.range.at === this.#last) this.#goTo(this.#first);
    this.#due = pauseAfter(this.#board.game);
  }

  pause(): void {
    this.#due = undefined;
  }

  advance(ms: number): void {
    if (this.#due === undefined) return;
    this.#due -= ms;
    if (this.#due > 0) return;
    const next = stepForward(this.#board.game);
    this.#due = next.movesMade < this.#last ? pauseAfter(next) : undefined;
    this.#goTo(next.movesMade);
  }

  #goTo(movesMade: number): void {
    const from = this.#board.game;
    if (movesMade === from.movesMade) return;
    let game = rewind(from, movesMade);
    while (game.movesMade < movesMade) game = stepForward(game);
    if (Math.abs(movesMade - from.movesMade) === 1) presentMoves(this.#app, this.#board, game);
    else this.#board.jumpTo(game);
    this.#onMove();
  }
}
