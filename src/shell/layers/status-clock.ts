import type { App } from '../app';

/** The playing time, if the player has asked to see it. */
export const shownSeconds = ({ options, session }: App): number | undefined =>
  options.clock ? session.current.seconds : undefined;

/** Has the status line redrawn each second, but only while its clock is shown and running. */
export class StatusClock {
  readonly #app: App;
  #shown = 0;

  constructor(app: App) {
    this.#app = app;
  }

  advance(): void {
    const seconds = Math.floor(shownSeconds(this.#app) ?? 0);
    if (seconds !== this.#shown) this.#app.invalidate();
    this.#shown = seconds;
  }

  wakeIn(): number | undefined {
    const seconds = this.#app.session.isClockRunning ? shownSeconds(this.#app) : undefined;
    return seconds === undefined ? undefined : Math.ceil(1000 * (1 - (seconds % 1)));
  }
}
