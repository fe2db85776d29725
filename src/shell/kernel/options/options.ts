import type { Variant } from '../../../core/public-types';
import { LIST_NAMES } from '../../../deals/grades';
import { VARIANTS } from '../../../games/variants';
import { BACKS } from '../../../gfx/cards/index';
import { PALETTE_NAMES } from '../../../gfx/palettes';
import type { StoredOptions } from '../../../saves/stored-options';
import { LANGUAGES, type Language } from '../../../words/languages';
import type { Host } from '../host';

const SWITCH = [false, true] as const;

/** Each option with its values. Names and values are stored, in lower case, so neither may ever change. */
export const OPTION_VALUES = {
  variant: VARIANTS,
  dealKind: ['unchosen', ...LIST_NAMES, 'winnable', 'random'],
  /** These two decide the kind of deal until one is chosen. Only version 1 stored the first. */
  winnableOnly: SWITCH,
  newcomer: SWITCH,
  mode: ['modern', '1992'],
  clock: SWITCH,
  oneTap: SWITCH,
  autoHome: SWITCH,
  markTargets: SWITCH,
  markTwin: SWITCH,
  palette: PALETTE_NAMES,
  back: BACKS,
  print: ['auto', 'large', 'normal'],
  fourColours: SWITCH,
  russianIndices: SWITCH,
  animation: SWITCH,
  volume: ['off', 'quiet', 'medium', 'loud'],
  language: LANGUAGES,
  scaling: ['auto', 'sharp', 'fill'],
  shape: ['auto', 'wide'],
  monitor: ['flat', 'crt'],
} as const;

export type OptionName = keyof typeof OPTION_VALUES;

export type Options = { readonly [Name in OptionName]: (typeof OPTION_VALUES)[Name][number] };

/** What the host's attributes and a curator's file have set. */
export interface Preset {
  /** Each holds until the player chooses otherwise. */
  readonly options: Partial<Options>;
  /** Those on offer. */
  readonly variants: readonly Variant[];
  readonly languages: readonly Language[];
  /** The player can neither see nor change these. */
  readonly locked: readonly OptionName[];
}

export const LOUDNESS: Readonly<Record<Options['volume'], number>> = { off: 0, quiet: 0.15, medium: 0.4, loud: 1 };

export function defaultOptions(host: Host): Options {
  return {
    variant: 'kosynka-10',
    dealKind: 'unchosen',
    winnableOnly: false,
    newcomer: false,
    mode: 'modern',
    clock: false,
    oneTap: true,
    autoHome: false,
    markTargets: true,
    markTwin: false,
    palette: 'vga',
    back: 'shawl',
    print: 'auto',
    fourColours: false,
    russianIndices: false,
    animation: !host.prefersReducedMotion(),
    volume: 'quiet',
    language: host.language(),
    scaling: 'auto',
    shape: 'auto',
    monitor: 'flat',
  };
}

/** The options as the game of 1992 has them. What the player has chosen stays stored, for the modern game. */
export function classicOptions(options: Options, preset: Preset): Options {
  const isLaterGame = options.variant === 'forty-thieves' && preset.options.variant !== options.variant;
  return {
    ...options,
    variant: isLaterGame ? 'kosynka-10' : options.variant,
    shape: 'wide',
    dealKind: 'random',
    clock: false,
    oneTap: false,
    autoHome: false,
    markTargets: false,
    markTwin: false,
  };
}

/** Passes over what this version does not know, which stays in the store. */
export function knownOptions(stored: StoredOptions): Partial<Options> {
  const entries = Object.entries(OPTION_VALUES).flatMap(([name, values]) => {
    const value = values.find((candidate) => String(candidate) === stored[name.toLowerCase()]);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}
