import { type Game, redoMove, rewind, statusOf, undoMove } from '../../../core/game';
import { Autosave, type Opening } from '../../../saves/autosave';
import { openStored } from '../../../saves/find-game';
import { givenMovesOf } from '../../../saves/origin';
import type { Session } from '../../../saves/save-file';
import type { GameStorage } from '../../../saves/store/game-storage';
import type { ChangeCause, Host } from '../host';

/** How many New Games in a row Undo takes back. */
const MOST_PREVIOUS = 50;

const withoutName = ({ id, game, seconds, assisted, origin }: Session): Session => ({
  id,
  game,
  seconds,
  assisted,
  origin,
});

/** The one owner of the game in hand, with its clock, its storing and its result. */
export class SessionManager {
  readonly #host: Host;
  readonly #storage: GameStorage;
  readonly #listeners: ((cause: ChangeCause) => void)[] = [];
  #session: Session;
  #autosave: Autosave;
  /** Set while the game on the table comes from the start cache, and neither the database nor a move has confirmed it. */
  #guess: Opening | undefined;
  /** Playing time that the session does not hold yet. Undefined while the clock waits for the player. */
  #elapsedMs: number | undefined;
  /** What Undo returns to, straight after New Game or Repeat Game. The latest is last. */
  #previous: Opening[] = [];
  /** A game that was taken over from the program, and the move number that one Undo takes it back to. */
  #adopted: { readonly game: Game; readonly from: number } | undefined;

  /** `guess` is shown at once, and is not stored until `confirm` or a move. */
  constructor(host: Host, storage: GameStorage, guess: Opening) {
    this.#host = host;
    this.#storage = storage;
    this.#session = withoutName(guess.session);
    this.#autosave = new Autosave(storage, guess);
    this.#guess = guess;
    storage.subscribe(() => this.#follow());
  }

  /** `listener` follows every change of the game in hand, whoever made it. */
  subscribe(listener: (cause: ChangeCause) => void): void {
    this.#listeners.push(listener);
  }

  get game(): Game {
    return this.#session.game;
  }

  /** The session, with its playing time up to date. */
  get current(): Session {
    const { seconds } = this.#session;
    if (this.#elapsedMs && seconds !== undefined) {
      this.#session = { ...this.#session, seconds: seconds + this.#elapsedMs / 1000 };
      this.#elapsedMs = 0;
    }
    return this.#session;
  }

  /** Which of the game's stored lines is the one in hand. */
  get tag(): string {
    return this.#autosave.tag;
  }

  /** Whether the player has a move of their own to take back. */
  get canUndo(): boolean {
    return this.game.movesMade > givenMovesOf(this.#session);
  }

  /** Whether the player has made a move, undone or not. */
  get hasMoves(): boolean {
    return this.canUndo || this.game.future !== undefined;
  }

  get hasPrevious(): boolean {
    return this.#previous.length > 0;
  }

  get isOver(): boolean {
    return statusOf(this.game) !== 'playing';
  }

  get isUnsaved(): boolean {
    return this.#storage.host.store !== undefined && this.#storage.kind === 'memory';
  }

  get isClockRunning(): boolean {
    return this.hasMoves && !this.isOver && this.#elapsedMs !== undefined;
  }

  startClock(): void {
    this.#elapsedMs ??= 0;
  }

  advanceClock(ms: number): void {
    if (this.isClockRunning) this.#elapsedMs = (this.#elapsedMs ?? 0) + ms;
  }

  /** `game` is the game in hand with one move more, and any automatic ones. */
  play(game: Game): void {
    this.#change(game, 'move');
    this.#storage.persist();
  }

  /** Takes over moves that the program has made, from move number `from` on. The game then counts as assisted. */
  adopt(game: Game, from: number): void {
    this.markAssisted();
    this.#adopted = { game, from };
    this.play(game);
  }

  undo(): void {
    const { game } = this;
    this.undoTo(this.#adopted?.game === game ? this.#adopted.from : undoMove(game).movesMade);
  }

  undoTo(movesMade: number): void {
    this.#change(rewind(this.game, Math.max(movesMade, givenMovesOf(this.#session))), 'undo');
  }

  redo(): void {
    this.#change(redoMove(this.game), 'redo');
  }

  /** Starts another game. The one in hand stays stored, and `returnToPrevious` goes back to it. */
  deal(session: Session): void {
    this.#open({ session }, 'deal', this.#withCurrent());
  }

  /** The clock goes on: knowing the cards must not make a record time. */
  repeat(): void {
    const { current } = this;
    const game = rewind(current.game, givenMovesOf(current));
    this.#open({ session: { ...current, game } }, 'repeat', this.#withCurrent());
  }

  /** Undo does not take this back, as it belongs to the loaded game's own moves. */
  load(opening: Opening): void {
    this.#open(opening, 'load', []);
  }

  /** Shows a game at once, while the database is asked whether it has a better one. `confirm` follows. */
  propose(guess: Opening, cause: 'deal' | 'load'): void {
    this.#replace(guess, cause === 'deal' ? this.#withCurrent() : []);
    this.#guess = guess;
    this.#notify(cause);
  }

  /** Puts `found` in the place of `guess`. Returns false, and does nothing, if the player has gone on meanwhile. */
  confirm(guess: Opening, found: Opening, makesLatest: boolean): boolean {
    if (this.#guess !== guess) return false;
    const isSame =
      found.tag === undefined ? found === guess : found.session.id === this.#session.id && found.tag === this.tag;
    if (!isSame) this.#replace(found, []);
    this.#guess = found;
    this.#keep(makesLatest);
    if (!isSame) this.#notify('load');
    return true;
  }

  returnToPrevious(): void {
    const previous = this.#previous.at(-1);
    if (!previous) return;
    const { session, tag } = previous;
    // Taking back Repeat Game takes back neither the time nor the solver's help since.
    const { id, seconds, assisted } = this.current;
    const repeated = session.id === id ? { session: { ...session, seconds, assisted } } : undefined;
    // Another tab may have played on in it.
    const opening = repeated ?? openStored(this.#storage, { id: session.id, tag }) ?? { session };
    this.#open(opening, 'load', this.#previous.slice(0, -1));
  }

  /** The game that was left has been deleted, so Undo must not bring it back. */
  forgetPrevious(): void {
    this.#previous = [];
  }

  markAssisted(): void {
    this.#keep();
    this.#session = { ...this.current, assisted: true };
    this.#autosave.update(this.#session);
  }

  /** No move is left that can take the game further. */
  markLost(): void {
    this.flush();
    if (this.hasMoves) this.#autosave.markLost();
  }

  /** Stores the playing time, and tries again any write that the browser has refused. */
  flush(): void {
    if (this.#guess) return;
    this.#autosave.update(this.current);
    this.#bookmark();
  }

  #notify(cause: ChangeCause): void {
    for (const listener of this.#listeners) listener(cause);
  }

  #withCurrent(): Opening[] {
    return [...this.#previous, { session: this.current, tag: this.tag }];
  }

  /** Confirms the guess, if there is one. A new game is stored now; a stored one is written again only to make it the latest. */
  #keep(makesLatest = false): void {
    const guess = this.#guess;
    this.#guess = undefined;
    if (guess && (makesLatest || guess.tag === undefined)) this.#autosave.open(this.#session);
    if (guess) this.#bookmark();
  }

  #bookmark(): void {
    this.#host.bookmark.set(`${this.#session.id} ${this.tag}`);
  }

  #change(game: Game, cause: 'move' | 'undo' | 'redo'): void {
    this.#keep();
    this.#session = { ...this.current, game };
    this.#elapsedMs = 0;
    this.#previous = [];
    this.#autosave.play(this.#session, cause === 'move');
    this.#notify(cause);
  }

  #replace(opening: Opening, previous: readonly Opening[]): void {
    if (!this.#guess) this.#autosave.leave(this.current);
    this.#session = withoutName(opening.session);
    this.#elapsedMs = undefined;
    this.#previous = previous.slice(-MOST_PREVIOUS);
    this.#autosave = new Autosave(this.#storage, opening);
  }

  #open(opening: Opening, cause: ChangeCause, previous: readonly Opening[]): void {
    this.#replace(opening, previous);
    this.#guess = opening;
    this.#keep(true);
    this.#notify(cause);
  }

  /** Takes on what another tab has done to this game. */
  #follow(): void {
    if (this.#guess && this.#guess.tag === undefined) return;
    const { tag, current } = this;
    this.#session = this.#autosave.catchUp(current) ?? current;
    if (this.tag !== tag && !this.#guess) this.#bookmark();
    if (this.game === current.game) return;
    this.#elapsedMs = undefined;
    this.#previous = [];
    this.#notify('load');
  }
}
