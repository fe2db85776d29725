import * as v from 'valibot';
import { andThen, type Outcome } from '../core/outcome';
import type { Variant } from '../core/public-types';
import type { FileFault } from './faults';
import { dateField, dealField, flagField, idField, variantField } from './fields';
import { amount, checkVersioned, type Fields, FORMAT_VERSION, lowerCaseText, readJson } from './json-file';
import { isFingerprint, roundSeconds } from './save-file';
import type { Vault } from './vault';

// Statistics are never stored as totals, only as one result for each session. So a win cannot count twice, two tabs
// cannot lose each other's, and an import can be repeated.

const RESULT = 'result:';
const STATUS_ORDER = ['playing', 'finished', 'won'] as const;

const resultSchema = v.object({
  id: idField,
  variant: variantField,
  deal: dealField,
  /** Of the first move or, once the game has ended, of the last. */
  date: dateField,
  status: v.pipe(lowerCaseText, v.picklist(STATUS_ORDER)),
  moves: v.pipe(amount, v.integer()),
  seconds: v.nullish(amount),
  assisted: flagField,
});

export type GameResult = v.InferOutput<typeof resultSchema>;

export const resultFromFields = (fields: Fields): Outcome<GameResult, FileFault> =>
  checkVersioned(resultSchema, fields);

export const resultToFields = (result: GameResult): Fields => ({
  version: FORMAT_VERSION,
  ...result,
  date: new Date(result.date).toISOString(),
  seconds: typeof result.seconds === 'number' ? roundSeconds(result.seconds) : undefined,
});

export function readResult(vault: Vault, id: string): Outcome<GameResult, FileFault> | undefined {
  const text = vault.get(RESULT + id);
  return text === undefined ? undefined : andThen(readJson(text), resultFromFields);
}

const byDate = (a: GameResult, b: GameResult): number => a.date - b.date || (a.id < b.id ? -1 : 1);

/** The oldest first. */
export function readResults(vault: Vault): GameResult[] {
  const results = vault.namesUnder(RESULT).map((id) => readResult(vault, id));
  return results.flatMap((result) => (result?.ok ? [result.value] : [])).sort(byDate);
}

const rankOf = ({ status }: GameResult): number => STATUS_ORDER.indexOf(status);

function improves(result: GameResult, known: GameResult): boolean {
  const gain = rankOf(result) - rankOf(known);
  return gain > 0 || (known.status === 'playing' && result.assisted && !known.assisted);
}

/** A session's first win stands for good, and so does a record that this version cannot read. Whether it was news. */
export function recordResult(vault: Vault, result: GameResult): boolean {
  const known = readResult(vault, result.id);
  if (known && !(known.ok && improves(result, known.value))) return false;
  // Loading an earlier save does not make the player forget what the solver showed.
  const assisted = result.assisted || known?.value.assisted === true;
  vault.put(RESULT + result.id, JSON.stringify(resultToFields({ ...result, assisted })));
  return true;
}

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
    else if (counted.every((other) => rankOf(result) > rankOf(other))) {
      const bettered = counted.pop();
      counted.push({ ...result, assisted: result.assisted || bettered?.assisted === true });
    }
  }
  return [...deals.values()].flat().sort(byDate);
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  readonly finished: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestSeconds: number | undefined;
  readonly fewestMoves: number | undefined;
}

const least = (values: readonly number[]): number | undefined =>
  values.length === 0 ? undefined : values.reduce((a, b) => Math.min(a, b));

/** The session `inProgress` does not yet break a streak. */
export function statisticsOf(all: readonly GameResult[], variant: Variant, inProgress: string): Statistics {
  const results = all.filter((result) => result.variant === variant);
  const wins = results.filter((result) => result.status === 'won');
  const ownWins = wins.flatMap(({ assisted, seconds, moves }) =>
    !assisted && typeof seconds === 'number' ? [{ seconds, moves }] : [],
  );
  let streak = 0;
  let longestStreak = 0;
  for (const { id, status } of results) {
    if (status === 'playing' && id === inProgress) continue;
    streak = status === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    played: results.length,
    won: wins.length,
    assisted: wins.filter((result) => result.assisted).length,
    finished: results.filter((result) => result.status === 'finished').length,
    streak,
    longestStreak,
    bestSeconds: least(ownWins.map((win) => win.seconds)),
    fewestMoves: least(ownWins.map((win) => win.moves)),
  };
}
