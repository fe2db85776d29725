import { builder as en } from './en/builder';
import type { Language } from './languages';
import { builder as ru } from './ru/builder';

export type BuilderWords = typeof en;

/** Apart from `WORDS`, so that no player has to load them. */
export const BUILDER_WORDS: Readonly<Record<Language, BuilderWords>> = { en, ru };
