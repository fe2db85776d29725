import { type Game, redoMove, rewind, statusOf, undoMove } from '../../core/game';
import { Autosave, type Opening } from '../../saves/autosave';
import { readResult, recordResult } from '../../saves/results';
import type { Session } from '../../saves/save-file';
import type { ShelfMark } from '../../saves/shelf';
import type { Vault } from '../../saves/vault';
import type { ChangeCause, Host } from '../host';
import { newId } from './new-session';
import { entryOf } from './stored-games';

/** How many New Games in a row Undo takes back. */
const MOST_PREVIOUS = 50;

/** The one owner of the game in hand, with its clock, its storing and its result. */
export class SessionManager {
  readonly #host: Host;
  readonly #storage: Vault;
  readonly #onChange: (cause: ChangeCause) => void;
  #session: Session;
  #autosave: Autosave;
  /** Playing time that the session does not hold yet. Undefined while the clock waits for the player. */
  #elapsedMs: number | undefined;
  /** What Undo returns to, straight after New Game or Repeat Game. The latest is last. */
  #previous: Session[] = [];
  /** A game with several moves that were made for the player, and where one Undo takes it. */
  #adopted: { readonly game: Game; readonly from: number } | undefined;

  constructor(host: Host, storage: Vault, opening: Opening, onChange: (cause: ChangeCause) => void) {
    this.#host = host;
    this.#storage = storage;
    this.#onChange = onChange;
    this.#session = opening.session;
    this.#autosave = this.#autosaveFor(opening);
    if (!opening.entry) this.#autosave.keep(opening.session);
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

  get hasPrevious(): boolean {
    return this.#previous.length > 0;
  }

  get isUnsaved(): boolean {
    return this.#host.store !== undefined && this.#autosave.isBehind;
  }

  /** Whether a stored game is this very one. */
  holds(entry: ShelfMark): boolean {
    return this.#autosave.holds(entry);
  }

  startClock(): void {
    this.#elapsedMs ??= 0;
  }

  advanceClock(ms: number): void {
    const { game } = this;
    const isUnderWay = (game.past ?? game.future) !== undefined && statusOf(game) === 'playing';
    if (isUnderWay && this.#elapsedMs !== undefined) this.#elapsedMs += ms;
  }

  /** `game` is the game in hand with one move more, and any automatic ones. */
  play(game: Game): void {
    this.#change(game, 'move');
    this.#recordResult();
  }

  /** `game` is the game in hand, played on or taken back by the program and then played on. It counts as assisted. */
  adopt(game: Game, from: number): void {
    this.markAssisted();
    this.#adopted = { game, from };
    this.play(game);
  }

  undo(): void {
    const { game } = this;
    this.#change(this.#adopted?.game === game ? rewind(game, this.#adopted.from) : undoMove(game), 'undo');
  }

  undoTo(movesMade: number): void {
    this.#change(rewind(this.game, movesMade), 'undo');
  }

  redo(): void {
    this.#change(redoMove(this.game), 'redo');
  }

  /** Starts another game. The one in hand stays stored, and `returnToPrevious` goes back to it. */
  deal(session: Session): void {
    this.#open({ session }, 'deal', [...this.#previous, this.current]);
  }

  /** The clock goes on: knowing the cards must not make a record time. */
  repeat(): void {
    const { current } = this;
    this.#open({ session: { ...current, game: rewind(current.game, 0) } }, 'repeat', [...this.#previous, current]);
  }

  /** Undo does not take this back, as it belongs to the loaded game's own moves. */
  load(opening: Opening): void {
    const { id, game, seconds, assisted } = opening.session;
    this.#open({ ...opening, session: { id, game, seconds, assisted } }, 'load', []);
  }

  returnToPrevious(): void {
    const previous = this.#previous.at(-1);
    if (!previous) return;
    // Taking back Repeat Game takes back neither the time nor the solver's help since.
    const { seconds, assisted } = previous.id === this.#session.id ? this.current : previous;
    const opening = { session: { ...previous, seconds, assisted }, entry: entryOf(this.#storage, previous) };
    const untouched = this.#autosave;
    this.#open(opening, 'load', this.#previous.slice(0, -1));
    untouched.discard();
  }

  markAssisted(): void {
    this.#session = { ...this.current, assisted: true };
    this.#autosave.keep(this.#session, true);
    // The result remembers it, should an earlier save of this game be loaded.
    if (readResult(this.#storage, this.#session.id)) this.#recordResult();
  }

  /** Stores the playing time, and the game again if another tab has taken it over. */
  flush(): void {
    this.#autosave.flush(this.current);
  }

  #autosaveFor(opening: Opening): Autosave {
    const host = this.#host;
    return new Autosave(
      this.#storage,
      { now: host.now, newId: () => newId(host), bookmark: host.bookmark.set },
      opening,
    );
  }

  #change(game: Game, cause: 'move' | 'undo' | 'redo'): void {
    this.#session = { ...this.current, game };
    this.#elapsedMs = 0;
    this.#previous = [];
    this.#onChange(cause);
    this.#autosave.keep(this.#session, cause !== 'move');
  }

  #open(opening: Opening, cause: ChangeCause, previous: readonly Session[]): void {
    this.#autosave.leave(this.current);
    this.#session = opening.session;
    this.#elapsedMs = undefined;
    this.#previous = previous.slice(-MOST_PREVIOUS);
    this.#autosave = this.#autosaveFor(opening);
    this.#onChange(cause);
    this.#autosave.keep(this.#session);
  }

  #recordResult(): void {
    const { id, game, seconds, assisted } = this.current;
    const facts = { variant: game.rules.variant, deal: game.deal, status: statusOf(game), moves: game.movesMade };
    recordResult(this.#storage, { id, ...facts, date: this.#host.now(), seconds, assisted });
  }
}
