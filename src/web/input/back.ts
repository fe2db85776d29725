import { hasFocusWithin } from './dom-input';

/** TypeScript's library lacks it, as not every browser has it. */
declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

export interface BackTarget {
  /** Whether the player sees something that Back would close. */
  readonly isWanted: () => boolean;
  readonly onBack: () => void;
}

/**
 * Hears a phone's Back while it is wanted and the game has the focus, without an entry in the page's history. At any
 * other time Back is the page's. Returns a function to call when `isWanted` may have changed.
 */
export function watchBack(root: HTMLElement, { isWanted, onBack }: BackTarget, signal: AbortSignal): () => void {
  let watcher: InstanceType<NonNullable<typeof CloseWatcher>> | undefined;
  const stop = (): void => {
    watcher?.destroy();
    watcher = undefined;
  };
  const update = (): void => {
    if (typeof CloseWatcher === 'undefined' || signal.aborted || !hasFocusWithin(root) || !isWanted()) stop();
    else if (!watcher) {
      watcher = new CloseWatcher();
      watcher.addEventListener('close', () => {
        // A watcher hears once, and there may be another dialog beneath.
        stop();
        onBack();
        update();
      });
    }
  };
  for (const type of ['focusin', 'focusout']) root.addEventListener(type, update, { signal });
  signal.addEventListener('abort', stop);
  return update;
}
