import { en, type Words } from './en';
import { ru } from './ru';

export const LANGUAGES = ['en', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

export const WORDS: Readonly<Record<Language, Words>> = { en, ru };

/** The language that a tag such as `ru-RU` names, if the game speaks it. */
export const languageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => language === tag.trim().toLowerCase().split(/[-_]/)[0]);
