import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { KIOSK_SCREENS } from '../../words/kiosk-screens';
import type { Language } from '../../words/languages';
import type { App } from '../app';
import { announce } from '../feedback';
import { endsShow, type Layer } from '../layers/layer';
import { wholeScreenButton } from '../layers/table-aria';
import { AttractLap } from './attract-lap';

/** Half the usual rate, as this runs day and night. */
const FRAME_MS = 33;
/** The invitation stays this long in each language. */
const INVITATION_MS = 3000;

/** The show that runs, lap after lap, until a visitor comes. */
export class AttractLayer implements Layer {
  readonly isOpaque = true;
  readonly hidesPointer = true;
  readonly #app: App;
  readonly #wake: () => void;
  #lap: AttractLap;

  constructor(app: App, wake: () => void) {
    this.#app = app;
    this.#wake = wake;
    this.#lap = new AttractLap(app, 0);
    announce(app, this.#invitationIn(app.options.language));
  }

  get lap(): AttractLap {
    return this.#lap;
  }

  #invitationIn(language: Language): string {
    return KIOSK_SCREENS[language][this.#app.device.pad ? 'padInvitation' : 'invitation'];
  }

  handleInput(input: Input): boolean {
    this.#wake();
    return endsShow(input);
  }

  advance(ms: number): void {
    if (!this.#lap.advance(ms)) this.#lap = new AttractLap(this.#app, this.#lap.number + 1);
  }

  wakeIn(): number {
    return FRAME_MS;
  }

  paint(surface: Surface): void {
    const { exhibit, device } = this.#app;
    const language = exhibit.languages[Math.floor(device.time / INVITATION_MS) % exhibit.languages.length];
    this.#lap.paint(surface, this.#invitationIn(language as Language));
  }

  describe(): AccessibleTree {
    return wholeScreenButton(this.#invitationIn(this.#app.options.language));
  }
}
