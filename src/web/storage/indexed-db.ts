import { type IDBPDatabase, openDB } from 'idb';
import { type Database, isRange, type Selector, type Texts } from '../../saves/store/store';
import { endOnDeparture, watchDepartures, whileShown } from './departure';

const RECORDS = 'records';
/** Safari has been known never to reply. The game then goes on without the database, until it does. */
const OPEN_TIMEOUT_MS = 10_000;

/** Every game of a page with the same storage shares one. */
const connections = new Map<string, Promise<IDBPDatabase>>();

/** Even reading `window.indexedDB` may throw. A connection that fails or is lost is made again at the next use. */
function connect(name: string): Promise<IDBPDatabase> {
  const forget = (): void => void connections.delete(name);
  const open = async (): Promise<IDBPDatabase> => {
    const connection: IDBPDatabase = await openDB(name, 1, {
      upgrade: (database) => void database.createObjectStore(RECORDS),
      blocking: () => {
        connection.close();
        forget();
      },
      terminated: forget,
    });
    return connection;
  };
  const connection = connections.get(name) ?? open();
  connections.set(name, connection);
  connection.catch(forget);
  return connection;
}

const holders = new Map<string, number>();

/** Keeps the connection open until the returned function is called. The last to let go closes it. */
export function holdConnection(name: string): () => void {
  const stopWatching = watchDepartures();
  holders.set(name, (holders.get(name) ?? 0) + 1);
  return () => {
    stopWatching();
    const left = (holders.get(name) ?? 1) - 1;
    holders.set(name, left);
    if (left > 0) return;
    holders.delete(name);
    connections.get(name)?.then(
      (connection) => connection.close(),
      () => {},
    );
    connections.delete(name);
  };
}

async function read(database: IDBPDatabase, selectors: readonly Selector[]): Promise<Map<string, string>> {
  const { store, done } = endOnDeparture(database.transaction(RECORDS));
  const found = new Map<string, string>();
  const readKey = async (key: string): Promise<void> => {
    const text: unknown = await store.get(key);
    if (text !== undefined) found.set(key, String(text));
  };
  const readRange = async (prefix: string): Promise<void> => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    for (let index = 0; index < keys.length; index++) found.set(String(keys[index]), String(texts[index]));
  };
  await Promise.all([done, ...selectors.map((selector) => (isRange(selector) ? readRange : readKey)(selector))]);
  return found;
}

async function write(database: IDBPDatabase, expected: Texts, writes: Texts): Promise<'committed' | 'conflict'> {
  // Strict: the commit is on the disk, and outlasts a power cut too.
  const transaction = endOnDeparture(database.transaction(RECORDS, 'readwrite', { durability: 'strict' }));
  const { store, done } = transaction;
  const isAsExpected = async ([key, text]: [string, string | undefined]): Promise<boolean> => {
    const present: unknown = await store.get(key);
    return (present === undefined ? undefined : String(present)) === text;
  };
  const apply = async (): Promise<'committed' | 'conflict'> => {
    if ((await Promise.all([...expected].map(isAsExpected))).includes(false)) return 'conflict';
    const requests: Promise<unknown>[] = [];
    try {
      for (const [key, text] of writes) requests.push(text === undefined ? store.delete(key) : store.put(text, key));
    } catch {
      // A request that throws does not abort its transaction, which would commit the earlier ones alone.
      transaction.abort();
    }
    await Promise.all(requests);
    return 'committed';
  };
  const [outcome] = await Promise.all([apply(), done]);
  return outcome;
}

export interface DatabaseEvents {
  /** Every reply goes through this. */
  readonly run: (action: () => void) => void;
  /** The database has opened, after it had been given up on. */
  readonly onLateOpen: () => void;
}

export function indexedDatabase(name: string, { run, onLateOpen }: DatabaseEvents): Database {
  let opening: Promise<IDBPDatabase> | undefined;
  let inTime: Promise<IDBPDatabase>;
  function connectInTime(): Promise<IDBPDatabase> {
    const connection = connect(name);
    if (connection === opening) return inTime;
    opening = connection;
    inTime = new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error('The database does not open.'));
        const recover = (): void => {
          inTime = connection;
          onLateOpen();
        };
        connection.then(recover, () => {});
      }, OPEN_TIMEOUT_MS);
      void connection.then(resolve, reject).then(() => clearTimeout(timer));
    });
    return inTime;
  }
  async function attempt<Value>(action: (database: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
    try {
      const database = await connectInTime();
      return await whileShown(() => action(database));
    } catch (error) {
      // The connection has closed without a word.
      if ((error as Error | null)?.name === 'InvalidStateError') connections.delete(name);
      return undefined;
    }
  }
  /** The reply may make the next request, so the connection is held until it has run. */
  function request<Value>(action: (database: IDBPDatabase) => Promise<Value>, reply: (value?: Value) => void): void {
    const release = holdConnection(name);
    void attempt(action)
      .then((value) => run(() => reply(value)))
      .finally(release);
  }
  return {
    read: (selectors, reply) => request((database) => read(database, selectors), reply),
    write: (expected, writes, reply) =>
      request(
        (database) => write(database, expected, writes),
        (outcome) => reply(outcome ?? 'failed'),
      ),
  };
}
