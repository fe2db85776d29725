import { parseDeal } from '../core/deal';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** The deals of each grade, and those that make good short games. No deal is in two lists. */
export const LIST_NAMES = [...GRADES, 'short'] as const;

export type ListName = (typeof LIST_NAMES)[number];

/** What a page may ask for in place of a deal's number. */
export const DEAL_NAMES = ['today', ...LIST_NAMES] as const;

export const isListName = (value: unknown): value is ListName => LIST_NAMES.some((name) => name === value);

/** A deal's number in plain decimal, or one of `DEAL_NAMES`. */
export function parseDealOrName(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : undefined;
  return DEAL_NAMES.find((name) => name === text) ?? parseDeal(value);
}
