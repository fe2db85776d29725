import type { Variant } from '../../core/public-types';
import type { ExhibitFault } from '../../words/en/exhibit';
import type { Language } from '../../words/languages';
import type { OptionName, Options } from '../kernel/options/options';

export type Translations = Readonly<Partial<Record<Language, string>>>;

export interface ExhibitPicture {
  /** A PNG, as a `data:` address. */
  readonly image: string;
  readonly caption?: Translations;
}

/** What a kiosk's show can run, in its usual order. */
export const SCENE_NAMES = ['dos', 'title', 'pages', 'pictures', 'history', 'game'] as const;

export type SceneName = (typeof SCENE_NAMES)[number];

/** What a curator's file sets. */
export interface Exhibit {
  readonly title?: Translations;
  readonly pages?: readonly Translations[];
  readonly pictures?: readonly ExhibitPicture[];
  readonly scenes?: readonly SceneName[];
  readonly variants?: readonly Variant[];
  readonly languages?: readonly Language[];
  readonly options?: Partial<Options>;
  readonly locked?: readonly OptionName[];
  readonly slots?: boolean;
  readonly idleSeconds?: number;
  readonly home?: string;
  readonly staffPin?: string;
}

/** The curator's file in effect, under the host's attributes. */
export interface ExhibitInUse {
  readonly file: Exhibit;
  readonly idleSeconds: number;
  isSetByAttribute(name: OptionName): boolean;
  /** Sets options for every player, locked or not. They hold over the file's until the page is loaded again. */
  override(options: Partial<Options>): void;
}

/** The file's bytes, or why there are none. */
export type FetchedExhibit = Uint8Array | ExhibitFault;

export type ExhibitFetcher = (reply: (fetched: FetchedExhibit) => void) => void;

export const EXHIBIT_MEGABYTES = 4;
export const EXHIBIT_BYTES = EXHIBIT_MEGABYTES * 2 ** 20;

export const MOST_PAGES = 8;
export const MOST_PICTURES = 8;

export const PIN_DIGITS = { least: 4, most: 8 } as const;

export const IDLE_SECONDS = { usual: 120, least: 0.1, most: 86_400 } as const;

/** A text that the curator gave in one language only is shown in that one. */
export const translated = (texts: Translations | undefined, language: Language): string | undefined =>
  texts?.[language] ?? Object.values(texts ?? {})[0];
