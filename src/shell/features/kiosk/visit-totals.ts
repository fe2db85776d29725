import { addDays, type Day } from '../../../deals/days';
import { LANGUAGES } from '../../../words/languages';

/** A day's sums, by name. Under a language's own name is the number of visits that ended in it. */
export type Totals = Readonly<Record<string, number>>;

export type DailyTotals = ReadonlyMap<Day, Totals>;

const SUMS = ['visits', 'seconds', 'moves', 'games', 'wins'];

export const sumOf = (days: readonly (Totals | undefined)[], name: string): number =>
  days.reduce((sum, totals) => sum + (totals?.[name] ?? 0), 0);

/** Oldest first. */
export const daysUpTo = (last: Day, count: number): Day[] =>
  Array.from({ length: count }, (_, index) => addDays(last, index + 1 - count));

/** One row for each day with a visit. It holds dates and numbers alone, so nothing needs quotes. */
export function totalsCsv(daily: DailyTotals): string {
  const heading = ['date', ...SUMS, ...LANGUAGES.map((language) => `visits_${language}`)];
  const rows = [...daily].map(([day, totals]) => [day, ...[...SUMS, ...LANGUAGES].map((name) => totals[name] ?? 0)]);
  return [heading, ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}
