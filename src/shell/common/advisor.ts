import type { Game } from '../../core/game';
import { type Move, parseMove } from '../../core/moves';
import { givenMovesOf } from '../../saves/origin';
import { afterGiven, type Findings } from '../../solver/findings';
import type { Answers, Question } from '../../solver/questions';
import { showGhosts } from '../../table/ghosts';
import { runInHand } from '../../table/table';
import type { StatusLine } from '../../widgets/status-line';
import type { Command } from '../kernel/commands/commands';
import type { Feature, TableOverlay } from '../kernel/feature';
import { cardSign } from '../kernel/format';
import { statusButton } from '../kernel/layers/bars';
import { isEscape } from '../kernel/layers/layer';
import type { Services } from '../kernel/services';
import { describeMove } from '../kernel/speech';
import { Knowledge } from './knowledge';

type Needs = Pick<Services, 'host' | 'session' | 'settings' | 'feedback' | 'layers' | 'view'>;

interface Inquiry {
  readonly game: Game;
  /** What the status line says meanwhile. Undefined for a search that the player did not ask for. */
  readonly caption: string | undefined;
  readonly cancel: () => void;
  /** Set once the answer has come, while it waits for the player to be free. */
  deliver?: () => void;
}

/**
 * What Hint, the review and Demo share: the question that the solver has been asked about the game in hand, and what it
 * has proved. Each is keyed by its game value, so none can outlive its position.
 */
export class Advisor implements Feature {
  readonly knowledge = new Knowledge();
  readonly #needs: Needs;
  readonly #deadEnds = new WeakSet<Game>();
  #inquiry: Inquiry | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.session.subscribe(() => this.stop());
  }

  readonly commands: readonly Command[] = [
    {
      id: 'stop',
      run: () => this.#stopForPlayer(),
      button: () =>
        this.caption ? statusButton('stop', 'Esc', this.#needs.settings.words.status.stop, true) : undefined,
    },
  ];

  readonly overlay: TableOverlay = {
    handleInput: (input) => {
      // Esc first puts back the cards in hand.
      const stops = isEscape(input) && this.caption !== undefined && !runInHand(this.#needs.view.table);
      if (stops) this.#stopForPlayer();
      return stops;
    },
  };

  status(line: StatusLine): StatusLine {
    return { ...line, message: this.#needs.feedback.message ?? this.caption ?? line.message };
  }

  /** The solver has proved that no move helps. */
  get isStuck(): boolean {
    return this.#deadEnds.has(this.#needs.session.game);
  }

  /** Set while a search that the player has asked for is under way. */
  get caption(): string | undefined {
    return this.#liveInquiry?.caption;
  }

  get #liveInquiry(): Inquiry | undefined {
    return this.#inquiry?.game === this.#needs.session.game ? this.#inquiry : undefined;
  }

  /** What has been proved about the game in hand. */
  get known(): Findings {
    const { current } = this.#needs.session;
    return afterGiven(this.knowledge.about(current.game), givenMovesOf(current));
  }

  noteStuck(): void {
    const { game } = this.#needs.session;
    this.#deadEnds.add(game);
    this.knowledge.addSolution(game, { verdict: 'lost' });
  }

  /** Asks about the game in hand, in place of any earlier question. `reply` runs only while that is still the game. */
  ask<Kind extends keyof Answers>(
    question: Omit<Question<Kind>, 'game'>,
    caption: string | undefined,
    reply: (answer: Answers[Kind]) => void,
  ): void {
    this.stop();
    const { game } = this.#needs.session;
    const cancel = this.#needs.host.ask({ ...question, game }, (answer) => {
      inquiry.deliver = () => reply(answer);
      this.afterChange();
    });
    const inquiry: Inquiry = { game, caption, cancel };
    this.#inquiry = inquiry;
  }

  /** Gives the answer that has been waiting, if the player is now free for it. */
  afterChange(): void {
    const { layers } = this.#needs;
    const deliver = this.#liveInquiry?.deliver;
    if (!deliver || !layers.isAtTable || layers.top.isBusy) return;
    this.#inquiry = undefined;
    deliver();
  }

  stop(): void {
    this.#inquiry?.cancel();
    this.#inquiry = undefined;
  }

  #stopForPlayer(): void {
    this.stop();
    this.#needs.feedback.say(this.#needs.settings.words.advice.stopped);
  }

  /** Marks the game as assisted, unless it is over. Returns the words that say so, the first time only. */
  noteHelp(): string | undefined {
    const { session, settings } = this.#needs;
    if (session.current.assisted || session.isOver) return undefined;
    session.markAssisted();
    return settings.words.review.assisted;
  }

  pointOut(move: Move, reason = this.#needs.settings.words.advice.onTheWay): void {
    const { view, settings, feedback } = this.#needs;
    showGhosts(view.table, [{ move }]);
    feedback.say(
      `${describeMove(settings.words, view.game.position, move, (card) => cardSign(settings, card))}: ${reason}`,
    );
  }

  /** Takes the game back to where `movesMade` moves had been made, and shows `next`, a move of a known win. */
  playOnFrom(movesMade: number, next: string | undefined): void {
    const { session, feedback } = this.#needs;
    const goesBack = movesMade < session.game.movesMade;
    if (goesBack) session.undoTo(movesMade);
    const notice = goesBack || next ? this.noteHelp() : undefined;
    if (notice) feedback.postNotice(notice);
    if (next) this.pointOut(parseMove(next) as Move);
  }
}
