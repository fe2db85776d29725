import { type Game, rewind, statusOf } from '../../../core/game';
import type { BetterMove } from '../../../solver/better-move';
import type { Blame } from '../../../solver/blame';
import { afterGiven, type Findings } from '../../../solver/findings';
import type { Knowledge } from '../../common/knowledge';
import type { Host } from '../../kernel/host';

const SEARCH_MS = 15_000;

/** The search behind a review, and what it has found about one game. */
export class Analysis {
  readonly game: Game;
  /** How many moves were made for the player, in a short game. */
  readonly given: number;
  #cancel: () => void;
  #findings: Findings;
  #better: BetterMove | undefined;
  #blame: Blame | undefined;
  #done = 0;

  constructor(host: Host, knowledge: Knowledge, game: Game, given: number, onNews: () => void) {
    this.game = game;
    this.given = given;
    this.#findings = afterGiven(knowledge.about(game), given);
    const note: Parameters<typeof host.ask<'review'>>[1] = ({ done, better, ...findings }) => {
      knowledge.add(game, findings);
      this.#findings = afterGiven(knowledge.about(game), given);
      this.#better = better;
      this.#done = done;
      onNews();
      if (!better) return;
      const instead = better.line.slice(0, better.preparation + 1);
      this.#cancel = host.ask({ kind: 'blame', game: rewind(game, findings.winnableThrough + 1), instead }, (blame) => {
        this.#blame = blame;
        onNews();
      });
    };
    // The search is not over until its answer has come, however close it is.
    const noteProgress: typeof note = (review) => note({ ...review, done: Math.min(review.done, 0.99) });
    this.#cancel = host.ask({ kind: 'review', game, ms: SEARCH_MS, known: this.#findings, given }, note, noteProgress);
  }

  cancel(): void {
    this.#cancel();
  }

  get findings(): Findings {
    return this.#findings;
  }

  /** From 0 to 1. */
  get done(): number {
    return this.#done;
  }

  get isSearching(): boolean {
    return this.#done < 1;
  }

  /** Set once the losing move is proved. */
  get better(): BetterMove | undefined {
    return this.#better;
  }

  /** Set soon after `better`. */
  get blame(): Blame | undefined {
    return this.#blame;
  }

  /** The last position known to be winnable, if the game went on from there to one that is not. */
  get turningPoint(): number | undefined {
    const { winnableThrough } = this.#findings;
    const wentOn = winnableThrough >= 0 && winnableThrough < this.game.movesMade && statusOf(this.game) !== 'won';
    return wentOn ? winnableThrough : undefined;
  }

  /** Whether the move after the turning point is proved to lose. */
  get isProved(): boolean {
    return this.turningPoint !== undefined && this.#findings.lostFrom === this.turningPoint + 1;
  }
}
