import { Colour } from '../../gfx/colours';
import { contains, SCREEN } from '../../gfx/geometry';
import { fill, type Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { isPlain } from '../../input/keys';
import { paintButton } from '../../widgets/chrome';
import type { StatusLine } from '../../widgets/status-line';
import { TITLE_WORDS } from '../../words/title';
import type { App } from '../app';
import { lookOf } from './board';
import type { Layer } from './layer';

/** Until the picture has arrived, or if it never does. */
const PLAIN_BUTTON = { x: 240, y: 346, width: 160, height: 40 };

/** A still picture with a Play button. As on a video's poster, a click anywhere presses it. */
export class TitleLayer implements Layer {
  readonly isOpaque = true;
  readonly #app: App;
  readonly #onClose: (isPressed: boolean) => void;
  #drawn: { readonly key: string; readonly picture: Surface } | undefined;
  #isPressed = false;

  /** `onClose` is told whether the player closed it. Otherwise the host's script has begun to play. */
  constructor(app: App, onClose: (isPressed: boolean) => void) {
    this.#app = app;
    this.#onClose = onClose;
    app.parts.load('poster', () => {});
  }

  get #words(): (typeof TITLE_WORDS)['en'] {
    return TITLE_WORDS[this.#app.options.language];
  }

  handleInput(input: Input): boolean {
    // On the release, so that a finger that scrolls the page starts nothing.
    const isClick = input.kind === 'pointer' && input.phase === 'up' && !input.secondary && contains(SCREEN, input);
    const isKey = input.kind === 'key' && isPlain(input) && (input.name === 'Enter' || input.name === ' ');
    this.#isPressed = isClick || isKey || input.kind === 'activate';
    if (this.#isPressed) this.#app.layers.remove(this);
    return this.#isPressed;
  }

  paint(surface: Surface): void {
    const app = this.#app;
    const poster = app.parts.get('poster');
    const { play, subtitle } = this.#words;
    if (!poster) {
      fill(surface, SCREEN, Colour.black);
      paintButton(surface, PLAIN_BUTTON, play);
      return;
    }
    const key = app.options.language;
    if (this.#drawn?.key !== key) {
      this.#drawn = { key, picture: poster.drawPoster({ ...lookOf(app), language: key, subtitle }, play) };
    }
    surface.pixels.set(this.#drawn.picture.pixels);
  }

  describe(): AccessibleTree {
    return { nodes: [{ id: 'play', role: 'button', label: this.#words.play, area: SCREEN }], focus: 'play' };
  }

  /** For the buttons outside the picture. */
  status(): StatusLine {
    const play = { id: 'play', shortcut: '', label: this.#words.play, urgent: false, isMain: true };
    return { buttons: [play], message: undefined, counters: [] };
  }

  onClose(): void {
    this.#onClose(this.#isPressed);
  }
}
