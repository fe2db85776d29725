import { Colour } from '../../../gfx/colours';
import { LARGE_FONT } from '../../../gfx/font';
import { contains, isUpright, type Rect, rect, type Size } from '../../../gfx/geometry';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { paintGoldFrame } from '../../../scenes/captions';
import { drawPoster } from '../../../scenes/title';
import { ButtonGroup, type PlacedButton } from '../../../widgets/button-group';
import { paintButton } from '../../../widgets/chrome';
import type { Words } from '../../../words/languages';
import type { Feature } from '../../kernel/feature';
import { isEscape, isPress, type Layer } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'device' | 'settings' | 'feedback' | 'layers' | 'commands' | 'dealer'>;

type Choice = keyof Words['frontDoor'];

/** In reading order. */
const PLACES: Readonly<Record<'wide' | 'upright', Readonly<Record<Choice, Rect>>>> = {
  wide: { learn: rect(30, 338, 180, 52), play: rect(230, 338, 180, 52), today: rect(430, 338, 180, 52) },
  upright: { play: rect(140, 414, 200, 60), learn: rect(28, 574, 200, 54), today: rect(252, 574, 200, 54) },
};

function choicesOn(screen: Size, words: Words, choose: (choice: Choice) => void): PlacedButton[] {
  const places = Object.entries(PLACES[isUpright(screen) ? 'upright' : 'wide']) as [Choice, Rect][];
  return places.map(([id, area]) => ({ id, label: words.frontDoor[id], area, run: () => choose(id) }));
}

/** It is the same on every device, as the site's HTML holds it too. */
function drawBackdrop({ script, title }: Words, screen: Size): Surface {
  const style = { russianIndices: script === 'cyrillic', fourColours: false };
  return drawPoster({ style, back: 'shawl', script, subtitle: title.subtitle }, screen);
}

function paintChoices(surface: Surface, buttons: readonly PlacedButton[], group: ButtonGroup): void {
  for (const button of buttons) {
    // Without a frame, the focused button would be lost against the sky.
    paintGoldFrame(surface, button.area, Colour.black);
    paintButton(surface, button.area, button.label, { ...group.lookOf(button), font: LARGE_FONT });
  }
}

/** The front door as it first looks. */
export function drawFrontDoor(words: Words, screen: Size): Surface {
  const surface = drawBackdrop(words, screen);
  const buttons = choicesOn(screen, words, () => {});
  paintChoices(surface, buttons, new ButtonGroup(() => buttons, 'play'));
  return surface;
}

/** The title of a first visit. The player's own game lies beneath, so a script's call needs only to close it. */
class FrontDoorLayer implements Layer {
  readonly isOpaque = true;
  readonly onClose: () => void;
  readonly #needs: Needs;
  readonly #group = new ButtonGroup(() => this.#buttons, 'play');
  #drawn: { readonly words: Words; readonly picture: Surface } | undefined;
  #isPressedBeside = false;
  #hasPlayedTune = false;

  constructor(needs: Needs, onClose: () => void) {
    this.#needs = needs;
    this.onClose = onClose;
  }

  get #buttons(): PlacedButton[] {
    const { commands, device, settings } = this.#needs;
    const isOffered = ({ id }: PlacedButton): boolean =>
      id === 'play' || commands.has(id === 'learn' ? 'lesson' : 'daily');
    return choicesOn(device.screen, settings.words, (choice) => this.#choose(choice)).filter(isOffered);
  }

  #choose(choice: Choice): void {
    const { layers, commands, dealer } = this.#needs;
    layers.remove(this);
    if (choice === 'learn') commands.run('lesson');
    if (choice === 'today') dealer.openNamed(undefined, 'today');
  }

  /** Esc, or a click beside the buttons, is as good as Play. */
  #press(input: Input): boolean {
    const isUsed = this.#group.handleInput(input);
    const isClick = input.kind === 'pointer' && input.phase === 'up' && contains(this.#needs.device.screen, input);
    const plays = isEscape(input) || (isClick && this.#isPressedBeside);
    if (input.kind === 'pointer' && input.phase === 'down') this.#isPressedBeside = !isUsed && !input.secondary;
    if (plays) this.#choose('play');
    return isUsed || plays;
  }

  handleInput(input: Input): boolean {
    const isUsed = this.#press(input);
    // After the choice, whose own sound would end the tune. A browser lets a finger start sound only as it lifts.
    if (!this.#hasPlayedTune && (input.kind === 'pointer' ? input.phase === 'up' : isPress(input))) {
      this.#hasPlayedTune = true;
      this.#needs.feedback.sound('title');
    }
    return isUsed;
  }

  paint(surface: Surface): void {
    const { words } = this.#needs.settings;
    if (this.#drawn?.words !== words || this.#drawn.picture.width !== surface.width)
      this.#drawn = { words, picture: drawBackdrop(words, surface) };
    surface.pixels.set(this.#drawn.picture.pixels);
    paintChoices(surface, this.#buttons, this.#group);
  }

  describe(): AccessibleTree {
    const { device, settings } = this.#needs;
    const [label, children] = [settings.words.name, this.#group.describe()];
    const door = { id: 'front-door', role: 'dialog', label, area: device.screen, aria: { modal: true }, children };
    return { nodes: [door], focus: this.#group.focus };
  }

  wantsTouch(): boolean {
    return true;
  }
}

export const frontDoor = (needs: Needs, onClose: () => void): Feature => ({
  start: () => needs.layers.push(new FrontDoorLayer(needs, onClose)),
});
