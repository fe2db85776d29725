import type { Variant } from '../../core/public-types';
import type { Language } from '../../words/languages';
import type { Options } from '../options/options';

export type Translations = Readonly<Partial<Record<Language, string>>>;

/** What a curator's file sets. */
export interface Exhibit {
  readonly title?: Translations;
  readonly pages?: readonly Translations[];
  readonly variants?: readonly Variant[];
  readonly languages?: readonly Language[];
  readonly options?: Partial<Options>;
  readonly slots?: boolean;
  readonly idleSeconds?: number;
  readonly home?: string;
}

export const IDLE_SECONDS = { usual: 120, least: 0.1, most: 86_400 } as const;

/** A text that the curator gave in one language only is shown in that one. */
export const translated = (texts: Translations | undefined, language: Language): string | undefined =>
  texts?.[language] ?? Object.values(texts ?? {})[0];
