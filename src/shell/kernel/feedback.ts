import type { SoundName } from '../../sound/tunes';
import type { Device } from './device';
import { spellOutCards } from './format';
import type { Host } from './host';
import { LOUDNESS } from './options/options';
import type { Settings } from './options/settings';

const NOTICE_ACTIONS = 6;
/** The time that it takes to notice a text and read it. */
const READING_MS = { glance: 1000, character: 40 };

interface Entry {
  readonly text: string;
  actionsLeft: number;
}

interface Notice extends Entry {
  readonly topic: string;
  /** No action ends it before this time. */
  readonly readBy: number;
}

/** How every feature speaks to the player: in the status line, through a screen reader, and by sounds. */
export class Feedback {
  readonly #host: Host;
  readonly #device: Device;
  readonly #settings: Settings;
  #message: Entry | undefined;
  #notices: Notice[] = [];

  constructor(host: Host, device: Device, settings: Settings) {
    this.#host = host;
    this.#device = device;
    this.#settings = settings;
  }

  /** Lasts until the player's next action. */
  get message(): string | undefined {
    return this.#message?.actionsLeft ? this.#message.text : undefined;
  }

  /** Lasts until it can have been read, however fast the player is. */
  get notice(): string | undefined {
    return this.#notices.map(({ text }) => text).join(' ') || undefined;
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

  /** It joins the one before it, unless that has the same `topic` or can have been read. */
  postNotice(text: string, topic = text, actions = NOTICE_ACTIONS): void {
    const { time } = this.#device;
    const unread = this.#notices.filter((notice) => notice.topic !== topic && notice.readBy > time).slice(-1);
    const readBy = (unread[0]?.readBy ?? time) + READING_MS.glance + text.length * READING_MS.character;
    this.#notices = [...unread, { text, topic, readBy, actionsLeft: actions }];
    this.#message = undefined;
    this.announce(text);
  }

  /** Says what has just been kept, sent or loaded. The first action after it can have been read ends it. */
  confirm(text: string): void {
    this.postNotice(text, 'confirmation', 1);
  }

  /** Tells both the player and the page. */
  report(code: string, message: string): void {
    this.postNotice(message, 'fault');
    this.#host.emit({ name: 'error', detail: { code, message } });
  }

  sound(name: SoundName): void {
    const volume = LOUDNESS[this.#settings.options.volume];
    if (volume > 0 && !this.#device.paused) this.#host.playSound(name, volume);
  }

  /** Runs an action of the player's. If it returns true, what was said before it grows one action older. */
  countAction(action: () => boolean): boolean {
    const earlier = [this.#message, ...this.#notices];
    const isUsed = action();
    if (!isUsed) return false;
    for (const entry of earlier) if (entry?.actionsLeft) entry.actionsLeft--;
    this.#notices = this.#notices.filter(({ actionsLeft, readBy }) => actionsLeft > 0 || readBy > this.#device.time);
    return true;
  }
}
