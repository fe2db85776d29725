import { enReview } from './en/review';
import type { Language } from './languages';
import { ruReview } from './ru/review';

export type ReviewWords = typeof enReview;

export const REVIEW_WORDS: Readonly<Record<Language, ReviewWords>> = { en: enReview, ru: ruReview };
