import * as all from './all';
import type { Words } from './en';

export type { Words };

export type Language = keyof typeof all;

export const WORDS: Readonly<Record<Language, Words>> = { ...all };

export const LANGUAGES: readonly Language[] = (Object.keys(WORDS) as Language[]).sort();

/** The language that a tag such as `ru-RU` names, if the game speaks it. */
export const languageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => language === tag.trim().toLowerCase().split(/[-_]/)[0]);
