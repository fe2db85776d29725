import { Colour } from '../../gfx/colours';
import { drawText, LARGE_FONT, SMALL_FONT } from '../../gfx/font';
import { contains, grow, rect } from '../../gfx/geometry';
import { blit, type Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { dealCode, positionCode } from '../../saves/link';
import { LINK_MARK } from '../../saves/link-mark';
import { ButtonGroup, type PlacedButton } from '../../widgets/button-group';
import { paintButton, paintDoubleFrame, paintPanel, paintWell } from '../../widgets/chrome';
import { wrapText, wrapWithin } from '../../widgets/text';
import { KIOSK_SCREENS } from '../../words/kiosk-screens';
import type { App } from '../app';
import type { Layer } from '../layers/layer';
import { drawQrCode, QR_BYTES, QR_SIZE } from './qr-code';

const PANEL = rect(10, 30, 616, QR_SIZE + 36);
const CODE = rect(PANEL.x + 18, PANEL.y + 18, QR_SIZE, QR_SIZE);
const SIDE = rect(CODE.x + QR_SIZE + 14, CODE.y, 196, QR_SIZE);
const CLOSE = { ...SIDE, y: SIDE.y + SIDE.height - 56, height: 56 };
const ADDRESS_LINES = 2;

/** A QR code that opens the game in hand at the curator's `home` address. */
class TakeHomeLayer implements Layer {
  readonly #app: App;
  readonly #site: string;
  readonly #code: Surface;
  readonly #holds: 'position' | 'deal';
  readonly #group = new ButtonGroup(() => [this.#closeButton], 'close');

  constructor(app: App, home: string) {
    const { game, origin } = app.session.current;
    const link = home + LINK_MARK + positionCode(game, origin);
    // A short game's own moves may be too many as well.
    const links = [link, ...[origin, undefined].map((each) => home + LINK_MARK + dealCode(game, each))];
    const fitting = links.find(({ length }) => length <= QR_BYTES) as string;
    this.#app = app;
    this.#site = new URL(home).host;
    this.#code = drawQrCode(fitting);
    this.#holds = fitting === link ? 'position' : 'deal';
  }

  get #words() {
    return KIOSK_SCREENS[this.#app.options.language].takeHome;
  }

  get #closeButton(): PlacedButton {
    const app = this.#app;
    return { id: 'close', label: app.words.buttons.close, area: CLOSE, run: () => app.layers.remove(this) };
  }

  /** The arrow would spoil the code. */
  get hidesPointer(): boolean {
    const { pointer } = this.#app.device;
    return pointer !== undefined && contains(grow(CODE, 16), pointer);
  }

  handleInput(input: Input): boolean {
    if (input.kind !== 'key' || input.name !== 'Escape') return this.#group.handleInput(input);
    this.#app.layers.remove(this);
    return true;
  }

  paint(surface: Surface): void {
    const words = this.#words;
    const close = this.#closeButton;
    paintPanel(surface, PANEL);
    paintDoubleFrame(surface, grow(PANEL, -7), Colour.navy);
    paintWell(surface, CODE, Colour.white);
    blit(surface, this.#code, CODE.x, CODE.y);
    drawText(surface, words.title, SIDE.x, SIDE.y, Colour.navy, LARGE_FONT);
    wrapText(words[this.#holds], Math.floor(SIDE.width / LARGE_FONT.width)).forEach((line, row) => {
      drawText(surface, line, SIDE.x, SIDE.y + 36 + row * LARGE_FONT.height, Colour.black, LARGE_FONT);
    });
    wrapWithin(this.#site, Math.floor(SIDE.width / SMALL_FONT.width), ADDRESS_LINES).forEach((line, row) => {
      drawText(surface, line, SIDE.x, CLOSE.y - 6 + (row - ADDRESS_LINES) * SMALL_FONT.height, Colour.navy);
    });
    paintButton(surface, close.area, close.label, { ...this.#group.lookOf(close), font: LARGE_FONT });
  }

  describe(): AccessibleTree {
    const words = this.#words;
    const description = words[this.#holds];
    const children = [
      { id: 'code', role: 'img', label: words.picture(this.#site), area: CODE },
      { id: 'note', role: 'paragraph', label: description, area: SIDE },
      ...this.#group.describe(),
    ];
    const aria = { modal: true, description };
    return {
      nodes: [{ id: 'take-home', role: 'dialog', label: words.title, area: PANEL, aria, children }],
      focus: this.#group.focus,
    };
  }

  wantsTouch(): boolean {
    return true;
  }
}

export function showTakeHome(app: App): void {
  const { home } = app.exhibit.file;
  // The idle question offers it over an open code too.
  if (home && !(app.layers.top instanceof TakeHomeLayer)) app.layers.push(new TakeHomeLayer(app, home));
}
