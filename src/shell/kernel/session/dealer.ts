import type { Variant } from '../../../core/public-types';
import { isListName } from '../../../deals/grades';
import { openLatest } from '../../../saves/find-game';
import { givenMovesOf } from '../../../saves/origin';
import type { Session } from '../../../saves/save-file';
import type { GameStorage } from '../../../saves/store/game-storage';
import type { Feedback } from '../feedback';
import type { Host } from '../host';
import type { Settings } from '../options/settings';
import type { DealKind, DealPicker } from './deal-picker';
import { confirmGuess, guessOf, type Lookup, type Pending } from './lookup';
import { isFromList, wantedBy } from './named-deal';
import type { SessionManager } from './session-manager';

interface Needs {
  readonly host: Host;
  readonly storage: GameStorage;
  readonly settings: Settings;
  readonly feedback: Feedback;
  readonly session: SessionManager;
  readonly pending: Pending;
  readonly picker: DealPicker;
}

/** Starts and resumes games. */
export class Dealer {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** What New Game deals. */
  get kind(): DealKind {
    return this.#needs.picker.kindFor(this.#needs.settings.options);
  }

  get #isUnderWay(): boolean {
    const { session } = this.#needs;
    return session.hasMoves && !session.isOver;
  }

  #afterDeal(wasUnderWay: boolean): void {
    const { session, feedback, settings } = this.#needs;
    // A short game has something of its own to say.
    if (wasUnderWay && !session.game.past) feedback.say(settings.words.status.gameLeft);
  }

  /** `deal` is a number, `today` or a `DealKind`. Both default to what the player has chosen. */
  deal(variant = this.#needs.settings.options.variant, deal: string = this.kind): void {
    const wasUnderWay = this.#isUnderWay;
    this.#needs.session.deal(this.#needs.picker.start(variant, deal));
    this.#afterDeal(wasUnderWay);
  }

  /** Of the kind that the player has chosen, unless that may be lost from the start. */
  dealWinnable(variant: Variant): void {
    this.deal(variant, this.kind === 'random' ? 'winnable' : this.kind);
  }

  repeat(): void {
    const { session, feedback, settings } = this.#needs;
    if (!session.canUndo) return;
    session.repeat();
    feedback.say(settings.words.status.repeated);
  }

  /** Adds the deal's grade or its day. */
  labelled(session: Session): Session {
    return this.#needs.picker.labelled(session);
  }

  /** Resumes the game of that name, if there is one, and deals it if not. */
  openNamed(variant: Variant | undefined, deal: string | undefined): void {
    const { host, storage, settings, session, picker } = this.#needs;
    const { game, origin } = session.current;
    const isHere = (named: Variant): boolean =>
      named === game.rules.variant &&
      (isListName(deal)
        ? isFromList(origin, deal) && !session.isOver
        : deal === undefined || wantedBy(host, named, deal).deal === game.deal);
    if (isHere(variant ?? game.rules.variant)) return;
    const named = variant ?? settings.options.variant;
    const wanted = deal === undefined ? { variant: named } : wantedBy(host, named, deal);
    const find = () => openLatest(storage, wanted);
    const create = () => ({ session: picker.start(named, wanted.deal ?? deal ?? this.kind) });
    const wasUnderWay = this.#isUnderWay;
    this.open({ wanted, ids: [], find, create }, (isStored) => isStored || this.#afterDeal(wasUnderWay));
  }

  /** Puts the game on the table before it returns, as a page's script expects. `done` is as for `confirmGuess`. */
  open(lookup: Lookup, done: (isStored: boolean) => void): void {
    const guess = guessOf(lookup);
    const isFresh = guess.tag === undefined && guess.session.game.movesMade === givenMovesOf(guess.session);
    this.#needs.session.propose(guess, isFresh ? 'deal' : 'load');
    confirmGuess(this.#needs, lookup, guess, true, done);
  }
}
