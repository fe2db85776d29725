import type { Variant } from '../../core/public-types';
import { replay } from '../../core/record';
import { RULES } from '../../games/variants';
import { jobFor, type Question } from '../../solver/questions';
import { TimeSlicer } from './time-slicer';

export const WORKER_NAME = 'kosynka-solver';
export const HEARTBEAT_MS = 500;

export type ToWorker =
  | { readonly cancel: number }
  | (Omit<Question, 'game'> & {
      readonly id: number;
      readonly variant: Variant;
      readonly deal: string;
      readonly moves: readonly string[];
    });

/** Every message, an empty one too, is a sign of life. */
export interface FromWorker {
  readonly id?: number;
  readonly answer?: unknown;
  /** Set while the search goes on. */
  readonly partial?: unknown;
}

/** It works in slices too, so that it hears a cancellation. */
export function serveAsWorker(): void {
  const send = (message: FromWorker): void => postMessage(message);
  const channel = new MessageChannel();
  let lastBeat = 0;
  const slicer = new TimeSlicer(10, (slice) => {
    if (performance.now() - lastBeat > HEARTBEAT_MS) {
      lastBeat = performance.now();
      send({});
    }
    channel.port1.onmessage = slice;
    channel.port2.postMessage(undefined);
  });
  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if ('cancel' in data) {
      slicer.cancel(data.cancel);
      return;
    }
    const game = replay(RULES[data.variant], data.deal, { moves: data.moves, undone: [] });
    if (!game.ok) throw new Error(`Move ${game.fault.number} of a question is illegal.`);
    const job = jobFor({ ...data, game: game.value }, () => performance.now());
    slicer.add(data.id, {
      job,
      progress: (partial) => send({ id: data.id, partial }),
      done: (answer) => send({ id: data.id, answer }),
      failed: (error) => reportError(error),
    });
  });
  send({});
}
