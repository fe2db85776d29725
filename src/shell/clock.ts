import type { App } from './app';

// The shell has no timer. It is told how much time has passed, and asked when it needs more.

/** Call it before each input too, as it times double clicks. */
export function advance(app: App, ms: number): void {
  app.device.time += ms;
  if (app.device.paused) return;
  const layers = app.layers.visible;
  // The playing time runs only while the player's own cards are in view.
  if (!layers[0]?.isOpaque) app.session.advanceClock(ms);
  for (const layer of layers) layer.advance?.(ms);
  app.kiosk?.advance(ms);
  app.advisor.deliver();
}

/** Milliseconds until something changes by itself: 0 for the next frame, undefined for never. */
export function wakeIn(app: App): number | undefined {
  if (app.device.paused) return undefined;
  const waits = [...app.layers.visible, app.kiosk].flatMap((part) => part?.wakeIn?.() ?? []);
  return waits.length === 0 ? undefined : Math.min(...waits);
}

/** Stops the playing time, sound and animation. The game still takes input. */
export function setPaused(app: App, paused: boolean): void {
  if (paused === app.device.paused) return;
  app.device.paused = paused;
  if (!paused) return;
  app.host.stopSounds();
  app.session.flush();
}
