import { Colour } from '../../gfx/colours';
import { LARGE_FONT } from '../../gfx/font';
import { contains, rect, SCREEN } from '../../gfx/geometry';
import { fill, type Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { isPlain } from '../../input/keys';
import { paintButton, paintPanel } from '../../widgets/chrome';
import type { StatusLine } from '../../widgets/status-line';
import { TITLE_WORDS } from '../../words/title';
import type { App } from '../app';
import { lookOf } from './board';
import type { Layer } from './layer';

const BUTTON = rect(230, 338, 180, 48);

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
    const key = app.options.language;
    if (poster && this.#drawn?.key !== key) {
      this.#drawn = { key, picture: poster.drawPoster({ ...lookOf(app), language: key, subtitle }) };
    }
    // On the site, the picture may still be on its way.
    if (this.#drawn) surface.pixels.set(this.#drawn.picture.pixels);
    else fill(surface, SCREEN, Colour.black);
    paintPanel(surface, BUTTON);
    paintButton(surface, BUTTON, `► ${play}`, { font: LARGE_FONT, isDefault: true });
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
