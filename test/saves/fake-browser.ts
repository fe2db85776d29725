// The storage of one browser, in Node: a database, a local store, and the messages between its tabs.
import { memoryDatabase, type Store, type StoreListener } from '../../src/saves/store/store';
import { later as soon, thenTasks } from '../support/later';

export interface TabStore extends Store {
  /** What the tab is waiting for, in order. Empty unless the browser is `slow`. */
  readonly tasks: (() => void)[];
  /** The tab is gone, with whatever it was waiting for. */
  end(): void;
}

/** In a `slow` browser nothing is committed or replied to until the test runs a tab's `tasks`. */
export function fakeBrowser(entries: [string, string][] = [], slow = false) {
  const records = new Map<string, string>();
  const local = new Map(entries);
  const faults = { database: false, writes: false, local: false };
  const traffic = { read: 0, written: 0, persistRequests: 0 };
  const database = memoryDatabase((task) => task(), records);
  const listeners = new Map<TabStore, (tell: (listener: StoreListener) => void) => void>();
  const sizeOf = (texts) => [...texts].reduce((sum, [key, text = '']) => sum + key.length + text.length, 0);

  function tell(sender: TabStore | undefined, message: (listener: StoreListener) => void) {
    for (const [store, post] of listeners) if (store !== sender) post(message);
  }

  function connect(): TabStore {
    const tasks = [];
    let isOpen = true;
    const later = (task: () => void) => isOpen && (slow ? tasks.push(task) : soon(() => isOpen && task()));
    const store: TabStore = {
      tasks,
      end() {
        isOpen = false;
        tasks.length = 0;
        listeners.delete(store);
      },
      database: {
        read: (selectors, reply) =>
          later(() => {
            if (faults.database) return reply(undefined);
            return database.read(selectors, (found) => {
              traffic.read += sizeOf(found);
              reply(found);
            });
          }),
        write: (expected, writes, reply) =>
          later(() => {
            if (faults.database || faults.writes) return reply('failed');
            traffic.written += sizeOf(writes);
            return database.write(expected, writes, (outcome) => later(() => reply(outcome)));
          }),
      },
      local: {
        get: (key) => local.get(key),
        set(key, text) {
          if (faults.local) return false;
          traffic.written += key.length + text.length;
          local.set(key, text);
          if (slow) tell(store, (listener) => listener.onLocalWrite(key));
          return true;
        },
        remove: (key) => void local.delete(key),
        keys: () => [...local.keys()],
      },
      announce: (keys) => tell(store, (listener) => listener.onCommit(keys)),
      listen(listener) {
        listeners.set(store, (message) => later(() => message(listener)));
        return () => listeners.delete(store);
      },
      persist: () => void traffic.persistRequests++,
    };
    return store;
  }

  /** As a tab of version 1 does. */
  function writeAsReleased(key: string, text: string) {
    local.set(key, text);
    thenTasks(() => tell(undefined, (listener) => listener.onLocalWrite(key)));
  }

  /** As the browser's settings do. No tab is told. */
  function clearSiteData() {
    records.clear();
    local.clear();
  }

  return { records, local, faults, traffic, connect, writeAsReleased, clearSiteData };
}
