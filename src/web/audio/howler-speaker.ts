import { Howl, Howler } from 'howler/src/howler.core.js';
import { type SoundName, soundWav } from '../../sound/tunes';

// One audio context serves every game on the page.

const howls = new Map<SoundName, Howl>();
let resuming: Promise<void> | undefined;

/** howler decodes a data address itself, so no request is made and no content security policy objects. */
function howlFor(name: SoundName): Howl {
  let howl = howls.get(name);
  if (!howl) {
    let bytes = '';
    for (const byte of soundWav(name)) bytes += String.fromCharCode(byte);
    howl = new Howl({ src: [`data:audio/wav;base64,${btoa(bytes)}`], format: ['wav'] });
    howls.set(name, howl);
  }
  return howl;
}

/** Whether there is anything to play on. */
export function open(): boolean {
  // Its own unlocking would listen to the host's whole document.
  Howler.autoUnlock = false;
  Howler.autoSuspend = true;
  Howler.volume(1);
  return Howler.usingWebAudio && Boolean(Howler.ctx);
}

/** If anything but howler has suspended the context, howler stays silent, yet believes that it plays. */
export function wake(): Promise<void> | undefined {
  if (!Howler.ctx || Howler.ctx.state === 'running') return undefined;
  // Asked each time, as only a call within a gesture counts; but with no audio device none of them ever settles.
  const attempt = Howler.ctx.resume().catch(() => {});
  resuming ??= attempt.then(() => {
    resuming = undefined;
  });
  return resuming;
}

/** howler wakes what it has itself put to sleep, and must, or it would never put it to sleep again. */
export const isDozing = (): boolean => (Howler as { state?: string }).state === 'suspended' && howls.size > 0;

/** Returns a function that stops it. */
export function play(name: SoundName, volume: number): () => void {
  const howl = howlFor(name);
  howl.volume(volume);
  const id = howl.play();
  return () => void howl.stop(id);
}

export function close(): void {
  Howler.autoSuspend = false;
  for (const howl of howls.values()) howl.unload();
  howls.clear();
  Howler.ctx?.close().catch(() => {});
  // `Howler.unload` would open a new context at once.
  Object.assign(Howler, { ctx: null });
  resuming = undefined;
}
