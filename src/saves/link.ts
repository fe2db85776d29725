import { type Game, type Step, stepsMade } from '../core/game';
import { formatMove, type Move, transfer } from '../core/moves';
import { fail, type Outcome } from '../core/outcome';
import { AUTOMATIC_MARK } from '../core/record';
import type { FileFault } from './faults';
import { FORMAT_VERSION } from './json-file';
import type { Origin } from './origin';
import { SAVE_FORMAT, type Save, saveFromFields } from './save-file';

/** Stands between a page's address and a link's code. */
export const LINK_MARK = '#kosynka=';

/** Browsers take addresses of a megabyte or more; this leaves a margin. A longer game travels as a file. */
export const LINK_LENGTH_LIMIT = 600_000;

// Letters and digits only, which chat programs leave whole. The first letter of an automatic move is a capital.
const PILE_LETTERS = 'abcdefghijklmnopqrst';
const MOVE_PATTERN = /[xy]|([a-t])([a-t])([1-9]\d?)?/gi;
const FULL_PATTERN = /^([^.]+)\.([^.]+)\.(\d+)(?:g(\d+))?\.(\w*)z$/;
const BARE_DEAL_PATTERN = /^([^.]+)\.(?!0(?!0))([^.]+)$/;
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

/**
 * The variant, the deal, the count of moves, the moves and a closing `z`. Version 1 wrote a link to a deal without the
 * last three, so a link that was cut in its deal number opened another deal. The zero before the number says that they
 * must follow, and version 1 passes over it.
 */
function linkCode(game: Game, steps: readonly Step[], origin: Origin | undefined): string {
  const codes = steps.map(({ move, automatic }) => (automatic ? encodeMove(move).toUpperCase() : encodeMove(move)));
  const given = origin?.givenMoves ? `g${origin.givenMoves}` : '';
  return `${game.rules.variant}.0${game.deal}.${codes.length}${given}.${codes.join('')}z`;
}

/** A link to where the player began. */
export const dealCode = (game: Game, origin?: Origin): string =>
  linkCode(game, stepsMade(game).slice(0, origin?.givenMoves ?? 0), origin);

export const positionCode = (game: Game, origin?: Origin): string => linkCode(game, stepsMade(game), origin);

/** Mail and chat programs take the punctuation, quotes and spaces after a link into it, and browsers escape some. */
export function withoutPunctuation(link: string): string {
  let end = link.length;
  for (;;) {
    const [junk] = /%[\da-f]{2}$|[^a-z\d]$/i.exec(link.slice(Math.max(0, end - 3), end)) ?? [];
    if (!junk) return link.slice(0, end);
    end -= junk.length;
  }
}

export function readLinkCode(code: string): Outcome<Save, FileFault> {
  if (code.length > LINK_LENGTH_LIMIT) return fail({ code: 'bad-link', limit: LINK_LENGTH_LIMIT });
  const newer = NEWER_PATTERN.exec(code);
  if (newer) return fail({ code: 'newer-version', version: Number(newer[1]) });
  const whole = withoutPunctuation(code);
  const parts = FULL_PATTERN.exec(whole) ?? BARE_DEAL_PATTERN.exec(whole);
  if (!parts) return fail({ code: 'bad-link' });
  const [, variant, deal, count = '0', given, letters = ''] = parts;
  const matches = [...letters.matchAll(MOVE_PATTERN)];
  if (matches.length !== Number(count) || matches.map(([move]) => move).join('') !== letters) {
    return fail({ code: 'bad-link' });
  }
  const seconds = matches.length === Number(given ?? 0) ? 0 : undefined;
  const moves = matches.map(decodeMove);
  const origin = given && { given };
  return saveFromFields({ format: SAVE_FORMAT, version: FORMAT_VERSION, variant, deal, moves, seconds, origin });
}
