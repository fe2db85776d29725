import { localDay } from '../deals/days';
import { givenMovesOf } from './origin';
import type { Change } from './records/changes';
import type { OpenChange } from './records/game-changes';
import {
  holdsMoves,
  isDeleted,
  type Line,
  lineOf,
  longerTime,
  readLines,
  readRecord,
  replayLine,
} from './records/game-record';
import { type Chunks, isSameLog, type MoveLog, MoveLogger, startsWith } from './records/move-log';
import type { Session } from './save-file';
import { isWonUnturned, scoreOf, standingOf } from './standing';
import type { GameStorage } from './store/game-storage';
import { movesPrefix } from './store/keys';

/** A game and, if it is a stored one, the tag of its line. */
export interface Opening {
  readonly session: Session;
  readonly tag?: string | undefined;
}

/** How the game has changed. A `jump` keeps the place that it leaves as a line of its own. */
export interface Progress {
  readonly isMove: boolean;
  readonly isJump?: boolean;
}

/** Keeps one game and its stored line the same, whichever of them changes. */
export class Autosave {
  readonly #storage: GameStorage;
  readonly #id: string;
  readonly #seat: string;
  #tag: string;
  /** The tag to take if this tab and another make different moves, or the line came by an import. */
  #fork: string;
  #logger: MoveLogger;
  #log: MoveLog;
  /** As it was last written or read. */
  #session: Session;
  #hasLeft = false;
  /** The stored line's moves have been asked for. Every answer wakes `catchUp`, so it must not ask each time. */
  #isLoading = false;

  constructor(storage: GameStorage, { session, tag }: Opening, seat: string) {
    this.#storage = storage;
    this.#id = session.id;
    this.#seat = seat;
    this.#tag = tag ?? storage.host.newId();
    this.#fork = storage.host.newId();
    this.#logger = new MoveLogger(session.game);
    this.#log = this.#logger.log;
    this.#session = session;
  }

  get tag(): string {
    return this.#tag;
  }

  /** The player has deleted the line, here or in another tab. */
  get isDeleted(): boolean {
    const record = readRecord(this.#storage, this.#id);
    return record.ok && [this.#tag, this.#fork].some((tag) => isDeleted(record.value, tag));
  }

  /** Stores the game as the one that was played last. `leaves` is the tag of the line that was on the table. */
  open(session: Session, leaves?: string): void {
    this.#session = session;
    this.#write({ kind: 'open', ...this.#facts(), leaves });
  }

  play(session: Session, { isMove, isJump }: Progress): void {
    const base = this.#log;
    const { status, moves, isEarly } = standingOf(session.game);
    const early = isEarly ? { status, moves: moves - givenMovesOf(session) } : undefined;
    const feats = {
      score: scoreOf(session.game) || undefined,
      unturned: isWonUnturned(session.game) || undefined,
      wonOn: status === 'won' && session.origin?.day ? localDay(this.#storage.host.now()) : undefined,
    };
    this.#session = session;
    this.#logger.follow(session.game);
    this.#log = this.#logger.log;
    this.#write({ kind: 'play', ...this.#facts(), base, isMove, keeps: isJump, early, feats });
  }

  #facts(): Omit<OpenChange, 'kind'> {
    return { id: this.#id, line: this.#line(), chunks: this.#newChunks(), fork: this.#fork, seat: this.#seat };
  }

  #write(change: Change): void {
    this.#storage.write([change], () => {
      // The chunks that the change builds on may have gone in that instant.
      const isMissing = !this.#hasLeft && !this.isDeleted && this.#storedLine() === undefined;
      if (isMissing) this.#storage.write([{ kind: 'open', ...this.#facts() }]);
    });
    this.#takeTag(this.#storedLine());
  }

  #takeTag(line: Line | undefined): void {
    if (line?.tag === this.#fork) this.#fork = this.#storage.host.newId();
    this.#tag = line?.tag ?? this.#tag;
  }

  /** Stores the playing time and the mark of help. */
  update(session: Session): void {
    const isSame = session.seconds === this.#session.seconds && session.assisted === this.#session.assisted;
    this.#session = session;
    const { tag, seconds, assisted } = this.#line();
    if (isSame) this.#storage.retry();
    else this.#storage.write([{ kind: 'time', id: this.#id, tag, seconds, assisted }]);
  }

  /** Returns a function that marks the present position as a dead end, even once the player has left the game. */
  lossMarker(): () => void {
    const line = this.#line();
    return () => this.#storage.write([{ kind: 'lost', id: this.#id, line }]);
  }

  /** The player has turned to another game. A deal that was only looked at is not kept. */
  leave(session: Session): void {
    this.update(session);
    this.#hasLeft = true;
    if (!holdsMoves(this.#line())) this.#storage.write([{ kind: 'delete', id: this.#id, logs: [this.#log] }]);
  }

  /** Returns the game as it is stored now: `session` itself if that is the same, undefined if it is not stored. */
  catchUp(session: Session): Session | undefined {
    const line = this.#storedLine();
    if (!line) return undefined;
    this.#takeTag(line);
    const seconds = longerTime(session.seconds, line.seconds);
    const assisted = session.assisted || line.assisted;
    const isSame = isSameLog(line.log, this.#log) && line.made === session.game.movesMade;
    const game = isSame ? session.game : (this.#replay(line) ?? session.game);
    if (game === session.game && seconds === session.seconds && assisted === session.assisted) return session;
    this.#session = { ...session, game, seconds, assisted };
    return this.#session;
  }

  #replay(line: Line): Session['game'] | undefined {
    const save = replayLine(this.#storage, this.#id, line);
    if (!save.ok) {
      if (!this.#isLoading) this.#storage.tryToLoad([movesPrefix(this.#id)], () => {});
      this.#isLoading = true;
      return undefined;
    }
    this.#isLoading = false;
    this.#logger = new MoveLogger(save.value.game);
    this.#log = this.#logger.log;
    return save.value.game;
  }

  /** The line with this tab's tag, or the one that has taken it in. */
  #storedLine(): Line | undefined {
    const read = readLines(this.#storage, this.#id);
    const lines = read.ok ? read.value : [];
    const tagged = lines.find(({ tag }) => tag === this.#fork) ?? lines.find(({ tag }) => tag === this.#tag);
    return (
      tagged ??
      (this.isDeleted ? undefined : lines.find((line) => startsWith(this.#storage, this.#id, line.log, this.#log)))
    );
  }

  #line(): Line {
    return lineOf(this.#session, this.#log, this.#tag, this.#storage.host.now());
  }

  #newChunks(): Chunks {
    return this.#logger.chunksAfter((name) => this.#storage.get(movesPrefix(this.#id) + name) !== undefined);
  }
}
