import { statusOf } from '../core/game';
import { PALETTES, type Palette } from '../gfx/palettes';
import { putBack } from '../table/hand';
import { advanceTable, resetTable } from '../table/motion';
import type { App } from './app';
import { report } from './feedback';
import { advanceKiosk, kioskWakeIn } from './kiosk';
import { useOptions } from './settings';
import { bankTime, cancelSearch, clearTheWay } from './sittings';

// The whole program with no browser in it: start it, hand it input and time, and have it paint.

export { accessibleTree } from './accessible';
export type { App } from './app';
export { Painter, paintScreen } from './paint';
export { route as handleInput, wantsTouch } from './routing';
export { type Setup, startApp } from './start';

function isClockRunning({ session: { game }, show }: App): boolean {
  return (game.past !== undefined || game.future !== undefined) && !show && statusOf(game) === 'playing';
}

/** Time passes. Call it before each input too, as it times double clicks. */
export function advance(app: App, ms: number): void {
  app.time += ms;
  advanceTable(app.table, app.time);
  if (app.paused) return;
  if (app.unbankedMs !== undefined && isClockRunning(app)) app.unbankedMs += ms;
  app.show?.advance(ms);
  advanceKiosk(app, ms);
}

/** Milliseconds until something changes by itself: 0 for the next frame, undefined for never. */
export function wakeIn(app: App): number | undefined {
  if (app.paused) return undefined;
  const isGliding = app.table.flights.size > 0 && !app.show?.isScreenSaver;
  const waits = [isGliding ? 0 : undefined, app.show?.wakeIn(), kioskWakeIn(app)].filter((ms) => ms !== undefined);
  return waits.length === 0 ? undefined : Math.min(...waits);
}

export function paletteOf(app: App): Palette {
  const base = PALETTES[app.options.palette];
  return app.show?.palette?.(base) ?? base;
}

/** Stores the playing time, and the game again if another tab has taken it over. */
export const flush = (app: App): void => app.autosave.flush(bankTime(app));

/** Stops the playing time, sound and animation. The game still takes input. */
export function setPaused(app: App, paused: boolean): void {
  if (paused === app.paused) return;
  app.paused = paused;
  useOptions(app, app.options);
  if (paused) flush(app);
}

export function stop(app: App): void {
  cancelSearch(app);
  app.cancelSpareSearch?.();
  app.host.stopSounds();
  flush(app);
}

/** After an unexpected error. The game is an immutable value and so is sound; all around it starts afresh. */
export function recover(app: App, cause: string): void {
  cancelSearch(app);
  clearTheWay(app);
  putBack(app.table);
  resetTable(app.table, app.session.game.rules, app.session.game.position);
  app.hint = undefined;
  app.pressed = undefined;
  report(app, 'unexpected-error', `${app.words.status.recovered} (${cause.slice(0, 100)})`);
}
