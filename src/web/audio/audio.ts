import type { SoundName } from '../../sound/tunes';
import { loadPart, type Parts } from '../parts/parts';

/** Opening the audio device can take many frames, so it waits until the first input has been answered. */
const OPENING_DELAY_MS = 40;
/** A sound that could not start within this time belongs to a move long past. */
const STALE_MS = 500;

let users = 0;

/** One game's sound. It is silent until the player's first input, and wherever there is no audio device. */
export class Audio {
  #speaker: Parts['sound'] | undefined;
  #state: 'untouched' | 'touched' | 'opening' | 'open' | 'closed' = 'untouched';
  #waiting: { readonly name: SoundName; readonly volume: number; readonly time: number } | undefined;
  #awaited: Promise<void> | undefined;
  #stopPlaying: (() => void) | undefined;

  /** Some browsers let a suspended context resume only within a gesture, so each one tries. */
  noteInput(): void {
    if (this.#state === 'untouched') this.#state = 'touched';
    if (this.#waiting || !this.#speaker?.isDozing()) void this.#speaker?.wake();
  }

  play(name: SoundName, volume: number): void {
    if (this.#state === 'untouched' || this.#state === 'closed') return;
    this.#waiting = { name, volume, time: performance.now() };
    if (this.#state === 'touched') {
      this.#state = 'opening';
      setTimeout(() => this.#open().catch(() => this.close()), OPENING_DELAY_MS);
    }
    this.#playWaiting();
  }

  async #open(): Promise<void> {
    const speaker = await loadPart('sound').catch(() => undefined);
    if (this.#state !== 'opening') return;
    if (!speaker) {
      // On the site it may fail to arrive. The next sound asks for it again.
      this.#state = 'touched';
      return;
    }
    this.#speaker = speaker;
    users++;
    this.#state = 'open';
    if (speaker.open()) this.#playWaiting();
    else this.close();
  }

  #playWaiting(): void {
    const speaker = this.#speaker;
    const start = (): void => {
      const sound = this.#waiting;
      this.#waiting = undefined;
      if (!sound || !this.#speaker || performance.now() - sound.time > STALE_MS) return;
      // A PC speaker has one voice.
      this.#stopPlaying?.();
      this.#stopPlaying = this.#speaker.play(sound.name, sound.volume);
    };
    const resuming = speaker?.wake();
    if (speaker && !resuming) start();
    else if (resuming && resuming !== this.#awaited) {
      this.#awaited = resuming;
      void resuming.then(start);
    }
  }

  stop(): void {
    this.#waiting = undefined;
    this.#stopPlaying?.();
    this.#stopPlaying = undefined;
  }

  close(): void {
    this.stop();
    this.#state = 'closed';
    if (this.#speaker && --users === 0) this.#speaker.close();
    this.#speaker = undefined;
  }
}
