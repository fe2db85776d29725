import type { Vault } from './vault';

export const OPTION_PREFIX = 'option:';

/** Names and values are lower-case words. The shell knows what they mean, and passes over those that it does not. */
export type StoredOptions = Readonly<Record<string, string>>;

export const readOptions = (vault: Vault): StoredOptions =>
  Object.fromEntries(vault.namesUnder(OPTION_PREFIX).map((name) => [name, vault.get(OPTION_PREFIX + name) ?? '']));

export const writeOption = (vault: Vault, name: string, value: string): boolean =>
  vault.put(OPTION_PREFIX + name, value);
