import type { Variant } from '../../core/public-types';
import type { Question } from '../../solver/questions';

export const WORKER_NAME = 'kosynka-solver';
export const HEARTBEAT_MS = 500;

export const isSolverWorker = (): boolean =>
  typeof document === 'undefined' && typeof self !== 'undefined' && self.name === WORKER_NAME;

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
