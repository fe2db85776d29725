/** The waits between rounds. After the last, only the network's return or the player's need starts another. */
const RETRY_MS = [3000, 10_000, 30_000, 60_000];

/** Runs each load, which settles with whether it has succeeded, and goes on trying those that have not. */
export function prefetch(loads: readonly (() => Promise<boolean>)[]): void {
  const missing = new Set(loads);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tryAll = async (round: number): Promise<void> => {
    await Promise.all([...missing].map(async (load) => (await load()) && missing.delete(load)));
    clearTimeout(timer);
    if (missing.size > 0 && round < RETRY_MS.length) timer = setTimeout(() => tryAll(round + 1), RETRY_MS[round]);
  };
  addEventListener('online', () => void tryAll(0));
  void tryAll(0);
}
