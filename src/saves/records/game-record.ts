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
import type { Records } from '../store/draft';
import { GAMES } from '../store/keys';
import { type MoveLog, readMoves } from './move-log';

// Each game has one record, under its id. The record holds one line of play: a list of moves and a place in it. It
// holds more lines where the game has forked, as when two tabs have made different moves.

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
  /** Where the player was before Repeat Game, or before undoing a win. A new move keeps that as a second line. */
  left: v.optional(placeSchema),
  seconds: v.optional(v.pipe(v.number(), v.minValue(0))),
  assisted: v.boolean(),
  saved: time,
  order: v.number(),
  /** It came from a backup or from version 1, and has not been played here since. */
  imported: v.optional(v.boolean()),
});

export type Line = v.InferOutput<typeof lineSchema>;

const recordSchema = v.object({ lines: v.pipe(v.array(lineSchema), v.minLength(1)) });

export const writeLines = (lines: readonly Line[]): string | undefined =>
  lines.length === 0 ? undefined : JSON.stringify({ version: FORMAT_VERSION, lines });

/** The game's lines, the latest first. There are none if the game is not stored. */
export function readLines(records: Records, id: string): Outcome<Line[], FileFault> {
  const text = records.get(GAMES + id);
  if (text === undefined) return succeed([]);
  return andThen(readStored(recordSchema, text), ({ lines }) => succeed(lines.sort((a, b) => b.order - a.order)));
}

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
    seconds: seconds === undefined ? undefined : roundSeconds(seconds),
    assisted,
    saved,
    order: saved,
  };
}

export const placeOf = ({ made, home, status }: Line): NonNullable<Line['left']> => ({ made, home, status });

/** How far the player has got in the line. Undo lowers this, and Repeat Game does not. */
export const reachOf = ({ made, left }: Line): number => Math.max(made, left?.made ?? 0);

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
