// The solver's part. In a worker it answers messages; on the page's own thread, it is asked for its jobs.
import { replay } from '../../core/record';
import { RULES } from '../../games/variants';
import { jobFor } from '../../solver/questions';
import { type FromWorker, HEARTBEAT_MS, isSolverWorker, type ToWorker } from './messages';
import { TimeSlicer } from './time-slicer';

export { jobFor };

/** It works in slices too, so that it hears a cancellation. */
function serveAsWorker(): void {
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

if (isSolverWorker()) serveAsWorker();
