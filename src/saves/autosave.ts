import { givenMovesOf } from './origin';
import type { Change } from './records/changes';
import { holdsMoves, type Line, lineOf, longerTime, readLines, replayLine } from './records/game-record';
import { type Chunks, isSameLog, type MoveLog, MoveLogger, startsWith } from './records/move-log';
import type { Session } from './save-file';
import type { GameStorage } from './store/game-storage';
import { movesPrefix } from './store/keys';

/** A game and, if it is a stored one, the tag of its line. */
export interface Opening {
  readonly session: Session;
  readonly tag?: string | undefined;
}

/** Keeps one game and its stored line the same, whichever of them changes. */
export class Autosave {
  readonly #storage: GameStorage;
  readonly #id: string;
  #tag: string;
  /** The tag to take if this tab and another make different moves. */
  #fork: string;
  #logger: MoveLogger;
  #log: MoveLog;
  /** As it was last written or read. */
  #session: Session;
  #hasLeft = false;

  constructor(storage: GameStorage, { session, tag }: Opening) {
    this.#storage = storage;
    this.#id = session.id;
    this.#tag = tag ?? storage.host.newId();
    this.#fork = storage.host.newId();
    this.#logger = new MoveLogger(session.game);
    this.#log = this.#logger.log;
    this.#session = session;
  }

  get tag(): string {
    return this.#tag;
  }

  /** Stores the game as the one that was played last. */
  open(session: Session): void {
    const change = (): Change => ({ kind: 'open', id: this.#id, line: this.#line(), chunks: this.#newChunks() });
    this.#session = session;
    this.#storage.write([change()], () => this.#isMissing() && this.#storage.write([change()]));
    // It may have taken over a stored line.
    this.#tag = this.#storedLine()?.tag ?? this.#tag;
  }

  play(session: Session, isMove: boolean): void {
    const base = this.#log;
    this.#session = session;
    this.#logger.follow(session.game);
    this.#log = this.#logger.log;
    const facts = { id: this.#id, line: this.#line(), chunks: this.#newChunks(), base, isMove, fork: this.#fork };
    // Another tab may have deleted the game in that instant, with the chunks that this move builds on.
    this.#storage.write([{ kind: 'play', ...facts }], () => isMove && this.#isMissing() && this.open(this.#session));
  }

  /** Stores the playing time and the mark of help. */
  update(session: Session): void {
    const isSame = session.seconds === this.#session.seconds && session.assisted === this.#session.assisted;
    this.#session = session;
    const { tag, seconds, assisted } = this.#line();
    if (isSame) this.#storage.retry();
    else this.#storage.write([{ kind: 'time', id: this.#id, tag, seconds, assisted }]);
  }

  /** No move is left. A later move makes the game unfinished again. */
  markLost(): void {
    const { variant, deal, origin, made, seconds, assisted, saved } = this.#line();
    const facts = { id: this.#id, variant, deal, origin, moves: made - givenMovesOf({ origin }), seconds, assisted };
    this.#storage.write([{ kind: 'result', result: { ...facts, status: 'lost', date: saved } }]);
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
    if (line.tag === this.#fork) this.#fork = this.#storage.host.newId();
    this.#tag = line.tag;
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
      this.#storage.request([movesPrefix(this.#id)]);
      return undefined;
    }
    this.#logger = new MoveLogger(save.value.game);
    this.#log = this.#logger.log;
    return save.value.game;
  }

  /** The line with this tab's tag, or the one that has taken it in. */
  #storedLine(): Line | undefined {
    const read = readLines(this.#storage, this.#id);
    const lines = read.ok ? read.value : [];
    const { rules, deal } = this.#session.game;
    const holdsThis = (line: Line): boolean =>
      line.variant === rules.variant && line.deal === deal && startsWith(this.#storage, this.#id, line.log, this.#log);
    return (
      lines.find(({ tag }) => tag === this.#fork) ?? lines.find(({ tag }) => tag === this.#tag) ?? lines.find(holdsThis)
    );
  }

  #isMissing(): boolean {
    return !this.#hasLeft && this.#storedLine() === undefined;
  }

  #line(): Line {
    return lineOf(this.#session, this.#log, this.#tag, this.#storage.host.now());
  }

  #newChunks(): Chunks {
    return this.#logger.chunksAfter((name) => this.#storage.get(movesPrefix(this.#id) + name) !== undefined);
  }
}
