import { type Game, statusOf } from '../../../core/game';
import type { Findings } from '../../../solver/findings';
import type { BetterMove } from '../../../solver/review';
import type { Knowledge } from '../../common/knowledge';
import type { Host } from '../../kernel/host';

const SEARCH_MS = 15_000;

/** The search behind a review, and what it has found about one game. */
export class Analysis {
  readonly game: Game;
  readonly cancel: () => void;
  #findings: Findings;
  #better: BetterMove | undefined;
  #done = 0;

  constructor(host: Host, knowledge: Knowledge, game: Game, onNews: () => void) {
    this.game = game;
    this.#findings = knowledge.about(game);
    const note: Parameters<typeof host.ask<'review'>>[1] = ({ done, better, ...findings }) => {
      knowledge.add(game, findings);
      this.#findings = knowledge.about(game);
      this.#better = better;
      this.#done = done;
      onNews();
    };
    // The search is not over until its answer has come, however close it is.
    const noteProgress: typeof note = (review) => note({ ...review, done: Math.min(review.done, 0.99) });
    this.cancel = host.ask({ kind: 'review', game, ms: SEARCH_MS, known: this.#findings }, note, noteProgress);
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
