import type { Page } from 'puppeteer';

// The game's database, read and written from a page of the same origin that does not run the game.

const DATABASE = 'kosynka:kosynka';

export const putRecords = (page: Page, records: readonly (readonly [string, string])[]): Promise<unknown> =>
  page.evaluate(
    (name, entries) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore('records');
        request.onsuccess = () => {
          const transaction = request.result.transaction('records', 'readwrite');
          for (const [key, text] of entries) transaction.objectStore('records').put(text, key);
          transaction.oncomplete = () => resolve(request.result.close());
          transaction.onabort = () => reject(transaction.error);
        };
      }),
    DATABASE,
    records,
  );

export const countRecords = (page: Page, prefix: string): Promise<number> =>
  page.evaluate(
    (name, start) =>
      new Promise<number>((resolve) => {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore('records');
        request.onsuccess = () => {
          const records = request.result.transaction('records').objectStore('records');
          const count = records.count(IDBKeyRange.bound(start, `${start}\uffff`));
          count.onsuccess = () => resolve(count.result);
          request.result.close();
        };
      }),
    DATABASE,
    prefix,
  );

/** Commits a record to a database of its own, as strictly as the game does, and so takes as long as the disk makes it. */
export const waitForDisk = (page: Page): Promise<unknown> =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open('disk', 1);
        request.onupgradeneeded = () => request.result.createObjectStore('records');
        request.onsuccess = () => {
          const transaction = request.result.transaction('records', 'readwrite', { durability: 'strict' });
          transaction.objectStore('records').put(Date.now(), 'time');
          transaction.oncomplete = resolve;
        };
      }),
  );
