import { playedOut } from '../../core/automatic';
import type { Game } from '../../core/game';
import type { Answers, Question } from '../../solver/questions';
import type { Host } from '../host';
import { Knowledge } from './knowledge';

interface Search {
  readonly game: Game;
  /** What the status line says meanwhile. Undefined for a search that the player did not ask for. */
  readonly caption: string | undefined;
  readonly cancel: () => void;
  /** Set once the answer has come, while it waits for the player to be free. */
  deliver?: () => void;
}

/** Owns the advice and the search under way. Each is keyed by its game value, so none can outlive its position. */
export class Advisor {
  readonly knowledge = new Knowledge();
  readonly #host: Host;
  readonly #session: { readonly game: Game };
  readonly #isPlayerFree: () => boolean;
  readonly #deadEnds = new WeakSet<Game>();
  #ending: { readonly of: Game; readonly game: Game | undefined } | undefined;
  #search: Search | undefined;

  constructor(host: Host, session: { readonly game: Game }, isPlayerFree: () => boolean) {
    this.#host = host;
    this.#session = session;
    this.#isPlayerFree = isPlayerFree;
  }

  /** The solver has proved that no move helps. */
  get isStuck(): boolean {
    return this.#deadEnds.has(this.#session.game);
  }

  /** The game played out, when nothing is left to decide. */
  get ending(): Game | undefined {
    const { game } = this.#session;
    if (this.#ending?.of !== game) this.#ending = { of: game, game: playedOut(game) };
    return this.#ending.game;
  }

  /** Set while a search that the player has asked for is under way. */
  get caption(): string | undefined {
    return this.#liveSearch?.caption;
  }

  get #liveSearch(): Search | undefined {
    return this.#search?.game === this.#session.game ? this.#search : undefined;
  }

  noteStuck(): void {
    this.#deadEnds.add(this.#session.game);
  }

  /** Asks about the game in hand, in place of any earlier question. `reply` runs only while that is still the game. */
  ask<Kind extends keyof Answers>(
    question: Omit<Question<Kind>, 'game'>,
    caption: string | undefined,
    reply: (answer: Answers[Kind]) => void,
  ): void {
    this.cancel();
    const { game } = this.#session;
    const cancel = this.#host.ask({ ...question, game }, (answer) => {
      search.deliver = () => reply(answer);
      this.deliver();
    });
    const search: Search = { game, caption, cancel };
    this.#search = search;
  }

  /** Gives the answer that has been waiting, if the player is now free for it. */
  deliver(): void {
    const deliver = this.#liveSearch?.deliver;
    if (!deliver || !this.#isPlayerFree()) return;
    this.#search = undefined;
    deliver();
  }

  cancel(): void {
    this.#search?.cancel();
    this.#search = undefined;
  }
}
