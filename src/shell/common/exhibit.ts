import type { Variant } from '../../core/public-types';
import type { ExhibitFault } from '../../words/en/exhibit';
import type { Language } from '../../words/languages';
import type { Options } from '../kernel/options/options';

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

/** The curator's file in effect, under the host's attributes. */
export interface ExhibitInUse {
  readonly file: Exhibit;
  readonly idleSeconds: number;
}

/** The file's bytes, or why there are none. */
export type FetchedExhibit = Uint8Array | ExhibitFault;

export type ExhibitFetcher = (reply: (fetched: FetchedExhibit) => void) => void;

export const EXHIBIT_BYTES = 64 * 1024;

export const IDLE_SECONDS = { usual: 120, least: 0.1, most: 86_400 } as const;

/** A text that the curator gave in one language only is shown in that one. */
export const translated = (texts: Translations | undefined, language: Language): string | undefined =>
  texts?.[language] ?? Object.values(texts ?? {})[0];
