import { viewOf } from '../../core/view';
import { OPTION_PREFIX, readOptions } from '../../saves/stored-options';
import { memoryStore, Vault } from '../../saves/vault';
import type { App } from '../app';
import { announce } from '../feedback';
import { gameTitle } from '../format';
import type { Host } from '../host';
import { presentDeal } from '../session/changes';
import { AttractLayer } from './attract';
import { CountdownLayer } from './countdown';

const COUNTDOWN_MS = 10_000;
/** A press counts as play for this long. Beyond it, something is lying on the screen. */
const LONGEST_PRESS_MS = 30 * 60_000;

/** A visitor's data lives in memory alone, over a copy of the options that the operator has stored. */
export function visitorStorage(host: Host): Vault {
  const stored = Object.entries(readOptions(new Vault(host.store, () => {})));
  return new Vault(memoryStore(stored.map(([name, value]) => [OPTION_PREFIX + name, value])), () => {});
}

/** Owns the idle time: it brings up the countdown, and then makes way for the next visitor. */
export class Kiosk {
  idleSeconds: number;
  readonly #app: App;
  #sinceInput = 0;

  constructor(app: App, idleSeconds: number) {
    this.#app = app;
    this.idleSeconds = idleSeconds;
  }

  /** Milliseconds until the reset. */
  get #timeLeft(): number {
    const patience = this.idleSeconds * 1000 + (this.#app.input.isPressed ? LONGEST_PRESS_MS : 0);
    return patience + COUNTDOWN_MS - this.#sinceInput;
  }

  get #isAttracting(): boolean {
    return this.#app.layers.top instanceof AttractLayer;
  }

  noteInput(): void {
    this.#sinceInput = 0;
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
    const secondsLeft = (): number => Math.ceil(this.#timeLeft / 1000);
    this.#sinceInput += ms;
    if (this.#timeLeft <= 0) this.#reset();
    else if (app.layers.top instanceof CountdownLayer) app.layers.top.show(secondsLeft());
    else if (this.#timeLeft <= COUNTDOWN_MS) {
      app.layers.push(new CountdownLayer(app, secondsLeft()));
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
    app.deals.prepare(app.options.variant, app.options);
    app.host.emit({ name: 'change', detail: { cause: 'deal', view: viewOf(app.session.game) } });
  }

  #reset(): void {
    const app = this.#app;
    this.#replacePlayer();
    app.host.stopSounds();
    app.layers.push(new AttractLayer(app, () => this.#welcome()));
    announce(app, app.words.kiosk.invitation);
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
