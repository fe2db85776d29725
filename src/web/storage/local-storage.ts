import type { LocalStore } from '../../saves/store/store';

export const prefixFor = (name: string): string => `kosynka:${encodeURIComponent(name)}:`;

/** Even reading `window.localStorage` may throw. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function localStore(name: string): LocalStore {
  const prefix = prefixFor(name);
  const set = (key: string, text: string): boolean => {
    localStorage.setItem(prefix + key, text);
    return true;
  };
  const ownKeys = (): string[] =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  return {
    get: (key) => attempt(() => localStorage.getItem(prefix + key)) ?? undefined,
    set: (key, text) => attempt(() => set(key, text)) ?? false,
    remove: (key) => attempt(() => localStorage.removeItem(prefix + key)),
    keys: () => attempt(ownKeys) ?? [],
  };
}
