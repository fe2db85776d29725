import { isListName, parseDealOrName } from '../../deals/grades';
import { VARIANTS } from '../../games/variants';
import { PALETTE_NAMES } from '../../gfx/palettes';
import { badDealText, IDLE_SECONDS, type Options } from '../../shell/index';
import type { Words } from '../../words/en';
import { LANGUAGES, type Language, languageOf } from '../../words/languages';

export const FLAG_ATTRIBUTES = ['muted', 'no-storage', 'kiosk'] as const;
export const ATTRIBUTES = [
  'variant',
  'deal',
  'lang',
  'palette',
  'scaling',
  'monitor',
  'storage',
  'idle-seconds',
  'config',
  'start',
  'mode',
  'width',
  'height',
  ...FLAG_ATTRIBUTES,
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

export const DEFAULT_STORAGE = 'kosynka';
const SCALINGS = ['sharp', 'fill'] as const;
const STARTS = ['table', 'title', 'dos'] as const;
const MODES = ['1992', 'modern'] as const;
const MONITORS = ['flat', 'crt'] as const;

export interface BadAttribute {
  readonly name: Attribute;
  readonly message: (words: Words) => string;
}

export interface Configuration {
  readonly preset: Partial<Options>;
  readonly deal: string | undefined;
  /** Undefined where nothing is to be stored. */
  readonly storage: string | undefined;
  /** Set in a kiosk, and only there. */
  readonly idleSeconds: number | 'default' | undefined;
  /** The address of a curator's file. */
  readonly config: string | undefined;
  readonly startsAtTitle: boolean;
  readonly startsAtDos: boolean;
  /** CSS lengths. */
  readonly size: { readonly width: string | undefined; readonly height: string | undefined };
  readonly faults: readonly BadAttribute[];
}

/** As on an iframe, a number is in pixels, and a percentage is allowed. */
function parseLength(text: string): string | undefined {
  const [, number, unit = 'px'] = /^(\d+(?:\.\d+)?)(px|%)?$/i.exec(text.trim()) ?? [];
  return number && number + unit;
}

/** A bad value is listed under `faults`, and gives way to the default. */
export function readAttributes(element: Element): Configuration {
  const faults: BadAttribute[] = [];
  function read<Value>(
    name: Attribute,
    parse: (text: string) => Value | undefined,
    explain: (words: Words, text: string) => string,
  ): Value | undefined {
    const text = element.getAttribute(name);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) faults.push({ name, message: (words) => explain(words, text) });
    return value;
  }
  const use = (name: Attribute, allowed: string) => (words: Words, text: string) =>
    words.status.badSetting(name, text, allowed);
  const oneOf =
    <Value extends string>(values: readonly Value[]) =>
    (text: string): Value | undefined =>
      values.find((value) => value === text.trim().toLowerCase());
  const seconds = (text: string): number | undefined =>
    Number(text) >= IDLE_SECONDS.least && Number(text) <= IDLE_SECONDS.most ? Number(text) : undefined;

  const options: Partial<Options> = {
    variant: read('variant', oneOf(VARIANTS), (words, text) => words.badVariant(text, VARIANTS)),
    // In HTML an empty `lang` is valid, and means that the language is unknown.
    language: element.getAttribute('lang') ? read('lang', languageOf, use('lang', LANGUAGES.join(', '))) : undefined,
    palette: read('palette', oneOf(PALETTE_NAMES), use('palette', PALETTE_NAMES.join(', '))),
    scaling: read('scaling', oneOf(SCALINGS), use('scaling', SCALINGS.join(', '))),
    monitor: read('monitor', oneOf(MONITORS), use('monitor', MONITORS.join(', '))),
    mode: read('mode', oneOf(MODES), use('mode', MODES.join(', '))),
    volume: element.hasAttribute('muted') ? 'off' : undefined,
  };
  const deal = read('deal', parseDealOrName, badDealText);
  const preset: Partial<Options> = { ...options, dealKind: isListName(deal) ? deal : undefined };
  const storage = read('storage', (text) => text.trim() || undefined, use('storage', DEFAULT_STORAGE));
  const config = read('config', (text) => text.trim() || undefined, use('config', 'exhibit.json'));
  const idleSeconds = read('idle-seconds', seconds, use('idle-seconds', `${IDLE_SECONDS.least}…${IDLE_SECONDS.most}`));
  const start = read('start', oneOf(STARTS), use('start', STARTS.join(', ')));
  const width = read('width', parseLength, use('width', '640, 100%'));
  const height = read('height', parseLength, use('height', '480, 100%'));
  return {
    preset: Object.fromEntries(Object.entries(preset).filter(([, value]) => value !== undefined)),
    deal,
    storage: element.hasAttribute('no-storage') ? undefined : (storage ?? DEFAULT_STORAGE),
    idleSeconds: element.hasAttribute('kiosk') ? (idleSeconds ?? 'default') : undefined,
    config,
    // A kiosk has a show of its own.
    startsAtTitle: (start === 'title' || start === 'dos') && !element.hasAttribute('kiosk'),
    startsAtDos: start === 'dos',
    size: { width, height },
    faults,
  };
}

export const browserLanguage = (): Language => navigator.languages.map(languageOf).find(Boolean) ?? 'en';

/** The page's language, if the game speaks it, else the browser's. */
export function languageAround(element: Element): Language {
  const marked = element.parentElement?.closest('[lang]') ?? document.documentElement;
  return languageOf(marked.getAttribute('lang') ?? '') ?? browserLanguage();
}
