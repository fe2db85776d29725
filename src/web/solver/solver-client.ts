import { recordOf } from '../../core/record';
import type { Question } from '../../solver/questions';
import { workerAddress } from '../page/own-script';
import { loadPart, type Parts } from '../parts/parts';
import { type FromWorker, HEARTBEAT_MS, type ToWorker, WORKER_NAME } from './messages';
import { TimeSlicer } from './time-slicer';

const MAIN_THREAD_SLICE_MS = 4;
/** A search may hold tens of megabytes, so further questions wait their turn. */
const MOST_SEARCHES = 2;
/** A worker that has work and stays silent for this long is taken for dead. */
const SILENCE_MS = 10 * HEARTBEAT_MS;
/** A worker that never speaks may only have been slow to load, so the next question tries again, up to this often. */
const MOST_SILENT_STARTS = 3;
/** While a question waits for the solver's part, that is asked for again this long after each failure. */
const RETRY_MS = 3000;
/** The game asks these by itself, so the player is not told that they wait. */
const BACKGROUND_KINDS: readonly Question['kind'][] = ['stuck', 'shortestWin', 'blame'];

interface Pending {
  readonly question: Question;
  readonly reply: (answer: unknown) => void;
  readonly progress: (partial: unknown) => void;
  hasStarted: boolean;
  isInWorker: boolean;
}

export interface SolverClientEvents {
  readonly onWorkerDeath: () => void;
  /** The player is waiting for an answer, and the solver's part has not arrived. */
  readonly onMissing: () => void;
  readonly onError: (error: unknown) => void;
}

/** Answers the shell's questions in a worker, or in short slices where none may start. */
export class SolverClient {
  readonly #pending = new Map<number, Pending>();
  readonly #slicer = new TimeSlicer(MAIN_THREAD_SLICE_MS, (slice) => void setTimeout(slice));
  readonly #events: SolverClientEvents;
  #worker: { readonly thread: Worker; readonly address: string; hasSpoken: boolean } | undefined;
  #startsLeft = MOST_SILENT_STARTS;
  #isSuspended = true;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #lastId = 0;

  /** It starts suspended. */
  constructor(events: SolverClientEvents) {
    this.#events = events;
  }

  /** Returns a function that cancels. */
  ask(question: Question, reply: Pending['reply'], progress: Pending['progress'] = () => {}): () => void {
    const id = ++this.#lastId;
    this.#pending.set(id, { question, reply, progress, hasStarted: false, isInWorker: false });
    this.#startWaiting();
    return () => {
      if (!this.#pending.delete(id)) return;
      this.#slicer.cancel(id);
      this.#send({ cancel: id });
      if (!this.#isWorkerBusy) this.#watch();
      this.#startWaiting();
    };
  }

  /** Frees the worker. Open questions are asked again when the suspension ends. */
  setSuspended(suspended: boolean): void {
    if (suspended === this.#isSuspended) return;
    this.#isSuspended = suspended;
    this.#endWorker();
    for (const [id, pending] of this.#pending) {
      this.#slicer.cancel(id);
      pending.hasStarted = pending.isInWorker = false;
    }
    this.#startWaiting();
  }

  #startWaiting(): void {
    if (this.#isSuspended) return;
    for (const [id, pending] of [...this.#pending].slice(0, MOST_SEARCHES))
      if (!pending.hasStarted) this.#dispatch(id, pending);
  }

  #send(message: ToWorker): void {
    this.#worker?.thread.postMessage(message);
  }

  get #isWorkerBusy(): boolean {
    return this.#worker !== undefined && [...this.#pending.values()].some(({ isInWorker }) => isInWorker);
  }

  #dispatch(id: number, pending: Pending): void {
    pending.hasStarted = true;
    if (!this.#worker && this.#startsLeft > 0) this.#startWorker();
    if (!this.#worker) {
      this.#slice(id, pending);
      return;
    }
    const { game, ...rest } = pending.question;
    pending.isInWorker = true;
    this.#send({ ...rest, id, variant: game.rules.variant, deal: game.deal, moves: recordOf(game).moves });
    if (this.#watchdog === undefined) this.#watch();
  }

  #slice(id: number, pending: Pending, isRetry = false): void {
    pending.isInWorker = false;
    const isWanted = (): boolean => this.#pending.has(id) && !pending.isInWorker && !this.#isSuspended;
    const failed = (error: unknown): void => {
      this.#pending.delete(id);
      this.#startWaiting();
      this.#events.onError(error);
    };
    const start = ({ jobFor }: Parts['solver']): void => {
      if (!isWanted()) return;
      const job = jobFor(pending.question, () => performance.now());
      this.#slicer.add(id, { job, progress: pending.progress, done: (answer) => this.#settle(id, answer), failed });
    };
    const tryAgain = (): void => {
      if (isWanted() && !isRetry && !BACKGROUND_KINDS.includes(pending.question.kind)) this.#events.onMissing();
      setTimeout(() => isWanted() && this.#slice(id, pending, true), RETRY_MS);
    };
    loadPart('solver').then(start, tryAgain).catch(failed);
  }

  #settle(id: number, answer: unknown): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#slicer.cancel(id);
    this.#startWaiting();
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
    this.#startsLeft = worker ? this.#startsLeft : 0;
    if (!worker) return;
    worker.thread.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      worker.hasSpoken = true;
      this.#startsLeft = MOST_SILENT_STARTS;
      if (data.id !== undefined) {
        if (data.partial === undefined) this.#settle(data.id, data.answer);
        else this.#pending.get(data.id)?.progress(data.partial);
      }
      this.#watch();
    };
    worker.thread.onerror = (event) => {
      event.preventDefault();
      if (!worker.hasSpoken) this.#startsLeft = 0;
      this.#loseWorker();
    };
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = this.#isWorkerBusy ? setTimeout(() => this.#loseWorker(), SILENCE_MS) : undefined;
  }

  /** What it was working on goes to the main thread, in case that is what killed it. Later questions get a new one. */
  #loseWorker(): void {
    const hadStarted = this.#worker?.hasSpoken ?? false;
    this.#endWorker();
    if (!hadStarted) this.#startsLeft--;
    for (const [id, pending] of this.#pending) if (pending.isInWorker) this.#slice(id, pending);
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
