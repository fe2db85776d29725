import { LARGE_FONT } from '../../../gfx/font';
import { contains, rect } from '../../../gfx/geometry';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { isPlain } from '../../../input/keys';
import { drawPoster } from '../../../scenes/title';
import { paintButton, paintPanel } from '../../../widgets/chrome';
import type { StatusLine } from '../../../widgets/status-line';
import type { Words } from '../../../words/languages';
import type { Feature } from '../../kernel/feature';
import type { Layer } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';
import { lookOf } from '../../kernel/table/view';

type Needs = Pick<Services, 'device' | 'settings' | 'layers'>;

const BUTTON = { width: 180, height: 48, belowMiddle: 98 };

/** A still picture with a Play button. As on a video's poster, a click anywhere presses it. */
class TitleLayer implements Layer {
  readonly isOpaque = true;
  readonly #needs: Needs;
  readonly #onClose: (isPressed: boolean) => void;
  #drawn: { readonly words: Words; readonly picture: Surface } | undefined;
  #isPressed = false;

  constructor(needs: Needs, onClose: (isPressed: boolean) => void) {
    this.#needs = needs;
    this.#onClose = onClose;
  }

  get #words(): Words['title'] {
    return this.#needs.settings.words.title;
  }

  handleInput(input: Input): boolean {
    // On the release, so that a finger that scrolls the page starts nothing.
    const isClick =
      input.kind === 'pointer' &&
      input.phase === 'up' &&
      !input.secondary &&
      contains(this.#needs.device.screen, input);
    const isKey = input.kind === 'key' && isPlain(input) && (input.name === 'Enter' || input.name === ' ');
    this.#isPressed = isClick || isKey || input.kind === 'activate';
    if (this.#isPressed) this.#needs.layers.remove(this);
    return this.#isPressed;
  }

  paint(surface: Surface): void {
    const { words } = this.#needs.settings;
    const { play, subtitle } = words.title;
    if (this.#drawn?.words !== words || this.#drawn.picture.width !== surface.width) {
      this.#drawn = { words, picture: drawPoster({ ...lookOf(this.#needs), script: words.script, subtitle }, surface) };
    }
    surface.pixels.set(this.#drawn.picture.pixels);
    const { width, height, belowMiddle } = BUTTON;
    const button = rect((surface.width - width) / 2, surface.height / 2 + belowMiddle, width, height);
    paintPanel(surface, button);
    paintButton(surface, button, `► ${play}`, { font: LARGE_FONT, isDefault: true });
  }

  describe(): AccessibleTree {
    return {
      nodes: [{ id: 'play', role: 'button', label: this.#words.play, area: this.#needs.device.screen }],
      focus: 'play',
    };
  }

  /** For the buttons outside the picture. */
  status(): StatusLine {
    const play = { id: 'play', shortcut: 'Enter', label: this.#words.play, urgent: false, isMain: true };
    return { buttons: [play], message: undefined, counters: [] };
  }

  onClose(): void {
    this.#onClose(this.#isPressed);
  }
}

/** `onClose` is told whether the player closed it. Otherwise the host's script has begun to play. */
export const title = (needs: Needs, onClose: (isPressed: boolean) => void): Feature => ({
  start: () => needs.layers.push(new TitleLayer(needs, onClose)),
});
