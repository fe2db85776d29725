import type { Input } from '../../../input/input';
import { isBrowserKey, type Key } from '../../../input/keys';
import type { Selector } from '../../../saves/store/store';
import type { Feedback } from '../feedback';
import { isPress } from '../layers/layer';
import type { LayerStack } from '../layers/stack';
import type { Settings } from '../options/settings';
import type { PlayerStorage } from '../session/player-storage';

interface Needs {
  readonly settings: Settings;
  readonly feedback: Feedback;
  readonly layers: LayerStack;
  readonly storage: PlayerStorage;
}

interface Router {
  readonly guard: () => void;
  readonly route: (key: Key) => void;
}

/** The wait for stored records that a command needs. Keys that are pressed meanwhile go to what the command opens. */
export class Wait {
  readonly #needs: Needs;
  readonly #router: Router;
  /** `keys` is undefined once the player has gone back to the pointer. */
  #request: { keys: Key[] | undefined } | undefined;

  constructor(needs: Needs, router: Router) {
    this.#needs = needs;
    this.#router = router;
  }

  /** Runs `action` once the records have been read or have failed to be, unless the player has turned to something else. */
  forRecords(selectors: readonly Selector[], action: (isKnown: boolean) => void): void {
    const { storage, layers, feedback, settings } = this.#needs;
    const layer = layers.top;
    const request: { keys: Key[] | undefined } = { keys: [] };
    this.#request = request;
    storage.whenRead(selectors, (isKnown) => {
      if (this.#request !== request) return;
      this.cancel();
      if (layers.top !== layer) return;
      action(isKnown);
      if (!request.keys && layers.top !== layer) this.#router.guard();
      for (const key of request.keys ?? []) this.#router.route(key);
    });
    feedback.show(settings.words.status.reading);
  }

  cancel(): void {
    const { feedback, settings } = this.#needs;
    this.#request = undefined;
    if (feedback.message === settings.words.status.reading) feedback.show(undefined);
  }

  /** Returns whether the input is kept for later. The pointer never is: it aims at what can be seen. */
  holds(input: Input): boolean {
    const request = this.#request;
    if (!request) return false;
    if (isPress(input) && input.kind !== 'key') request.keys = undefined;
    if (input.kind !== 'key' || !request.keys || isBrowserKey(input) || input.name === 'Tab') return false;
    if (input.name === 'Escape') this.cancel();
    else if (!input.repeat) request.keys.push(input);
    return true;
  }
}
