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

export const hasRecord = (page: Page, key: string): Promise<boolean> =>
  page.evaluate(
    (name, wanted) =>
      new Promise<boolean>((resolve) => {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore('records');
        request.onsuccess = () => {
          const count = request.result.transaction('records').objectStore('records').count(wanted);
          count.onsuccess = () => resolve(count.result > 0);
          request.result.close();
        };
      }),
    DATABASE,
    key,
  );
