import { type Game, type Steps, stepsMade, stepsUndone } from '../../core/game';
import { markedText } from '../../core/record';
import type { Draft, Records } from '../store/draft';
import { movesPrefix } from '../store/keys';
import { hashOf } from './hash';

// A game's moves are stored in chunks of 64, so that a move writes the same amount however long the game is. A chunk's
// text is the name of the chunk before it and then its moves, as in `- t7-t3 d d ...` for the first. Its name is the
// hash of that text, so a chunk never changes, and two lines of one game share the chunks of their common start.

const CHUNK_MOVES = 64;
const NO_CHUNK = '-';

/** The moves made and, after them, those that redo would make. */
export interface MoveLog {
  readonly length: number;
  /** The name of the last full chunk. */
  readonly chunk: string;
  /** The moves after it. */
  readonly tail: string;
}

/** The texts of chunks, by their names. */
export type Chunks = Readonly<Record<string, string>>;

export const isSameLog = (a: MoveLog, b: MoveLog): boolean => a.chunk === b.chunk && a.tail === b.tail;

const chunkCount = ({ length }: MoveLog): number => Math.floor(length / CHUNK_MOVES);

/** Splits a chunk's text into the name of the chunk before it and its own moves. */
function previous(text: string): Omit<MoveLog, 'length'> {
  const space = text.indexOf(' ');
  return { chunk: text.slice(0, space), tail: text.slice(space + 1) };
}

/** Returns undefined if a chunk is missing or damaged. */
export function readMoves(records: Records, id: string, log: MoveLog): string[] | undefined {
  const parts = log.tail ? [log.tail] : [];
  for (let name = log.chunk; name !== NO_CHUNK; ) {
    const text = records.get(movesPrefix(id) + name);
    if (text === undefined || hashOf(text) !== name) return undefined;
    const { chunk, tail } = previous(text);
    parts.push(tail);
    name = chunk;
  }
  return parts.reverse().flatMap((part) => part.split(' '));
}

/** Whether `whole` starts with every move of `start`. */
export function startsWith(records: Records, id: string, whole: MoveLog, start: MoveLog): boolean {
  if (whole.length < start.length) return false;
  let place: Omit<MoveLog, 'length'> = whole;
  for (let count = chunkCount(whole); count > chunkCount(start); count--) {
    const text = records.get(movesPrefix(id) + place.chunk);
    if (text === undefined) return false;
    place = previous(text);
  }
  return place.chunk === start.chunk && (start.tail === '' || `${place.tail} `.startsWith(`${start.tail} `));
}

/** Stores the log's new chunks. Returns false, and stores none, if an earlier chunk that it needs has been deleted. */
export function storeChunks(draft: Draft, id: string, log: MoveLog, chunks: Chunks): boolean {
  const fresh: [string, string][] = [];
  for (let name = log.chunk; name !== NO_CHUNK && draft.get(movesPrefix(id) + name) === undefined; ) {
    const text = chunks[name];
    if (text === undefined || hashOf(text) !== name) return false;
    fresh.push([movesPrefix(id) + name, text]);
    name = previous(text).chunk;
  }
  for (const [key, text] of fresh) draft.set(key, text);
  return true;
}

function skip(steps: Steps, count: number): Steps {
  let rest = steps;
  for (let left = count; left > 0; left--) rest = rest?.rest;
  return rest;
}

/** Whether one game is the other after some undos or redos. */
function isSameLine(a: Game, b: Game): boolean {
  const [earlier, later] = a.movesMade < b.movesMade ? [a, b] : [b, a];
  return later.future !== undefined && skip(earlier.future, later.movesMade - earlier.movesMade) === later.future;
}

/** How many first moves two games share. It compares the nodes of their linked lists, not the moves in them. */
function sharedMoves(a: Game, b: Game): number {
  let count = Math.min(a.movesMade, b.movesMade);
  let [ofA, ofB] = [skip(a.past, a.movesMade - count), skip(b.past, b.movesMade - count)];
  for (; ofA !== ofB; count--) [ofA, ofB] = [ofA?.rest, ofB?.rest];
  return count;
}

/** Keeps the log of a game that changes, at a cost that depends on the change and not on the game's length. */
export class MoveLogger {
  #game: Game;
  readonly #moves: string[];
  readonly #chunks: { readonly name: string; readonly text: string }[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.#moves = [...stepsMade(game), ...stepsUndone(game)].map(markedText);
  }

  follow(game: Game): void {
    const before = this.#game;
    this.#game = game;
    if (isSameLine(before, game)) return;
    const shared = sharedMoves(before, game);
    const added: string[] = [];
    for (let link = game.past; link && added.length < game.movesMade - shared; link = link.rest) {
      added.push(markedText(link.step));
    }
    this.#moves.length = shared;
    for (const move of [...added.reverse(), ...stepsUndone(game).map(markedText)]) this.#moves.push(move);
    this.#chunks.length = Math.min(this.#chunks.length, Math.floor(shared / CHUNK_MOVES));
  }

  get log(): MoveLog {
    const lastName = (): string => this.#chunks.at(-1)?.name ?? NO_CHUNK;
    const nextMoves = (): string[] => {
      const start = this.#chunks.length * CHUNK_MOVES;
      return this.#moves.slice(start, start + CHUNK_MOVES);
    };
    for (let moves = nextMoves(); moves.length === CHUNK_MOVES; moves = nextMoves()) {
      const text = [lastName(), ...moves].join(' ');
      this.#chunks.push({ name: hashOf(text), text });
    }
    return { length: this.#moves.length, chunk: lastName(), tail: nextMoves().join(' ') };
  }

  /** The chunks that are not stored yet. Read `log` first, which makes them. */
  chunksAfter(isStored: (name: string) => boolean): Chunks {
    const last = this.#chunks.findLastIndex(({ name }) => isStored(name));
    return Object.fromEntries(this.#chunks.slice(last + 1).map(({ name, text }) => [name, text]));
  }
}
