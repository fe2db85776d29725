import * as v from 'valibot';
import { CARD_COUNT } from '../core/cards';
import type { Outcome } from '../core/outcome';
import type { Variant } from '../core/public-types';
import type { FileFault } from './faults';
import { countField, dateField, dealField, flagField, idField, variantField } from './fields';
import { amount, checkVersioned, type Fields, FORMAT_VERSION, lowerCaseText, readStored } from './json-file';
import { givenMovesOf, type Origin, originField, originToFields } from './origin';
import { isFingerprint, roundSeconds } from './save-file';
import type { Standing } from './standing';
import type { Records } from './store/draft';
import { RESULTS } from './store/keys';

// Statistics are never stored as totals, only as one result for each game. So a win cannot count twice, two tabs
// cannot lose each other's, and an import can be repeated.

export interface GameResult {
  readonly id: string;
  readonly variant: Variant;
  readonly deal: string;
  readonly origin?: Origin | undefined;
  /** A game is lost while one of its lines is, and once the player has deleted it unfinished. A win stands for good. */
  readonly status: Standing['status'];
  /** Finish was on offer. The figures give way to those of the real end, if the player goes on. */
  readonly early?: boolean | undefined;
  /** The player's own. These three are of the moment at which the status last changed. */
  readonly moves: number;
  readonly seconds: number | undefined;
  readonly date: number;
  readonly assisted: boolean;
  /** The most cards that the player has had at home, before any help and within the passes that the rules allow. */
  readonly score?: number | undefined;
  /** It was won without turning the pack, though the rules allow that. */
  readonly unturned?: boolean | undefined;
  /** For a deal of the day: the date on the player's calendar when it was won, which a change of time zone leaves alone. */
  readonly wonOn?: string | undefined;
  /** Goes up with time, even if the clock is set back. */
  readonly order: number;
  /** The player has deleted the game, which still counts. */
  readonly deleted?: boolean | undefined;
}

export const resultSchema = v.pipe(
  v.object({
    id: idField,
    variant: variantField,
    deal: dealField,
    origin: v.nullish(originField),
    date: dateField,
    status: v.pipe(lowerCaseText, v.picklist(['playing', 'finished', 'won'])),
    moves: countField,
    seconds: v.nullish(amount),
    assisted: flagField,
    lost: v.nullish(flagField),
    early: v.nullish(flagField),
    deleted: v.nullish(flagField),
    score: v.nullish(v.pipe(countField, v.maxValue(CARD_COUNT))),
    unturned: v.nullish(flagField),
    won: v.nullish(v.pipe(lowerCaseText, v.isoDate())),
    order: v.nullish(v.pipe(amount, v.maxValue(8e15))),
  }),
  v.transform(
    ({ lost, early, deleted, score, unturned, won, origin, seconds, order, ...fields }): GameResult => ({
      ...fields,
      status: lost && fields.status === 'playing' ? 'lost' : fields.status,
      origin: origin ?? undefined,
      seconds: seconds ?? undefined,
      order: order ?? fields.date,
      early: early || undefined,
      deleted: deleted || undefined,
      score: score ?? undefined,
      unturned: unturned || undefined,
      wonOn: won ?? undefined,
    }),
  ),
);

export const resultFromFields = (fields: Fields): Outcome<GameResult, FileFault> =>
  checkVersioned(resultSchema, fields);

/** A loss is a flag beside `playing`, as version 1 refuses a status that it does not know. */
export function resultToFields(result: GameResult): Fields {
  const { id, variant, deal, status, moves, date, seconds, assisted, order, deleted } = result;
  return {
    version: FORMAT_VERSION,
    id,
    variant,
    deal,
    origin: originToFields(result.origin),
    status: status === 'lost' ? 'playing' : status,
    lost: status === 'lost' || undefined,
    early: result.early,
    moves,
    date: new Date(date).toISOString(),
    seconds: seconds === undefined ? undefined : roundSeconds(seconds),
    assisted,
    order: order === date ? undefined : order,
    deleted,
    score: result.score,
    unturned: result.unturned,
    won: result.wonOn,
  };
}

const byOrder = (a: GameResult, b: GameResult): number => a.order - b.order || (a.id < b.id ? -1 : 1);

/** What `readResults` last made of each text. */
const parsed = new WeakMap<Records, Map<string, GameResult | undefined>>();

/** Those that have been loaded, the oldest first. */
export function readResults(records: Records): GameResult[] {
  const before = parsed.get(records);
  const now = new Map<string, GameResult | undefined>();
  for (const key of records.keys(RESULTS)) {
    const text = records.get(key) ?? '';
    const read = before?.has(text) ? undefined : readStored(resultSchema, text);
    now.set(text, read?.ok ? read.value : before?.get(text));
  }
  parsed.set(records, now);
  return [...now.values()].filter((result) => result !== undefined).sort(byOrder);
}

const PRECEDENCE = { playing: 0, lost: 0, finished: 2, won: 4 } as const;

export const precedenceOf = ({ status, early }: Pick<GameResult, 'status' | 'early'>): number =>
  PRECEDENCE[status] - (early ? 1 : 0);

/** Whether it is won, or finished after an extra pass. */
export const hasEnded = (result: GameResult): boolean => precedenceOf(result) > 0;

/**
 * The results that count, the oldest first. A game that came without an id may be the player's own, back by way of a
 * link. So it adds nothing to a deal that has a result already, and can only better that deal's latest.
 */
export function countedResults(all: readonly GameResult[]): GameResult[] {
  const isStray = ({ id, deal }: GameResult): boolean => isFingerprint(id, deal);
  const deals = new Map<string, GameResult[]>();
  for (const result of [...all.filter((each) => !isStray(each)), ...all.filter(isStray)]) {
    const key = `${result.variant} ${result.deal}`;
    const counted = deals.get(key) ?? [];
    deals.set(key, counted);
    if (!isStray(result)) counted.push(result);
    else if (counted.every((other) => precedenceOf(result) > precedenceOf(other))) {
      const bettered = counted.pop();
      counted.push({ ...result, assisted: result.assisted || bettered?.assisted === true });
    }
  }
  return [...deals.values()].flat().sort(byOrder);
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  readonly finished: number;
  readonly unturned: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestSeconds: number | undefined;
  readonly fewestMoves: number | undefined;
  /** Of the games that are not won. */
  readonly bestScore: number;
}

const least = (values: readonly number[]): number | undefined =>
  values.length === 0 ? undefined : values.reduce((a, b) => Math.min(a, b));

/** Short games are left out. A streak passes over the games that are merely unfinished. */
export function statisticsOf(all: readonly GameResult[], variant: Variant): Statistics {
  const results = all.filter((result) => result.variant === variant && givenMovesOf(result) === 0);
  const wins = results.filter((result) => result.status === 'won');
  const ownWins = wins.flatMap(({ assisted, seconds, moves }) =>
    !assisted && typeof seconds === 'number' ? [{ seconds, moves }] : [],
  );
  let streak = 0;
  let longestStreak = 0;
  for (const { status } of results) {
    if (status === 'playing') continue;
    streak = status === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    played: results.length,
    won: wins.length,
    assisted: wins.filter((result) => result.assisted).length,
    finished: results.filter((result) => result.status === 'finished').length,
    unturned: wins.filter((result) => result.unturned).length,
    streak,
    longestStreak,
    bestSeconds: least(ownWins.map((win) => win.seconds)),
    fewestMoves: least(ownWins.map((win) => win.moves)),
    bestScore: results.reduce((best, { status, score = 0 }) => (status === 'won' ? best : Math.max(best, score)), 0),
  };
}

/** The days up to `today` whose deal has been won, on the day or at any other time. */
export const daysWon = (results: readonly GameResult[], variant: Variant, today: string): Set<string> =>
  new Set(
    results
      .flatMap((each) => (each.variant === variant && each.status === 'won' && each.origin?.day) || [])
      .filter((day) => day <= today),
  );
