// WebKit keeps the locks of a page that it holds for Back, and every other page of the origin then waits for ever.
// So a page that is left has no transaction. Nothing is lost by that, as each change is in the journal too.

interface Transaction {
  readonly done: Promise<void>;
  abort(): void;
}

const running = new Set<Transaction>();
let departures = 0;
let comeBack: (() => void) | undefined;
let away: Promise<void> | undefined;

function leave(): void {
  departures++;
  away ??= new Promise((resolve) => {
    comeBack = resolve;
  });
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is committing already, which needs nothing more of the page.
    }
  }
}

function arrive(): void {
  comeBack?.();
  away = undefined;
}

/** Returns a function that stops watching. */
export function watchDepartures(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener('pagehide', () => leave(), options);
  addEventListener('pageshow', () => arrive(), options);
  return () => stop.abort();
}

/** The transaction is aborted if the page is left. */
export function endOnDeparture<Begun extends Transaction>(transaction: Begun): Begun {
  const forget = (): void => void running.delete(transaction);
  running.add(transaction);
  transaction.done.then(forget, forget);
  return transaction;
}

/** Runs the action once the page is shown, and again if leaving the page has made it fail. */
export async function whileShown<Value>(action: () => Promise<Value>): Promise<Value> {
  while (away) await away;
  const before = departures;
  try {
    return await action();
  } catch (error) {
    if (departures === before) throw error;
    return whileShown(action);
  }
}
