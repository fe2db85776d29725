import { localDay } from '../../../deals/days';
import { addCounts } from '../../../saves/counts';
import type { GameStorage } from '../../../saves/store/game-storage';
import { OPTIONS } from '../../../saves/store/keys';
import type { Exhibit } from '../../common/exhibit';
import type { Feature } from '../../kernel/feature';
import type { Host } from '../../kernel/host';
import type { Activity } from '../../kernel/input/router';
import { PlayerStorage } from '../../kernel/session/player-storage';
import { AttractLayer } from './attract';
import type { LapNeeds } from './attract-lap';
import { CountdownLayer, type CountdownNeeds } from './countdown';
import { PinLayer } from './pin-pad';
import { Visit } from './visit';
import { WelcomeLayer, type WelcomeNeeds } from './welcome';

const COUNTDOWN_MS = 10_000;
/** A press counts as play for this long. Beyond it, something is lying on the screen. */
const LONGEST_PRESS_MS = 30 * 60_000;

/** What a kiosk shows first: the show when it is switched on or reset, and the welcome after the show. */
export type KioskScreen = 'show' | 'welcome';

interface Needs extends LapNeeds, WelcomeNeeds, CountdownNeeds {
  /** The browser's own storage, where the visits are counted. */
  readonly counts: GameStorage;
  /** Drops this player with all that is theirs, and starts the next. */
  readonly restart: (screen: KioskScreen) => void;
}

/** A visitor's data lives in memory alone, over a copy of the options that the operator has stored. */
export function visitorStorage(host: Host, stored: GameStorage): PlayerStorage {
  const options = (): [string, string][] => stored.keys(OPTIONS).map((key) => [key, stored.get(key) ?? '']);
  const visitor = new PlayerStorage({ ...host, store: undefined }, new Map(options()));
  // After a power cut the start cache may lack them.
  stored.tryToLoad([OPTIONS], () => visitor.write(options().map(([key, text]) => ({ kind: 'add', key, text }))));
  return visitor;
}

/** Owns one visit and its idle time: it brings up the countdown, and then makes way for the next visitor. */
export class Kiosk implements Feature {
  readonly commands = [{ id: 'welcome', run: () => this.#needs.layers.push(new WelcomeLayer(this.#needs)) }];
  readonly #needs: Needs;
  readonly #screen: KioskScreen;
  readonly #visit = new Visit();
  #sinceInput = 0;
  /** The curator's file that the show was begun with. */
  #file: Exhibit;
  #show: AttractLayer | undefined;
  #countdown: CountdownLayer | undefined;

  constructor(needs: Needs, screen: KioskScreen) {
    const { session, device, input } = needs;
    this.#needs = needs;
    this.#screen = screen;
    this.#file = needs.exhibit.file;
    session.subscribe((cause) => this.#visit.noteChange(cause, session.game, device.time));
    input.subscribe((activity) => this.#note(activity));
  }

  start(): void {
    const { layers, commands, input } = this.#needs;
    if (this.#screen === 'show') {
      this.#show = new AttractLayer(this.#needs, () => this.#wake());
      layers.push(this.#show);
    } else {
      commands.run('welcome');
      // What ended the show may go on: as a second tap, or as the press that follows a movement.
      input.guard();
    }
  }

  /** The file arrives after the show has begun. */
  afterChange(): void {
    const { file } = this.#needs.exhibit;
    if (file !== this.#file) this.#show?.startOver();
    this.#file = file;
  }

  /** The presses that have opened the staff screen are no visit. */
  noteStaff(): void {
    this.#visit.forgetUnlessPlayed();
  }

  get #idleMs(): number {
    return this.#needs.exhibit.idleSeconds * 1000;
  }

  /** Milliseconds until the reset. */
  get #timeLeft(): number {
    const patience = this.#idleMs + (this.#needs.device.isPressed ? LONGEST_PRESS_MS : 0);
    return patience + COUNTDOWN_MS - this.#sinceInput;
  }

  get #isAttracting(): boolean {
    return this.#needs.layers.top === this.#show;
  }

  #note(activity: Activity): void {
    if (activity === 'press') {
      const isStaff = this.#needs.layers.visible[0] instanceof PinLayer;
      if (!this.#isAttracting && !isStaff) this.#visit.noteActivity(this.#needs.device.time);
      return;
    }
    // While the question is up, input that does not answer it starts the count again.
    this.#sinceInput = this.#countdown ? this.#idleMs : 0;
    if (activity !== 'presence') return;
    if (this.#isAttracting) this.#wake();
    else if (this.#countdown) this.#needs.layers.remove(this.#countdown);
  }

  advance(ms: number): void {
    if (this.#isAttracting) return;
    this.#sinceInput += ms;
    if (this.#timeLeft <= 0) this.reset();
    else if (this.#timeLeft <= COUNTDOWN_MS && !this.#countdown) this.#ask();
  }

  wakeIn(): number | undefined {
    if (this.#isAttracting) return undefined;
    const left = this.#timeLeft;
    return left > COUNTDOWN_MS ? left - COUNTDOWN_MS : Math.max(0, left % 1000 || 1000);
  }

  #ask(): void {
    const { layers, feedback, settings } = this.#needs;
    const secondsLeft = (): number => Math.ceil(Math.min(this.#timeLeft, COUNTDOWN_MS) / 1000);
    this.#countdown = new CountdownLayer(this.#needs, secondsLeft, () => {
      this.#countdown = undefined;
      this.#sinceInput = 0;
    });
    layers.push(this.#countdown);
    feedback.announce(settings.words.kiosk.title);
  }

  /** Counts the visit, and goes back to the show. */
  reset(): void {
    const { host, settings, counts, restart } = this.#needs;
    const summary = this.#visit.summary(settings.options.language);
    host.stopSounds();
    restart('show');
    if (summary) {
      const { lang, ...sums } = summary;
      addCounts(counts, localDay(host.now()), { visits: 1, ...sums, [lang]: 1 });
      host.emit({ name: 'visit', detail: summary });
    }
    host.emit({ name: 'idle' });
  }

  /** A fresh player again, as what went wrong in the night is no news for a visitor. */
  #wake(): void {
    this.#needs.restart('welcome');
  }
}
