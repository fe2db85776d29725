import type { Variant } from '../core/public-types';
import { decodeGaps } from './gaps';
import LISTS from './graded-lists.json';
import { GRADES, type Grade, type ListName } from './names';

/** The fair player wins every listed deal with one of the seeds below this. */
export const PROOF_SEEDS = 32;

/** Short games have numbers of their own, this far above the graded ones. */
export const SHORT_OFFSET = 1_000_000;

const decoded = new Map<string, readonly string[]>();

/** A game that has no lists is dealt at random, whatever is asked for. */
export const isGraded = (variant: Variant): boolean => variant in LISTS;

/** In rising order. */
export function listedDeals(variant: Variant, list: ListName): readonly string[] {
  if (!isGraded(variant)) return [];
  const { after, [list]: gaps } = LISTS[variant];
  const key = `${variant} ${list}`;
  const deals = decoded.get(key) ?? decodeGaps(after + (list === 'short' ? SHORT_OFFSET : 0), gaps).map(String);
  decoded.set(key, deals);
  return deals;
}

export const gradeOf = (variant: Variant, deal: string): Grade | undefined =>
  GRADES.find((grade) => listedDeals(variant, grade).includes(deal));
