import { parseDeal } from '../core/deal';
import type { Variant } from '../core/public-types';
import { decodeGaps } from './gaps';
import LISTS from './graded-lists.json';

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

/** The fair player wins every listed deal with one of the seeds below this. */
export const PROOF_SEEDS = 32;

/** Short games have numbers of their own, this far above the graded ones. */
const SHORT_OFFSET = 1_000_000;

const decoded = new Map<string, readonly string[]>();

/** A game that has no lists is dealt at random, whatever is asked for. */
export const isGraded = (variant: Variant): boolean => variant in LISTS;

/** A list's deals are sought from the next number on. */
export const listStart = (variant: Variant, list: ListName): number =>
  LISTS[variant].after + (list === 'short' ? SHORT_OFFSET : 0);

/** In rising order. */
export function listedDeals(variant: Variant, list: ListName): readonly string[] {
  if (!isGraded(variant)) return [];
  const key = `${variant} ${list}`;
  const deals = decoded.get(key) ?? decodeGaps(listStart(variant, list), LISTS[variant][list]).map(String);
  decoded.set(key, deals);
  return deals;
}

export const gradeOf = (variant: Variant, deal: string): Grade | undefined =>
  GRADES.find((grade) => listedDeals(variant, grade).includes(deal));
