import type { Store, StoreListener } from '../../saves/store/store';
import { holdConnection, indexedDatabase, lostConnections } from './indexed-db';
import { localStore, prefixFor } from './local-storage';

/** A frame without an origin may be refused one, and has no other tab to talk to. */
function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

const isKeyList = (data: unknown): data is string[] =>
  Array.isArray(data) && data.every((key) => typeof key === 'string');

/** `run` wraps every call back into the shell. */
export function browserStore(name: string, run: (action: () => void) => void): Store {
  const prefix = prefixFor(name);
  const databaseName = prefix.slice(0, -1);
  let current: { readonly listener: StoreListener; readonly channel: BroadcastChannel | undefined } | undefined;
  const catchUp = (): void => run(() => current?.listener.onCommit(undefined));

  function listen(listener: StoreListener): () => void {
    const channel = openChannel(databaseName);
    const release = holdConnection(databaseName);
    const stop = new AbortController();
    const { signal } = stop;
    const onMessage = ({ data }: MessageEvent): void =>
      run(() => listener.onCommit(isKeyList(data) ? data : undefined));
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (key?.startsWith(prefix) && newValue !== null) run(() => listener.onLocalWrite(key.slice(prefix.length)));
    };
    channel?.addEventListener('message', onMessage, { signal });
    addEventListener('storage', onStorage, { signal });
    lostConnections.addEventListener(databaseName, catchUp, { signal });
    // A tab that is closed straight after a move tells nobody, and a frozen page hears nothing.
    document.addEventListener('visibilitychange', () => document.hidden || catchUp(), { signal });
    current = { listener, channel };
    return () => {
      stop.abort();
      release();
      channel?.close();
      current = undefined;
    };
  }

  function announce(keys: readonly string[] | undefined): void {
    const channel = current?.channel ?? openChannel(databaseName);
    channel?.postMessage(keys);
    if (!current) channel?.close();
  }

  async function persist(): Promise<void> {
    await navigator.storage.persist();
  }

  return {
    database: indexedDatabase(databaseName, { run, onLateOpen: catchUp }),
    local: localStore(name),
    announce,
    listen,
    // It is only a request, and a page that is not secure cannot make it.
    persist: () => void persist().catch(() => {}),
  };
}
