import { type Game, playMove, redoMove, rewind, statusOf, stepsMade, undoMove } from '../../../core/game';
import { Autosave, type Opening } from '../../../saves/autosave';
import { claimSeat, openStored } from '../../../saves/choose-game';
import { givenMovesOf } from '../../../saves/origin';
import { type Line, readRecord } from '../../../saves/records/game-record';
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

  /** `guess` is shown at once, and is not stored until `confirm` or a move. */
  constructor(host: Host, storage: GameStorage, guess: Opening) {
    this.#host = host;
    this.#storage = storage;
    this.#session = withoutName(guess.session);
    this.#autosave = new Autosave(storage, guess, host.memory.seat);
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
    return this.#previous.some((opening) => !this.#isGone(opening));
  }

  /** The game in hand, for `returnTo`. */
  get place(): Opening {
    return { session: this.current, tag: this.tag };
  }

  /** The player has deleted the game in hand, by way of another tab or an import. */
  get isDeleted(): boolean {
    return this.#autosave.isDeleted;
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
  }

  /**
   * Takes over the moves that the program has made in `game` after move number `from`. One Undo takes them all back, and
   * the player's own moves from there on stay under Games. The game then counts as assisted.
   */
  adopt(game: Game, from: number): void {
    let adopted = rewind(this.game, from);
    for (const { move } of stepsMade(game).slice(from)) {
      const next = playMove(adopted, move, adopted.movesMade > from);
      if (next.ok) adopted = next.value;
    }
    this.markAssisted();
    this.#change(adopted, adopted.movesMade > from ? 'move' : 'undo', true);
  }

  undo(): void {
    this.undoTo(undoMove(this.game).movesMade);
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

  /** The place that it leaves stays under Games. The clock goes on: knowing the cards must not make a record time. */
  repeat(): void {
    this.#change(rewind(this.game, givenMovesOf(this.#session)), 'repeat', true, this.#withCurrent());
  }

  /** Undo does not take this back, as it belongs to the loaded game's own moves. */
  load(opening: Opening): void {
    this.#open(opening, 'load', []);
  }

  /** Shows a game at once, while the database is asked whether it has a better one. `confirm` follows. */
  propose(guess: Opening, cause: 'deal' | 'load'): void {
    const isInHand = this.#isInHand(guess);
    if (!isInHand) this.#replace(guess, cause === 'deal' ? this.#withCurrent() : []);
    this.#guess = guess;
    if (!isInHand) this.#notify(cause);
  }

  /** Puts what `find` gives in the place of `guess`. Returns false, and does nothing, if the player has gone on meanwhile. */
  confirm(guess: Opening, find: () => Opening, makesLatest: boolean): boolean {
    if (this.#guess !== guess) return false;
    const found = find();
    const isSame = found === guess || this.#isInHand(found);
    if (!isSame) this.#replace(found, []);
    this.#guess = found;
    this.#keep(makesLatest);
    if (!isSame) this.#notify('load');
    return true;
  }

  returnToPrevious(): void {
    const kept = this.#previous.filter((opening) => !this.#isGone(opening));
    const previous = kept.pop();
    if (!previous) return;
    // Taking back Repeat Game takes back neither the time nor the solver's help since.
    if (previous.session.id === this.#session.id) this.#change(previous.session.game, 'load', false, kept);
    else this.returnTo(previous, kept);
  }

  /** Goes back to an earlier `place`, as it is stored now, unless the player has deleted it. */
  returnTo(place: Opening, previous: readonly Opening[] = []): void {
    if (this.#isGone(place)) return;
    const { session, tag } = place;
    this.#open(openStored(this.#storage, { id: session.id, tag }) ?? { session }, 'load', previous);
  }

  markAssisted(): void {
    this.#keep();
    this.#session = { ...this.current, assisted: true };
    this.#autosave.update(this.#session);
  }

  /** Returns a function that marks the present position as a dead end, even once the player has left the game. */
  lossMarker(): () => void {
    this.flush();
    return this.#autosave.lossMarker();
  }

  /** No move is left that can take the game further. */
  markLost(): void {
    this.lossMarker()();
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
    return [...this.#previous, this.place];
  }

  #isInHand({ session, tag }: Opening): boolean {
    return session.id === this.#session.id && tag === this.tag;
  }

  /** Whether the player has deleted the line that stood there, which Repeat Game may have set aside under another tag. */
  #isGone({ session: { id, game }, tag }: Opening): boolean {
    const record = readRecord(this.#storage, id);
    if (!record.ok || record.value.gone.every(({ deleted }) => deleted === undefined)) return false;
    const standsThere = (line: Line): boolean =>
      line.made === game.movesMade || (line.tag === tag && id !== this.#session.id);
    return !record.value.lines.some(standsThere);
  }

  /** Confirms the guess, if there is one. A new game is stored now; a stored one is written again only to make it the latest. */
  #keep(makesLatest = false, leaves?: string): void {
    const guess = this.#guess;
    this.#guess = undefined;
    if (guess && (makesLatest || guess.tag === undefined)) this.#autosave.open(this.#session, leaves);
    if (!guess) return;
    this.#bookmark();
    claimSeat(this.#storage, this.#host.memory.seat, this.#session.id);
  }

  #bookmark(): void {
    this.#host.memory.remember({ id: this.#session.id, tag: this.tag });
  }

  #change(game: Game, cause: ChangeCause, isJump = false, previous: readonly Opening[] = []): void {
    this.#keep();
    const { tag } = this;
    this.#session = { ...this.current, game };
    this.#elapsedMs = cause === 'repeat' || cause === 'load' ? undefined : 0;
    this.#previous = previous.slice(-MOST_PREVIOUS);
    this.#autosave.play(this.#session, { isMove: cause === 'move', isJump });
    if (this.tag !== tag) this.#bookmark();
    this.#notify(cause);
  }

  #replace(opening: Opening, previous: readonly Opening[]): void {
    if (!this.#guess) this.#autosave.leave(this.current);
    this.#session = withoutName(opening.session);
    this.#elapsedMs = undefined;
    this.#previous = previous.slice(-MOST_PREVIOUS);
    this.#autosave = new Autosave(this.#storage, opening, this.#host.memory.seat);
  }

  #open(opening: Opening, cause: ChangeCause, previous: readonly Opening[]): void {
    const leaves = opening.tag === undefined ? this.tag : undefined;
    this.#replace(opening, previous);
    this.#guess = opening;
    this.#keep(true, leaves);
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
