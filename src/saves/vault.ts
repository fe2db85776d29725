/** What the browser's storage offers. Any call may throw. */
export interface Store {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
}

export function memoryStore(entries: Iterable<readonly [string, string]> = []): Store {
  const texts = new Map(entries);
  return {
    get: (key) => texts.get(key),
    set: (key, text) => void texts.set(key, text),
    remove: (key) => void texts.delete(key),
    keys: () => [...texts.keys()],
  };
}

/**
 * A store that never throws. What the store refuses is held in memory, so that the game plays on and can export it.
 * Every record has a key of its own and none is ever merged in place, so two tabs cannot undo each other's writes.
 */
export class Vault {
  readonly #store: Store | undefined;
  readonly #onFailure: () => void;
  readonly #unsaved = new Map<string, string>();

  constructor(store: Store | undefined, onFailure: () => void) {
    this.#store = store;
    this.#onFailure = onFailure;
  }

  #attempt<Value>(action: (store: Store) => Value): Value | undefined {
    try {
      return this.#store && action(this.#store);
    } catch {
      this.#onFailure();
      return undefined;
    }
  }

  get(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#attempt((store) => store.get(key));
  }

  /** Whether the store took it. If not, nothing has changed. */
  commit(key: string, text: string): boolean {
    const stored = this.#attempt((store) => {
      store.set(key, text);
      return true;
    });
    if (stored) this.#unsaved.delete(key);
    return stored ?? false;
  }

  /** Whether the store took it. If not, it lasts as long as the page. */
  put(key: string, text: string): boolean {
    const stored = this.commit(key, text);
    if (!stored) this.#unsaved.set(key, text);
    return stored;
  }

  /** Reads as empty until it is next written, while the store keeps what it has. */
  hide(key: string): void {
    this.#unsaved.set(key, '');
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#attempt((store) => store.remove(key));
  }

  get holdsUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Whether the store refused the latest text of this key. */
  isUnsaved(key: string): boolean {
    return this.#unsaved.has(key);
  }

  /** What follows the prefix, for every key that has it. */
  namesUnder(prefix: string): string[] {
    const keys = new Set([...(this.#attempt((store) => store.keys()) ?? []), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }
}
