import * as v from 'valibot';
import { type Game, MOVE_LIMIT } from '../core/game';
import { andThen, fail, type Outcome, succeed } from '../core/outcome';
import { recordOf, replay } from '../core/record';
import { RULES } from '../games/variants';
import type { FileFault } from './faults';
import { dateField, dealField, flagField, idField, variantField } from './fields';
import {
  amount,
  checkVersioned,
  type Fields,
  FORMAT_VERSION,
  formatOf,
  lowerCaseText,
  readJson,
  shortText,
} from './json-file';
import { type Origin, originField, originToFields } from './origin';
import { CAME_WON, leadsHome } from './standing';

export const SAVE_FORMAT = 'kosynka-save';
export const BACKUP_FORMAT = 'kosynka-backup';
export const NAME_LENGTH = 24;

/** One player's go at one deal. */
export interface Session {
  /** Stays through undo, Repeat Game, saving and loading, so that a win counts once. */
  readonly id: string;
  readonly game: Game;
  /** Playing time. Unknown for a game that came without it, which then sets no record. */
  readonly seconds: number | undefined;
  /** The solver has looked at hidden cards for the player. */
  readonly assisted: boolean;
  readonly origin?: Origin | undefined;
}

export interface Save extends Session {
  readonly name?: string | undefined;
  /** Milliseconds since 1970. */
  readonly saved?: number | undefined;
}

/** One line of a stored game, as a backup has it. The other fields are those of its record. */
export interface BackedUpGame extends Save {
  readonly tag?: string | undefined;
  readonly order?: number | undefined;
  readonly lost?: boolean | undefined;
}

const nameField = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  shortText,
  v.transform((name) =>
    name
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize(),
  ),
  v.maxLength(200),
);

const saveSchema = v.object({
  variant: variantField,
  deal: dealField,
  moves: v.array(lowerCaseText),
  undone: v.nullish(v.array(lowerCaseText), []),
  id: v.nullish(idField),
  seconds: v.nullish(amount),
  assisted: v.nullish(flagField, false),
  name: v.nullish(nameField),
  saved: v.nullish(dateField),
  origin: v.nullish(originField),
});

/** A save whose fields are sound, but whose moves have not yet been played. */
export type SaveFields = v.InferOutput<typeof saveSchema>;

/** A game without an id gets the same one each time that it is loaded. */
function fingerprint({ variant, deal, moves, undone }: SaveFields): string {
  let hash = 0x811c9dc5;
  for (const character of [variant, ...moves, ...undone].join()) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return `${deal}-${(hash >>> 0).toString(36)}`;
}

export const idOf = (fields: SaveFields): string => fields.id ?? fingerprint(fields);

/** Whether the game came without an id, as from a link or the library. */
export const isFingerprint = (id: string, deal: string): boolean => id.startsWith(`${deal}-`);

const lengthOf = (list: unknown): number => (Array.isArray(list) ? list.length : 0);

/** Known before a single move is checked. */
export const moveCountOf = ({ moves, undone }: Fields): number => lengthOf(moves) + lengthOf(undone);

export function checkSave(fields: Fields): Outcome<SaveFields, FileFault> {
  const format = formatOf(fields);
  if (format !== SAVE_FORMAT) return fail({ code: format === BACKUP_FORMAT ? 'is-backup' : 'not-a-save' });
  const header = checkVersioned(v.object({}), fields);
  if (!header.ok) return header;
  if (moveCountOf(fields) > MOVE_LIMIT) {
    return fail({ code: 'too-many-moves', limit: MOVE_LIMIT });
  }
  // JSON has already rounded such a number, to another deal.
  if (typeof fields.deal === 'number' && fields.deal > Number.MAX_SAFE_INTEGER) return fail({ code: 'unquoted-deal' });
  return checkVersioned(saveSchema, fields);
}

export function playSave(fields: SaveFields): Outcome<Save, FileFault> {
  const game = replay(RULES[fields.variant], fields.deal, fields);
  if (!game.ok) return game;
  const { givenMoves = 0 } = fields.origin ?? {};
  if (givenMoves > fields.moves.length) {
    return fail({ code: 'bad-field', field: 'origin.given', value: String(givenMoves) });
  }
  return succeed({
    id: idOf(fields) + (!fields.id && leadsHome(game.value) ? CAME_WON : ''),
    game: game.value,
    seconds: fields.seconds ?? undefined,
    assisted: fields.assisted,
    name: fields.name || undefined,
    saved: fields.saved ?? undefined,
    origin: fields.origin ?? undefined,
  });
}

export const saveFromFields = (fields: Fields): Outcome<Save, FileFault> => andThen(checkSave(fields), playSave);

export const readSaveFile = (file: string | Uint8Array): Outcome<Save, FileFault> =>
  andThen(readJson(file), saveFromFields);

/** Within what the reader takes. */
export const roundSeconds = (seconds: number): number =>
  Math.min(Math.round(seconds * 1000) / 1000, Number.MAX_SAFE_INTEGER);

export function saveToFields(save: Partial<Save> & { game: Game }): Fields {
  const { game, id, seconds, assisted, name, saved, origin } = save;
  return {
    format: SAVE_FORMAT,
    version: FORMAT_VERSION,
    variant: game.rules.variant,
    deal: game.deal,
    name,
    saved: saved === undefined ? undefined : new Date(saved).toISOString(),
    id,
    seconds: seconds === undefined ? undefined : roundSeconds(seconds),
    assisted,
    origin: originToFields(origin),
    ...recordOf(game),
  };
}

/** Indented JSON, but with six moves to a line: short enough for mail, and easy to read. */
export function writeJson(fields: Fields): string {
  const text = JSON.stringify(fields, undefined, 2);
  const gather = (lines: string): string => lines.replace(/,\n +/g, ', ');
  return `${text.replace(/\n +"[\w/*-]+"(?:,\n +"[\w/*-]+"){1,5}/g, gather)}\n`;
}

export const writeSaveFile = (save: Partial<Save> & { game: Game }): string => writeJson(saveToFields(save));
