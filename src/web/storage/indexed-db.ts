import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type Database, isRange, type Selector, type Texts } from '../../saves/store/store';
import { endOnDeparture, watchDepartures, whileShown } from './departure';
import { attempt } from './local-storage';

const RECORDS = 'records';
/** Safari has been known never to open a database, and another tab may hold it locked. The game then goes on without. */
const PATIENCE_MS = 5000;
/** For a transaction that has begun, and may have tens of thousands of records to read. */
const LONGEST_WORK_MS = 60_000;

/** Has an event under a database's name when its connection is lost, as it is when the site's data is cleared. */
export const lostConnections = new EventTarget();

/** Every game of a page with the same storage shares one. */
const connections = new Map<string, Promise<IDBPDatabase>>();

/** Even reading `window.indexedDB` may throw. A connection that fails or is lost is made again at the next use. */
function connect(name: string): Promise<IDBPDatabase> {
  const forget = (): void => void connections.delete(name);
  const lose = (): void => {
    forget();
    lostConnections.dispatchEvent(new Event(name));
  };
  const open = async (): Promise<IDBPDatabase> => {
    const connection: IDBPDatabase = await openDB(name, 1, {
      upgrade: (database) => void database.createObjectStore(RECORDS),
      blocking: () => {
        connection.close();
        lose();
      },
      terminated: lose,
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

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, [typeof RECORDS], Mode>;

/** Fails unless the transaction gets its turn soon, and ends in time. It is then aborted, so that it does nothing later. */
function transact<Mode extends IDBTransactionMode, Value>(
  database: IDBPDatabase,
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  // Strict: a commit is on the disk, and outlasts a power cut too.
  const transaction = endOnDeparture(database.transaction(RECORDS, mode, { durability: 'strict' }));
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Value>((resolve, reject) => {
    const giveUpIn = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        reject(new Error('The database does not answer.'));
        attempt(() => transaction.abort());
      }, ms);
    };
    giveUpIn(PATIENCE_MS);
    const turn = transaction.store.count('').then(() => giveUpIn(LONGEST_WORK_MS));
    Promise.all([work(transaction), turn, transaction.done]).then(([value]) => resolve(value), reject);
  }).finally(() => clearTimeout(timer));
}

async function read({ store }: Transaction<'readonly'>, selectors: readonly Selector[]): Promise<Map<string, string>> {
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
  await Promise.all(selectors.map((selector) => (isRange(selector) ? readRange : readKey)(selector)));
  return found;
}

async function write(
  transaction: Transaction<'readwrite'>,
  expected: Texts,
  writes: Texts,
): Promise<'committed' | 'conflict'> {
  const { store } = transaction;
  // Not an `async` function: the `map` of Sugar takes one for the name of a property, and never calls it.
  const isAsExpected = ([key, text]: [string, string | undefined]): Promise<boolean> =>
    store.get(key).then((present: unknown) => (present === undefined ? undefined : String(present)) === text);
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
      }, PATIENCE_MS);
      void connection.then(resolve, reject).then(() => clearTimeout(timer));
    });
    return inTime;
  }
  async function use<Value>(
    action: (database: IDBPDatabase) => Promise<Value>,
    isRetry = false,
  ): Promise<Value | undefined> {
    try {
      const database = await connectInTime();
      return await whileShown(() => action(database));
    } catch (error) {
      // The connection has closed without a word.
      const isClosed = (error as Error | null)?.name === 'InvalidStateError';
      if (isClosed) connections.delete(name);
      return isClosed && !isRetry ? use(action, true) : undefined;
    }
  }
  /** The reply may make the next request, so the connection is held until it has run. */
  function request<Value>(action: (database: IDBPDatabase) => Promise<Value>, reply: (value?: Value) => void): void {
    const release = holdConnection(name);
    void use(action)
      .then((value) => run(() => reply(value)))
      .finally(release);
  }
  return {
    read: (selectors, reply) =>
      request((database) => transact(database, 'readonly', (transaction) => read(transaction, selectors)), reply),
    write: (expected, writes, reply) =>
      request(
        (database) => transact(database, 'readwrite', (transaction) => write(transaction, expected, writes)),
        (outcome) => reply(outcome ?? 'failed'),
      ),
  };
}
