import { statusOf } from '../../../core/game';
import type { Variant } from '../../../core/public-types';
import { matchesName, type Wish } from '../../../saves/choose-game';
import { givenMovesOf } from '../../../saves/origin';
import type { Save, Session } from '../../../saves/save-file';
import type { GameStorage } from '../../../saves/store/game-storage';
import type { Feedback } from '../feedback';
import type { Host } from '../host';
import type { Settings } from '../options/settings';
import type { DealKind, DealPicker } from './deal-picker';
import { confirmGuess, guessOf, type Lookup } from './lookup';
import type { Pending } from './pending';
import { newId } from './player-storage';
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

function isNamedBy(name: Pick<Wish, 'variant' | 'deal' | 'kind'>, { game, origin }: Session): boolean {
  const facts = { variant: game.rules.variant, deal: game.deal, origin };
  return matchesName(facts, name) && (!name.kind || statusOf(game) === 'playing');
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
    return session.hasMoves && !session.isOver && !session.isDeleted;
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
    const { host, settings, session, picker } = this.#needs;
    const named = variant ?? settings.options.variant;
    const meaning = (of: Variant) => (deal === undefined ? { variant: of } : picker.meaningOf(of, deal));
    // A page that names the game in hand again changes nothing, even if that game is over.
    if (isNamedBy(meaning(variant ?? session.game.rules.variant), session.current)) return;
    const wish = { seat: host.memory.seat, ...meaning(named) };
    const wasUnderWay = this.#isUnderWay;
    const create = (): Session => picker.start(named, deal ?? this.kind);
    this.#open({ wish: () => wish, create }, (isStored) => isStored || this.#afterDeal(wasUnderWay));
  }

  /** Opens the game that a new visit would. */
  openLatest(): void {
    const { host, settings, picker } = this.#needs;
    const wish = (): Wish => ({ seat: host.memory.seat, others: host.memory.others() });
    this.#open({ wish, create: () => picker.start(settings.options.variant, this.kind) }, () => {});
  }

  /** Resumes the player's own go at the link's game, if there is one. `done` is told whether there was. */
  openLink(link: Save, done: (isOwn: boolean) => void): void {
    const { host } = this.#needs;
    const isDeal = link.game.movesMade === givenMovesOf(link);
    const wish = { seat: host.memory.seat, link };
    this.#open({ wish: () => wish, create: () => (isDeal ? { ...link, id: newId(host) } : link) }, done);
  }

  /** Puts the game on the table before it returns, as a page's script expects. */
  #open(lookup: Lookup, done: (isStored: boolean) => void): void {
    const guess = guessOf(this.#needs.storage, lookup);
    const isFresh = guess.tag === undefined && guess.session.game.movesMade === givenMovesOf(guess.session);
    this.#needs.session.propose(guess, isFresh ? 'deal' : 'load');
    confirmGuess(this.#needs, lookup, guess, true, done);
  }
}
