import type { SoundName } from '../../sound/tunes';
import type { Device } from './device';
import { spellOutCards } from './format';
import type { Host } from './host';
import { LOUDNESS } from './options/options';
import type { Settings } from './options/settings';

const NOTICE_ACTIONS = 6;

interface Entry {
  readonly text: string;
  actionsLeft: number;
}

/** How every feature speaks to the player: in the status line, through a screen reader, and by sounds. */
export class Feedback {
  readonly #host: Host;
  readonly #device: Device;
  readonly #settings: Settings;
  #message: Entry | undefined;
  #notice: Entry | undefined;

  constructor(host: Host, device: Device, settings: Settings) {
    this.#host = host;
    this.#device = device;
    this.#settings = settings;
  }

  /** Lasts until the player's next action. */
  get message(): string | undefined {
    return this.#message?.actionsLeft ? this.#message.text : undefined;
  }

  /** Outlasts several actions, so that a fast player sees it too. */
  get notice(): string | undefined {
    return this.#notice?.actionsLeft ? this.#notice.text : undefined;
  }

  /** In the status line alone. */
  show(text: string | undefined): void {
    this.#message = text === undefined ? undefined : { text, actionsLeft: 1 };
  }

  /** To a screen reader alone. */
  announce(text: string): void {
    this.#host.announce(spellOutCards(this.#settings.words, text));
  }

  say(text: string): void {
    this.show(text);
    this.announce(text);
  }

  postNotice(text: string): void {
    this.#notice = { text, actionsLeft: NOTICE_ACTIONS };
    this.#message = undefined;
    this.announce(text);
  }

  /** Tells both the player and the page. */
  report(code: string, message: string): void {
    this.postNotice(message);
    this.#host.emit({ name: 'error', detail: { code, message } });
  }

  sound(name: SoundName): void {
    const volume = LOUDNESS[this.#settings.options.volume];
    if (volume > 0 && !this.#device.paused) this.#host.playSound(name, volume);
  }

  /** Runs an action of the player's. If it returns true, what was said before it grows one action older. */
  countAction(action: () => boolean): boolean {
    const earlier = [this.#message, this.#notice];
    const isUsed = action();
    for (const entry of earlier) if (isUsed && entry?.actionsLeft) entry.actionsLeft--;
    return isUsed;
  }
}
