import { type Game, playText, rewind, stepForward } from '../../../core/game';
import { clamp } from '../../../gfx/geometry';
import type { TableView } from '../table/view';

/** How a line plays by itself. */
export interface Manner {
  /** How long a position stays in view before the next, in milliseconds. */
  readonly pause: (game: Game) => number;
  /** No sound and no speech. */
  readonly isSilent?: boolean;
}

/** A pace at which a player can follow the moves. */
export const WATCHING: Manner = { pause: (game) => (game.past?.step.move.kind === 'draw' ? 300 : 520) };

/** The game after these moves, up to the first that the rules refuse. */
export function playedOn(from: Game, line: readonly string[]): Game {
  let game = from;
  for (const move of line) {
    const next = playText(game, move);
    if (!next.ok) break;
    game = next.value;
  }
  return game;
}

/** A place in one line of play, shown on a table of its own. It steps, seeks and plays. */
export class Playback {
  readonly #view: TableView;
  readonly #manner: Manner;
  readonly #onMove: (() => void) | undefined;
  /** The position in view. Redo has the rest of the line. */
  #game: Game;
  #first: number;
  #last: number;
  #due: number | undefined;
  #onEnd: (() => void) | undefined;

  constructor(view: TableView, manner: Manner, onMove?: () => void) {
    this.#view = view;
    this.#manner = manner;
    this.#onMove = onMove;
    this.#game = view.game;
    this.#first = view.game.movesMade;
    this.#last = view.game.movesMade;
  }

  /** Counted in moves made. */
  get range(): { readonly first: number; readonly last: number; readonly at: number } {
    return { first: this.#first, last: this.#last, at: this.#game.movesMade };
  }

  /** Milliseconds until the next step, while it plays. */
  get due(): number | undefined {
    return this.#due;
  }

  /** Takes the moves that `game` has made as its line, and stands after `at` of them. */
  load(game: Game, first: number, at: number): void {
    [this.#first, this.#last, this.#due] = [first, game.movesMade, undefined];
    this.#game = rewind(game, at);
    this.#view.jumpTo(this.#game);
  }

  /** Plays these moves on from the position in view, the first after `delay`. `onEnd` comes one pause after the last. */
  follow(moves: readonly string[], delay: number, onEnd: () => void): void {
    const end = playedOn(this.#game, moves);
    this.#game = rewind(end, this.#game.movesMade);
    [this.#last, this.#due, this.#onEnd] = [end.movesMade, delay, onEnd];
  }

  seek(movesMade: number): void {
    this.pause();
    this.#goTo(clamp(movesMade, this.#first, this.#last));
  }

  /** At the end of the line it starts over. */
  play(): void {
    if (this.#game.movesMade === this.#last) this.#goTo(this.#first);
    this.#due = this.#manner.pause(this.#game);
  }

  pause(): void {
    this.#due = undefined;
  }

  advance(ms: number): void {
    if (this.#due === undefined) return;
    this.#due -= ms;
    if (this.#due > 0) return;
    this.pause();
    if (this.#game.movesMade === this.#last) {
      this.#onEnd?.();
      return;
    }
    const next = stepForward(this.#game);
    if (next.movesMade < this.#last || this.#onEnd) this.#due = this.#manner.pause(next);
    this.#goTo(next.movesMade);
  }

  #goTo(movesMade: number): void {
    const steps = Math.abs(movesMade - this.#game.movesMade);
    if (steps === 0) return;
    let game = rewind(this.#game, movesMade);
    while (game.movesMade < movesMade) game = stepForward(game);
    this.#game = game;
    if (steps > 1) this.#view.jumpTo(game);
    else if (this.#manner.isSilent) this.#view.animateTo(game);
    else this.#view.present(game);
    this.#onMove?.();
  }
}
