import { PACK } from '../core/position';
import type { Key } from '../input/keys';
import { OPTION_PREFIX, readOptions } from '../saves/stored-options';
import { memoryStore, Vault } from '../saves/vault';
import { resetTable } from '../table/motion';
import { button, type Dialog, text } from '../widgets/dialog';
import type { App, Kiosk } from './app';
import { attractShow } from './attract';
import { searchForSpareDeal, stockedDeal } from './deals';
import { announce } from './feedback';
import type { Host } from './host';
import { refreshOptions } from './settings';
import { afterChange, autosaveFor, clearTheWay, dealGame, freshSession } from './sittings';

const COUNTDOWN_MS = 10_000;
/** A press counts as play for this long. Beyond it, something is lying on the screen. */
const LONGEST_PRESS_MS = 30 * 60_000;

/** A visitor's data lives in memory alone, over a copy of the options that the operator has stored. */
export function visitorVault(host: Host): Vault {
  const stored = Object.entries(readOptions(new Vault(host.store, () => {})));
  return new Vault(memoryStore(stored.map(([name, value]) => [OPTION_PREFIX + name, value])), () => {});
}

/** Milliseconds until the reset. */
const timeLeft = (app: App, kiosk: Kiosk): number =>
  kiosk.idleMs + (app.pressed ? LONGEST_PRESS_MS : 0) + COUNTDOWN_MS - kiosk.sinceInput;

/** Undefined unless the countdown is running. */
export function secondsLeft(app: App): number | undefined {
  const left = app.kiosk && !app.show?.isScreenSaver ? timeLeft(app, app.kiosk) : Number.POSITIVE_INFINITY;
  return left <= COUNTDOWN_MS ? Math.ceil(left / 1000) : undefined;
}

/** Lies over whatever the visitor had open, which is all there again once they answer. */
export function countdownDialog(app: App): Dialog | undefined {
  const seconds = secondsLeft(app);
  if (seconds === undefined) return undefined;
  const { kiosk, buttons } = app.words;
  const parts = [text(kiosk.countdown(seconds), true)];
  return { title: kiosk.title, columns: 62, parts, buttons: [button(buttons.stillHere)] };
}

function welcomeVisitor(app: App): void {
  clearTheWay(app);
  // What went wrong in the night is no news for a visitor.
  app.notice = undefined;
  dealGame(app, app.options.variant);
}

function resetForNextVisitor(app: App): void {
  app.vault = visitorVault(app.host);
  app.overruled.clear();
  refreshOptions(app);
  const { variant } = app.options;
  // The last visitor's game must not reach the new vault's shelf, nor Undo. This one only stands in for it.
  app.session = freshSession(app.host, variant, stockedDeal(app.host, variant));
  app.autosave = autosaveFor(app.host, app.vault, { session: app.session });
  app.left = undefined;
  app.knownWin = undefined;
  app.unbankedMs = undefined;
  clearTheWay(app);
  resetTable(app.table, app.session.game.rules, app.session.game.position);
  afterChange(app, 'deal');
  searchForSpareDeal(app, variant);
  app.pressed = undefined;
  app.table.keyboard = false;
  app.table.cursor = { pile: PACK, index: 0 };
  app.host.stopSounds();
  app.show = attractShow(app, 0, () => welcomeVisitor(app));
  announce(app, app.words.kiosk.invitation);
  app.host.emit({ name: 'idle' });
}

export function advanceKiosk(app: App, ms: number): void {
  const { kiosk } = app;
  if (!kiosk || app.show?.isScreenSaver) return;
  const wasAsking = secondsLeft(app) !== undefined;
  kiosk.sinceInput += ms;
  if (timeLeft(app, kiosk) <= 0) resetForNextVisitor(app);
  else if (!wasAsking && secondsLeft(app) !== undefined) announce(app, app.words.kiosk.title);
}

export function kioskWakeIn(app: App): number | undefined {
  if (!app.kiosk || app.show?.isScreenSaver) return undefined;
  const left = timeLeft(app, app.kiosk);
  return left > COUNTDOWN_MS ? left - COUNTDOWN_MS : left % 1000 || 1000;
}

/** Whether the input only answered "are you still there?". */
export function noteVisitor(app: App): boolean {
  const wasAsking = secondsLeft(app) !== undefined;
  if (app.kiosk) app.kiosk.sinceInput = 0;
  return wasAsking;
}

/** For a key that gives no command, such as Shift. */
export function notePresence(app: App): void {
  noteVisitor(app);
  if (app.show?.isScreenSaver) app.show.interrupt();
}

/** A visitor who holds down the key that woke the kiosk must not run through the pack with it. */
export function repeatsWakingKey(app: App, key: Key): boolean {
  const { kiosk } = app;
  if (!kiosk) return false;
  if (!key.repeat) kiosk.wasWokenByKey = app.show?.isScreenSaver || secondsLeft(app) !== undefined;
  return key.repeat && kiosk.wasWokenByKey === true;
}
