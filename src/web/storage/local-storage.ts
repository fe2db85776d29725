import type { Store } from '../../saves/vault';
import type { Host } from '../../shell/index';

const prefixFor = (name: string): string => `kosynka:${encodeURIComponent(name)}:`;

/**
 * localStorage, because it is written before the call returns: a tab closed straight after a move has kept it.
 * Even reading `window.localStorage` may throw, so each call does that afresh.
 */
export function browserStore(name: string): Store {
  const prefix = prefixFor(name);
  return {
    get: (key) => localStorage.getItem(prefix + key) ?? undefined,
    set: (key, text) => localStorage.setItem(prefix + key, text),
    remove: (key) => localStorage.removeItem(prefix + key),
    keys: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
  };
}

export const NO_BOOKMARK: Host['bookmark'] = { get: () => undefined, set: () => {} };

/** `elementKey` tells apart the games of one page. Without a bookmark a reload resumes the latest game, so failure is quiet. */
export function tabBookmark(name: string, elementKey: string): Host['bookmark'] {
  const key = `${prefixFor(name)}tab:${elementKey}`;
  return {
    get: () => {
      try {
        return sessionStorage.getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    set: (value) => {
      try {
        sessionStorage.setItem(key, value);
      } catch {}
    },
  };
}
