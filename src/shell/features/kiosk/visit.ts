import { type Game, statusOf } from '../../../core/game';
import type { Language } from '../../../words/languages';
import type { ChangeCause, VisitSummary } from '../../kernel/host';

/** Counts what one visitor does. */
export class Visit {
  #span: { readonly first: number; last: number } | undefined;
  #moves = 0;
  /** How many moves the game in hand had after its last change. */
  #movesBefore = 0;
  readonly #played = new Set<string>();
  readonly #won = new Set<string>();

  noteActivity(time: number): void {
    this.#span ??= { first: time, last: time };
    this.#span.last = time;
  }

  /** A game counts once it has a move, and a win once, however often its last move is taken back. */
  noteChange(cause: ChangeCause, game: Game, time: number): void {
    const name = `${game.rules.variant}.${game.deal}`;
    if (cause === 'move') {
      this.noteActivity(time);
      this.#moves += game.movesMade - this.#movesBefore;
      this.#played.add(name);
      if (statusOf(game) === 'won') this.#won.add(name);
    }
    this.#movesBefore = game.movesMade;
  }

  forgetUnlessPlayed(): void {
    if (this.#moves === 0) this.#span = undefined;
  }

  /** Undefined if nobody has pressed anything. The wait for the reset is no part of the time. */
  summary(lang: Language): VisitSummary | undefined {
    if (!this.#span) return undefined;
    const seconds = Math.round((this.#span.last - this.#span.first) / 1000);
    return { seconds, moves: this.#moves, games: this.#played.size, wins: this.#won.size, lang };
  }
}
