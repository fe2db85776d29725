import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { type Language, WORDS } from '../../../words/languages';
import { endsShow, type Layer, type PadKeys, wholeScreenButton } from '../../kernel/layers/layer';
import { AttractLap, type LapNeeds } from './attract-lap';

/** Half the usual rate, as this runs day and night. */
const FRAME_MS = 33;
/** The invitation stays this long in each language. */
const INVITATION_MS = 3000;

/** The show that runs, lap after lap, until a visitor comes. */
export class AttractLayer implements Layer {
  readonly isOpaque = true;
  readonly hidesPointer = true;
  readonly #needs: LapNeeds;
  readonly #wake: () => void;
  #lap: AttractLap;
  /** A window that opens under a resting mouse is told of one movement. */
  #knowsMouse: boolean;

  constructor(needs: LapNeeds, wake: () => void) {
    this.#needs = needs;
    this.#wake = wake;
    this.#knowsMouse = needs.device.pointer !== undefined;
    this.#lap = new AttractLap(needs, 0);
    needs.feedback.announce(this.#invitationIn(needs.settings.options.language));
  }

  get lap(): AttractLap {
    return this.#lap;
  }

  #invitationIn(language: Language): string {
    return WORDS[language].kiosk[this.#needs.device.pad ? 'padInvitation' : 'invitation'];
  }

  /** Any button will do, as the invitation says. */
  padKeys(): PadKeys {
    return {};
  }

  handleInput(input: Input): boolean {
    const isMovement = input.kind === 'pointer' && input.phase === 'move';
    if (this.#knowsMouse || !isMovement) this.#wake();
    this.#knowsMouse = true;
    return endsShow(input);
  }

  advance(ms: number): void {
    this.#lap.advance(ms);
    if (this.#lap.isOver) this.#lap = new AttractLap(this.#needs, this.#lap.number + 1);
  }

  startOver(): void {
    this.#lap = new AttractLap(this.#needs, 0);
  }

  wakeIn(): number {
    return FRAME_MS;
  }

  paint(surface: Surface): void {
    const { device, settings } = this.#needs;
    const { languages } = settings.preset;
    const language = languages[Math.floor(device.time / INVITATION_MS) % languages.length];
    this.#lap.paint(surface, this.#invitationIn(language as Language));
  }

  describe(): AccessibleTree {
    const { settings, device } = this.#needs;
    const { nodes, focus } = wholeScreenButton(this.#invitationIn(settings.options.language), device.screen);
    return { nodes: nodes.map((node) => ({ ...node, aria: { description: this.#lap.text } })), focus };
  }
}
