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
  /** `over` is what the store held when it refused. */
  readonly #unsaved = new Map<string, { readonly text: string; readonly over: string | undefined }>();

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

  #stored(key: string): string | undefined {
    return this.#attempt((store) => store.get(key));
  }

  get(key: string): string | undefined {
    return this.#unsaved.get(key)?.text ?? this.#stored(key);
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

  /** Whether the store took it. If not, it is held until `retry` stores it or the page closes. */
  put(key: string, text: string): boolean {
    const stored = this.commit(key, text);
    if (!stored) this.#unsaved.set(key, { text, over: this.#stored(key) });
    return stored;
  }

  /** Offers the store again what it refused, except where another tab has written since. */
  retry(): void {
    for (const [key, { text, over }] of this.#unsaved) {
      if (this.#stored(key) === over && !this.commit(key, text)) return;
    }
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
