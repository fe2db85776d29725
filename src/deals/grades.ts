import type { Variant } from '../core/public-types';
import { decodeGaps } from './gaps';
import LISTS from './graded-lists.json';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** The fair player wins every listed deal with one of the seeds below this. */
export const PROOF_SEEDS = 12;

/** In rising order. */
export function gradedDeals(variant: Variant, grade: Grade): string[] {
  const lists = LISTS[variant];
  return decodeGaps(lists.after, lists[grade]).map(String);
}

export const gradeOf = (variant: Variant, deal: string): Grade | undefined =>
  GRADES.find((grade) => gradedDeals(variant, grade).includes(deal));
