/** A calendar date, as YYYY-MM-DD. Days sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

const utcDay = (ms: number): Day => new Date(ms).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && utcDay(Date.parse(text)) === text;

/** The date on the player's own calendar at this moment. */
export const localDay = (ms: number): Day => utcDay(ms - new Date(ms).getTimezoneOffset() * 60_000);

export const addDays = (day: Day, count: number): Day => utcDay(Date.parse(day) + count * DAY_MS);

/** 0 for Monday, to 6 for Sunday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

export interface DayStreak {
  /** The days won in a row, up to today. Today does not break it while it can still be won. */
  readonly current: number;
  readonly longest: number;
}

export function dayStreak(won: ReadonlySet<Day>, today: Day): DayStreak {
  const runEndingOn = (last: Day): number => {
    let length = 0;
    while (won.has(addDays(last, -length))) length++;
    return length;
  };
  const lastDays = [...won].filter((day) => !won.has(addDays(day, 1)));
  return {
    current: runEndingOn(won.has(today) ? today : addDays(today, -1)),
    longest: Math.max(0, ...lastDays.map(runEndingOn)),
  };
}
