// A clock for the page that stands still until it is turned, so that hours take no time and a busy machine loses none.
import type { Page } from 'puppeteer';

export interface FakeClock {
  /** Runs the timers that fall due. An animation frame comes `frameMs` after it is asked for, and one ends the run. */
  readonly pass: (ms: number, frameMs?: number) => void;
  /** Those started and not yet terminated. */
  readonly workers: Set<Worker>;
}

declare global {
  var fakeClock: FakeClock;
}

function replaceClock(): void {
  /** Each reading takes this long, so that a loop that works until a deadline still ends. */
  const READING_MS = 0.05;
  const real = {
    setTimeout: window.setTimeout.bind(window),
    clearTimeout: window.clearTimeout.bind(window),
    requestFrame: window.requestAnimationFrame.bind(window),
    cancelFrame: window.cancelAnimationFrame.bind(window),
  };
  // Always noon of one day, local time, so that no test runs into midnight.
  const epoch = new Date(2027, 0, 2, 12).getTime();
  const timers = new Map<number, { readonly due: number; readonly run: () => void }>();
  const frames = new Map<number, FrameRequestCallback>();
  const workers = new Set<Worker>();
  let now = 0;
  let lastTimer = 1e9;

  function runFrame(id: number): void {
    const callback = frames.get(id);
    cancelAnimationFrame(id);
    callback?.(now);
  }

  function pass(ms: number, frameMs = 250): void {
    const end = now + ms;
    do {
      const nextTimer = Math.min(...[...timers.values()].map(({ due }) => due));
      now = Math.max(now, Math.min(end, frames.size > 0 ? now + frameMs : nextTimer));
      // A worker lives in real time and cannot keep up, so its sign of life is given for it.
      for (const worker of workers) worker.dispatchEvent(new MessageEvent('message', { data: {} }));
      const asked = [...frames.keys()];
      for (const [id, { due, run }] of [...timers]) if (due <= now && timers.delete(id)) run();
      for (const id of now >= end ? [...frames.keys()] : asked) runFrame(id);
    } while (now < end);
  }

  performance.now = () => {
    now += READING_MS;
    return now;
  };
  Date.now = () => epoch + Math.floor(now);
  Object.assign(window, {
    fakeClock: { pass, workers },
    setTimeout(callback: (...values: unknown[]) => void, ms = 0, ...values: unknown[]) {
      if (ms <= 0) return real.setTimeout(callback, 0, ...values);
      timers.set(++lastTimer, { due: now + ms, run: () => callback(...values) });
      return lastTimer;
    },
    clearTimeout: (id: number) => timers.delete(id) || real.clearTimeout(id),
    // Frames also come by themselves, so that the picture follows the input while the clock stands.
    requestAnimationFrame(callback: FrameRequestCallback) {
      const id = real.requestFrame(() => runFrame(id));
      frames.set(id, callback);
      return id;
    },
    cancelAnimationFrame(id: number) {
      frames.delete(id);
      real.cancelFrame(id);
    },
    Worker: class extends Worker {
      constructor(address: string | URL, options?: WorkerOptions) {
        super(address, options);
        workers.add(this);
      }

      override terminate(): void {
        workers.delete(this);
        super.terminate();
      }
    },
  });
}

/** Call it before the page is loaded. */
export const installClock = (page: Page) => page.evaluateOnNewDocument(replaceClock);

export const passTime = (page: Page, ms: number, frameMs?: number) =>
  page.evaluate((span, step) => fakeClock.pass(span, step), ms, frameMs);
