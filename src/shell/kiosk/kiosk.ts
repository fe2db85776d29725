import type { Variant } from '../../core/public-types';
import { viewOf } from '../../core/view';
import { VARIANTS } from '../../games/variants';
import { GameStorage } from '../../saves/store/game-storage';
import { OPTIONS } from '../../saves/store/keys';
import { LANGUAGES, type Language } from '../../words/languages';
import type { App } from '../app';
import { announce } from '../feedback';
import { gameTitle } from '../format';
import type { ChangeCause } from '../host';
import { presentDeal } from '../session/changes';
import { newGame } from '../session/games';
import { AttractLayer } from './attract';
import { CountdownLayer } from './countdown';
import type { Exhibit } from './exhibit';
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

const offered = <Value>(chosen: readonly Value[], named: Value | undefined): readonly Value[] =>
  named === undefined || chosen.includes(named) ? chosen : [named, ...chosen];

/** Owns the exhibit, the visit and the idle time: it brings up the countdown, and then makes way for the next visitor. */
export class Kiosk {
  readonly #app: App;
  #idleSeconds: number;
  #exhibit: Exhibit = {};
  #visit = new Visit();
  #sinceInput = 0;

  constructor(app: App, idleSeconds: number) {
    this.#app = app;
    this.#idleSeconds = idleSeconds;
  }

  get exhibit(): Exhibit {
    return this.#exhibit;
  }

  /** The curator's choice, and whichever one an attribute names. */
  get variants(): readonly Variant[] {
    return offered(this.#exhibit.variants ?? VARIANTS, this.#app.settings.preset.variant);
  }

  get languages(): readonly Language[] {
    return offered(this.#exhibit.languages ?? LANGUAGES, this.#app.settings.preset.language);
  }

  configure(idleSeconds: number, exhibit: Exhibit = {}): void {
    const app = this.#app;
    const isNew = exhibit !== this.#exhibit && Object.keys(exhibit).length > 0;
    this.#idleSeconds = idleSeconds;
    this.#exhibit = exhibit;
    if (!isNew) return;
    this.#keepToExhibit();
    // The file arrives just after the first deal.
    const { past, rules } = app.session.game;
    if (!past && !this.#isAttracting && rules.variant !== app.options.variant) newGame(app);
  }

  /** The stored settings may name a game or a language that the exhibit does not offer. */
  #keepToExhibit(): void {
    const { settings, options } = this.#app;
    const [[variant], [language]] = [this.variants, this.languages];
    if (variant && !this.variants.includes(options.variant)) settings.choose('variant', variant);
    if (language && !this.languages.includes(options.language)) settings.choose('language', language);
  }

  /** Milliseconds until the reset. */
  get #timeLeft(): number {
    const patience = this.#idleSeconds * 1000 + (this.#app.input.isPressed ? LONGEST_PRESS_MS : 0);
    return patience + COUNTDOWN_MS - this.#sinceInput;
  }

  get #isAttracting(): boolean {
    return this.#app.layers.top instanceof AttractLayer;
  }

  /** While the question is up, input that does not answer it starts the count again. */
  noteInput(): void {
    this.#sinceInput = this.#app.layers.top instanceof CountdownLayer ? this.#idleSeconds * 1000 : 0;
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
    const { layers } = this.#app;
    this.noteInput();
    if (this.#isAttracting) this.#welcome();
    else if (layers.top instanceof CountdownLayer) layers.remove(layers.top);
  }

  advance(ms: number): void {
    const app = this.#app;
    if (this.#isAttracting) return;
    const secondsLeft = (): number => Math.ceil(Math.min(this.#timeLeft, COUNTDOWN_MS) / 1000);
    this.#sinceInput += ms;
    if (this.#timeLeft <= 0) this.#reset();
    else if (app.layers.top instanceof CountdownLayer) app.layers.top.show(secondsLeft());
    else if (this.#timeLeft <= COUNTDOWN_MS) {
      app.layers.push(new CountdownLayer(app, secondsLeft(), () => this.noteInput()));
      announce(app, app.words.kiosk.title);
    }
  }

  wakeIn(): number | undefined {
    if (this.#isAttracting) return undefined;
    const left = this.#timeLeft;
    return left > COUNTDOWN_MS ? left - COUNTDOWN_MS : left % 1000 || 1000;
  }

  #replacePlayer(): void {
    const app = this.#app;
    app.replacePlayer();
    this.#keepToExhibit();
    if (app.session.game.rules.variant !== app.options.variant) newGame(app);
    this.#visit = new Visit();
    app.host.emit({ name: 'change', detail: { cause: 'deal', view: viewOf(app.session.game) } });
  }

  #reset(): void {
    const app = this.#app;
    const summary = this.#visit.summary(app.options.language);
    this.#replacePlayer();
    app.host.stopSounds();
    app.layers.push(new AttractLayer(app, () => this.#welcome()));
    announce(app, app.words.kiosk.invitation);
    if (summary) app.host.emit({ name: 'visit', detail: summary });
    app.host.emit({ name: 'idle' });
  }

  /** A fresh player again, as what went wrong in the night is no news for a visitor. */
  #welcome(): void {
    const app = this.#app;
    this.#replacePlayer();
    presentDeal(app);
    announce(app, `${gameTitle(app, app.session.game)}.`);
  }
}
