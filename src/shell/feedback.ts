import type { SoundName } from '../sound/tunes';
import type { App } from './app';
import { spellOutCards } from './format';
import { LOUDNESS } from './options/options';

// How every feature speaks to the player.

export const announce = (app: App, message: string): void => app.host.announce(spellOutCards(app.words, message));

export function say(app: App, message: string): void {
  app.messages.setMessage(message);
  announce(app, message);
}

export function postNotice(app: App, message: string): void {
  app.messages.setNotice(message);
  announce(app, message);
}

/** Tells both the player and the page. */
export function report(app: App, code: string, message: string): void {
  postNotice(app, message);
  app.host.emit({ name: 'error', detail: { code, message } });
}

export function sound(app: App, name: SoundName): void {
  const volume = LOUDNESS[app.options.volume];
  if (volume > 0 && !app.device.paused) app.host.playSound(name, volume);
}
