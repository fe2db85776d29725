import { enPurposes } from './en/hint';
import type { Language } from './languages';
import { ruPurposes } from './ru/hint';

export const PURPOSE_WORDS: Readonly<Record<Language, typeof enPurposes>> = { en: enPurposes, ru: ruPurposes };
