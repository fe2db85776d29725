import { recordOf } from '../core/record';
import { jobFor, type Question } from '../shell/questions';
import { workerAddress } from './own-script';
import { Slicer } from './slicer';
import { type FromWorker, HEARTBEAT_MS, type ToWorker, WORKER_NAME } from './worker';

const MAIN_THREAD_SLICE_MS = 4;
/** A worker that has work and stays silent for this long is taken for dead. */
const SILENCE_MS = 10 * HEARTBEAT_MS;

interface Pending {
  readonly question: Question;
  readonly reply: (answer: unknown) => void;
}

export interface SearcherEvents {
  readonly onWorkerDeath: () => void;
  readonly onError: (error: unknown) => void;
}

/** Answers the shell's questions in a worker, or in short slices where none may start. */
export class Searcher {
  readonly #pending = new Map<number, Pending>();
  readonly #slicer = new Slicer(MAIN_THREAD_SLICE_MS, (slice) => void setTimeout(slice));
  readonly #events: SearcherEvents;
  #worker: { readonly thread: Worker; readonly address: string; hasSpoken: boolean } | undefined;
  #mayStartWorker = true;
  #isSuspended = true;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #lastId = 0;

  /** It starts suspended. */
  constructor(events: SearcherEvents) {
    this.#events = events;
  }

  /** Returns a function that cancels. */
  ask(question: Question, reply: (answer: unknown) => void): () => void {
    const id = ++this.#lastId;
    this.#pending.set(id, { question, reply });
    if (!this.#isSuspended) this.#dispatch(id, question);
    return () => {
      if (!this.#pending.delete(id)) return;
      this.#slicer.cancel(id);
      this.#send({ cancel: id });
      this.#watch();
    };
  }

  /** Frees the worker. Open questions are asked again when the suspension ends. */
  setSuspended(suspended: boolean): void {
    if (suspended === this.#isSuspended) return;
    this.#isSuspended = suspended;
    this.#endWorker();
    for (const [id, { question }] of this.#pending) {
      if (suspended) this.#slicer.cancel(id);
      else this.#dispatch(id, question);
    }
  }

  #send(message: ToWorker): void {
    this.#worker?.thread.postMessage(message);
  }

  #dispatch(id: number, question: Question): void {
    if (!this.#worker && this.#mayStartWorker) this.#startWorker();
    if (!this.#worker) {
      this.#slice(id, question);
      return;
    }
    const { game, ...rest } = question;
    this.#send({ ...rest, id, variant: game.rules.variant, deal: game.deal, moves: recordOf(game).moves });
    if (this.#watchdog === undefined) this.#watch();
  }

  #slice(id: number, question: Question): void {
    const failed = (error: unknown): void => {
      this.#pending.delete(id);
      this.#events.onError(error);
    };
    const job = jobFor(question, () => performance.now());
    this.#slicer.add(id, { job, done: (answer) => this.#settle(id, answer), failed });
  }

  #settle(id: number, answer: unknown): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#slicer.cancel(id);
    pending?.reply(answer);
  }

  #startWorker(): void {
    try {
      const address = workerAddress();
      if (address) this.#worker = { thread: new Worker(address, { name: WORKER_NAME }), address, hasSpoken: false };
    } catch {
      // Some pages refuse a worker by throwing, others with an error event.
    }
    const worker = this.#worker;
    this.#mayStartWorker = worker !== undefined;
    if (!worker) return;
    worker.thread.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      worker.hasSpoken = true;
      if (data.id !== undefined) this.#settle(data.id, data.answer);
      this.#watch();
    };
    worker.thread.onerror = (event) => {
      event.preventDefault();
      this.#loseWorker();
    };
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    const isBusy = this.#worker && this.#pending.size > 0;
    this.#watchdog = isBusy ? setTimeout(() => this.#loseWorker(), SILENCE_MS) : undefined;
  }

  /** What it was working on goes to the main thread, in case that is what killed it. Later questions get a new one. */
  #loseWorker(): void {
    const hadStarted = this.#worker?.hasSpoken ?? false;
    this.#endWorker();
    this.#mayStartWorker = hadStarted;
    for (const [id, { question }] of this.#pending) this.#slice(id, question);
    if (hadStarted) this.#events.onWorkerDeath();
  }

  #endWorker(): void {
    if (!this.#worker) return;
    const { thread, address } = this.#worker;
    thread.onmessage = null;
    thread.onerror = null;
    thread.terminate();
    if (address.startsWith('blob:')) URL.revokeObjectURL(address);
    this.#worker = undefined;
    this.#watch();
  }
}
