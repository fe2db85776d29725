import { type Game, stepsMade } from '../core/game';
import { formatMove, type Move, transfer } from '../core/moves';
import { fail, type Outcome } from '../core/outcome';
import { AUTOMATIC_MARK } from '../core/record';
import type { FileFault } from './faults';
import { FORMAT_VERSION } from './json-file';
import { SAVE_FORMAT, type Save, saveFromFields } from './save-file';

/** Browsers take addresses of a megabyte or more; this leaves a margin. A longer game travels as a file. */
export const LINK_LENGTH_LIMIT = 600_000;

// Letters and digits only, which chat programs leave whole. The first letter of an automatic move is a capital.
const PILE_LETTERS = 'abcdefghijklmnopqrst';
const MOVE_PATTERN = /[xy]|([a-t])([a-t])([1-9]\d?)?/gi;
/** A later format of link starts with its number, as in `v2.`. This one has none. */
const NEWER_PATTERN = /^v([2-9]|[1-9]\d)\./;

function encodeMove(move: Move): string {
  if (move.kind !== 'transfer') return move.kind === 'draw' ? 'x' : 'y';
  return PILE_LETTERS.charAt(move.from) + PILE_LETTERS.charAt(move.to) + (move.count > 1 ? move.count : '');
}

function decodeMove([code, from, to = '', count]: RegExpMatchArray): string {
  const pile = (letter: string): number => PILE_LETTERS.indexOf(letter.toLowerCase());
  const move: Move = from
    ? transfer(pile(from), pile(to), Number(count || 1))
    : { kind: code.toLowerCase() === 'x' ? 'draw' : 'turn' };
  return formatMove(move) + (code === code.toLowerCase() ? '' : AUTOMATIC_MARK);
}

export const dealCode = (game: Game): string => `${game.rules.variant}.${game.deal}`;

/** The count of moves shows up a link that was cut short, which would otherwise open at an earlier position. */
export function positionCode(game: Game): string {
  const codes = stepsMade(game).map(({ move, automatic }) =>
    automatic ? encodeMove(move).toUpperCase() : encodeMove(move),
  );
  return codes.length === 0 ? dealCode(game) : `${dealCode(game)}.${codes.length}.${codes.join('')}z`;
}

export function readLinkCode(code: string): Outcome<Save, FileFault> {
  if (code.length > LINK_LENGTH_LIMIT) return fail({ code: 'bad-link' });
  const newer = NEWER_PATTERN.exec(code);
  if (newer) return fail({ code: 'newer-version', version: Number(newer[1]) });
  // A chat program may take the sentence's punctuation into the link.
  const parts = /^([^.]+)\.([^.]+)(?:\.(\d+)\.(\w*)z[.,;:!?)]*)?$/.exec(code);
  if (!parts) return fail({ code: 'bad-link' });
  const [, variant, deal, count = '0', letters = ''] = parts;
  const matches = [...letters.matchAll(MOVE_PATTERN)];
  if (matches.length !== Number(count) || matches.map(([move]) => move).join('') !== letters) {
    return fail({ code: 'bad-link' });
  }
  const seconds = matches.length === 0 ? 0 : undefined;
  const moves = matches.map(decodeMove);
  return saveFromFields({ format: SAVE_FORMAT, version: FORMAT_VERSION, variant, deal, moves, seconds });
}
