import { viewOf } from '../../core/view';
import { localDay } from '../../deals/days';
import { addCounts } from '../../saves/counts';
import { GameStorage } from '../../saves/store/game-storage';
import { OPTIONS } from '../../saves/store/keys';
import type { App } from '../app';
import { announce } from '../feedback';
import type { ChangeCause, VisitSummary } from '../host';
import type { AttractLayer } from './attract';
import type { CountdownLayer } from './countdown';
import { Visit } from './visit';

const COUNTDOWN_MS = 10_000;
/** A press counts as play for this long. Beyond it, something is lying on the screen. */
const LONGEST_PRESS_MS = 30 * 60_000;

/** A visitor's data lives in memory alone, over a copy of the options that the operator has stored. */
export function visitorStorage(stored: GameStorage): GameStorage {
  const options = new Map(stored.keys(OPTIONS).map((key) => [key, stored.get(key) ?? '']));
  const storage = new GameStorage({ ...stored.host, store: undefined }, options);
  storage.open();
  return storage;
}

/** Owns the visit and the idle time: it brings up the countdown, and then makes way for the next visitor. */
export class Kiosk {
  readonly #app: App;
  #visit = new Visit();
  #sinceInput = 0;
  #show: AttractLayer | undefined;
  #countdown: CountdownLayer | undefined;

  constructor(app: App) {
    this.#app = app;
    const { parts } = app.host;
    // A kiosk is not ready without its screens.
    if (!parts.get('kiosk')) app.searches.add((finish) => parts.load('kiosk', finish));
  }

  get #idleMs(): number {
    return this.#app.exhibit.idleSeconds * 1000;
  }

  /** Milliseconds until the reset. */
  get #timeLeft(): number {
    const patience = this.#idleMs + (this.#app.input.isPressed ? LONGEST_PRESS_MS : 0);
    return patience + COUNTDOWN_MS - this.#sinceInput;
  }

  get #isAttracting(): boolean {
    return this.#app.layers.top === this.#show;
  }

  /** While the question is up, input that does not answer it starts the count again. */
  noteInput(): void {
    this.#sinceInput = this.#countdown ? this.#idleMs : 0;
  }

  notePress(): void {
    if (!this.#isAttracting) this.#visit.noteActivity(this.#app.device.time);
  }

  noteChange(cause: ChangeCause): void {
    const { session, device } = this.#app;
    this.#visit.noteChange(cause, session.game, device.time);
  }

  /** For a key that gives no command, such as Shift. */
  notePresence(): void {
    this.noteInput();
    if (this.#isAttracting) this.#welcome();
    else if (this.#countdown) this.#app.layers.remove(this.#countdown);
  }

  advance(ms: number): void {
    if (this.#isAttracting) return;
    this.#sinceInput += ms;
    const seconds = Math.ceil(Math.min(this.#timeLeft, COUNTDOWN_MS) / 1000);
    if (this.#timeLeft <= 0) this.#reset();
    else if (this.#countdown) this.#countdown.show(seconds);
    else if (this.#timeLeft <= COUNTDOWN_MS) this.#ask(seconds);
  }

  wakeIn(): number | undefined {
    if (this.#isAttracting) return undefined;
    const left = this.#timeLeft;
    return left > COUNTDOWN_MS ? left - COUNTDOWN_MS : left % 1000 || 1000;
  }

  #ask(seconds: number): void {
    const app = this.#app;
    const screens = app.parts.get('kiosk');
    if (!screens) return;
    this.#countdown = new screens.CountdownLayer(app, seconds, () => {
      this.#countdown = undefined;
      this.noteInput();
    });
    app.layers.push(this.#countdown);
    announce(app, app.words.kiosk.title);
  }

  #replacePlayer(): void {
    const app = this.#app;
    app.replacePlayer();
    this.#visit = new Visit();
    this.#sinceInput = 0;
    this.#show = undefined;
    app.host.emit({ name: 'change', detail: { cause: 'deal', view: viewOf(app.session.game) } });
  }

  /** A visitor's data is dropped on time even if the screens have not arrived. */
  #reset(): void {
    const app = this.#app;
    const summary = this.#visit.summary(app.options.language);
    const screens = app.parts.get('kiosk');
    this.#replacePlayer();
    app.host.stopSounds();
    this.#show = screens && new screens.AttractLayer(app, () => this.#welcome());
    if (this.#show) app.layers.push(this.#show);
    if (summary) this.#count(summary);
    app.host.emit({ name: 'idle' });
  }

  #count(summary: VisitSummary): void {
    const { host, browserStorage } = this.#app;
    const { lang, ...sums } = summary;
    addCounts(browserStorage, localDay(host.now()), { visits: 1, ...sums, [lang]: 1 });
    browserStorage.persist();
    host.emit({ name: 'visit', detail: summary });
  }

  /** A fresh player again, as what went wrong in the night is no news for a visitor. */
  #welcome(): void {
    const app = this.#app;
    this.#replacePlayer();
    app.parts.get('kiosk')?.showWelcome(app);
    // What ended the show may go on: as a second tap, or as the press that follows a movement.
    app.input.guard();
  }
}
