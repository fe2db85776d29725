import * as v from 'valibot';
import { type Game, statusOf } from '../../core/game';
import { andThen, fail, type Outcome, succeed } from '../../core/outcome';
import { cardsHome } from '../../core/position';
import { replay } from '../../core/record';
import { RULES } from '../../games/variants';
import type { FileFault } from '../faults';
import { dealField, variantField } from '../fields';
import { FORMAT_VERSION, readStored } from '../json-file';
import { givenMovesOf, ORIGIN_GRADES } from '../origin';
import { roundSeconds, type Save, type Session } from '../save-file';
import { standingOf } from '../standing';
import type { Records } from '../store/draft';
import { GAMES } from '../store/keys';
import { hashOf } from './hash';
import { type MoveLog, readMoves } from './move-log';

// Each game has one record, under its id. The record holds one line of play: a list of moves and a place in it. It
// holds more lines where the game has forked, as after Repeat Game, and remembers the lines that it no longer has.

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15));

/** How many moves of the log have been made, and what a list shows of that position without replaying it. */
const placeSchema = v.object({ made: count, home: count, status: v.picklist(['playing', 'finished', 'won']) });

const lineSchema = v.object({
  /** Tells the lines of one game apart. */
  tag: v.string(),
  variant: variantField,
  deal: dealField,
  origin: v.optional(
    v.object({
      grade: v.optional(v.picklist(ORIGIN_GRADES)),
      day: v.optional(v.string()),
      givenMoves: v.optional(count),
    }),
  ),
  log: v.object({ length: count, chunk: v.string(), tail: v.string() }),
  ...placeSchema.entries,
  /** It stands at a dead end, or beyond the turns of the pack that the rules allow. */
  lost: v.optional(v.boolean()),
  seconds: v.optional(v.pipe(v.number(), v.minValue(0))),
  assisted: v.boolean(),
  saved: time,
  /** Of two states of a line, the later has the greater. */
  order: v.number(),
  /** It came from a backup or from version 1, and has not been played here since. */
  imported: v.optional(v.boolean()),
});

export type Line = v.InferOutput<typeof lineSchema>;

const goneSchema = v.object({
  tag: v.string(),
  /** That of the line's last state. */
  order: v.number(),
  /** When the player deleted it. Without this, another line has taken it in. */
  deleted: v.optional(v.number()),
});

/** A line that the game had once. */
export type GoneLine = v.InferOutput<typeof goneSchema>;

export interface GameRecord {
  /** The latest first. */
  readonly lines: readonly Line[];
  readonly gone: readonly GoneLine[];
}

const recordSchema = v.object({
  lines: v.array(v.object({ ...lineSchema.entries, left: v.optional(placeSchema) })),
  gone: v.optional(v.array(goneSchema), []),
});

export const writeRecord = ({ lines, gone }: GameRecord): string | undefined =>
  lines.length + gone.length === 0
    ? undefined
    : JSON.stringify({ version: FORMAT_VERSION, lines, gone: gone.length > 0 ? gone : undefined });

/** A game that is not stored has no lines. */
export function readRecord(records: Records, id: string): Outcome<GameRecord, FileFault> {
  const text = records.get(GAMES + id);
  if (text === undefined) return succeed({ lines: [], gone: [] });
  return andThen(readStored(recordSchema, text), ({ lines, gone }) => {
    // Version 2 kept the place that Repeat Game had left inside the line that went on.
    const all = lines.flatMap(({ left, ...line }) =>
      left ? [line, { ...setAside(line), ...left, order: line.order - 1 }] : [line],
    );
    return succeed({ lines: all.sort((a, b) => b.order - a.order), gone });
  });
}

export const readLines = (records: Records, id: string): Outcome<readonly Line[], FileFault> =>
  andThen(readRecord(records, id), ({ lines }) => succeed(lines));

/** A copy of the line under a tag of its own. */
export const setAside = (line: Line): Line => ({ ...line, tag: hashOf(`${line.tag} ${line.order}`) });

export const isDeleted = ({ gone }: GameRecord, tag: string | undefined): boolean =>
  gone.some((line) => line.tag === tag && line.deleted !== undefined);

export function lineOf({ game, seconds, assisted, origin }: Session, log: MoveLog, tag: string, saved: number): Line {
  return {
    tag,
    variant: game.rules.variant,
    deal: game.deal,
    origin,
    log,
    made: game.movesMade,
    home: cardsHome(game.position),
    status: statusOf(game),
    lost: standingOf(game).status === 'lost' || undefined,
    seconds: seconds === undefined ? undefined : roundSeconds(seconds),
    assisted,
    saved,
    order: saved,
  };
}

/** The longer of two playing times, or undefined if either is unknown. */
export const longerTime = (a: number | undefined, b: number | undefined): number | undefined =>
  a === undefined || b === undefined ? undefined : Math.max(a, b);

/** Whether the player has made a move in it, undone or not. */
export const holdsMoves = (line: Line): boolean => line.log.length > givenMovesOf(line);

/** Plays the line's moves through the rules. Its chunks must have been loaded. */
export function replayLine(records: Records, id: string, line: Line): Outcome<Save, FileFault> {
  const { variant, deal, made, seconds, assisted, saved, origin } = line;
  const all = readMoves(records, id, line.log);
  if (!all) return fail({ code: 'cut-short' });
  const game: Outcome<Game, FileFault> = replay(RULES[variant], deal, {
    moves: all.slice(0, made),
    undone: all.slice(made),
  });
  return andThen(game, (value) => succeed({ id, game: value, seconds, assisted, saved, origin }));
}
