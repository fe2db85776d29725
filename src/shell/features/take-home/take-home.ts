import { Colour } from '../../../gfx/colours';
import { drawText, LARGE_FONT, SMALL_FONT } from '../../../gfx/font';
import { contains, grow, isUpright, type Rect, rect } from '../../../gfx/geometry';
import { blit, type Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { dealCode, LINK_MARK, positionCode } from '../../../saves/link';
import { ButtonGroup, type PlacedButton } from '../../../widgets/button-group';
import { paintButton, paintDoubleFrame, paintPanel, paintWell } from '../../../widgets/chrome';
import { wrapText, wrapWithin } from '../../../widgets/text';
import type { Language, Words } from '../../../words/languages';
import type { ExhibitInUse } from '../../common/exhibit';
import type { Feature } from '../../kernel/feature';
import type { Layer } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';
import { drawQrCode, QR_BYTES, QR_SIZE } from './qr-code';

type Needs = Pick<Services, 'device' | 'settings' | 'session' | 'layers'> & { readonly exhibit: ExhibitInUse };

const ADDRESS_LINES = 2;

/** The curator's address in ASCII, with the visitor's language in place of any that it names. */
function addressIn(language: Language, home: string): string {
  const address = new URL(home);
  const others = address.search.split(/^\?|&/).filter((parameter) => parameter && !/^lang(=|$)/.test(parameter));
  address.search = [...others, `lang=${language}`].join('&');
  return address.href;
}

/** The words and the button stand beside the code, or under it on an upright screen. */
function layOut(screen: Rect) {
  const panel = isUpright(screen) ? rect(10, 2, 456, 632) : rect(10, 30, 616, QR_SIZE + 36);
  const code = rect(panel.x + (isUpright(screen) ? 42 : 18), panel.y + 18, QR_SIZE, QR_SIZE);
  const side = isUpright(screen)
    ? rect(panel.x + 18, code.y + QR_SIZE + 12, panel.width - 36, 212)
    : rect(code.x + QR_SIZE + 14, code.y, 196, QR_SIZE);
  return { panel, code, side, button: { ...side, y: side.y + side.height - 56, height: 56 } };
}

/** A QR code that opens the game in hand at the curator's `home` address. */
class TakeHomeLayer implements Layer {
  readonly #needs: Needs;
  readonly #site: string;
  readonly #code: Surface;
  readonly #holds: 'position' | 'deal' | 'again';
  readonly #group = new ButtonGroup(() => [this.#closeButton], 'close');

  constructor(needs: Needs, home: string) {
    const { game, origin } = needs.session.current;
    const start = addressIn(needs.settings.options.language, home) + LINK_MARK;
    // A game that is over has left an empty table.
    const positions = needs.session.isOver ? [] : [start + positionCode(game, origin)];
    // A short game's own moves may be too many as well.
    const links = [...positions, ...[origin, undefined].map((each) => start + dealCode(game, each))];
    const fitting = links.find(({ length }) => length <= QR_BYTES) as string;
    this.#needs = needs;
    this.#site = new URL(home).host;
    this.#code = drawQrCode(fitting);
    this.#holds = needs.session.isOver ? 'again' : fitting === positions[0] ? 'position' : 'deal';
  }

  get #words(): Words['kiosk']['takeHome'] {
    return this.#needs.settings.words.kiosk.takeHome;
  }

  get #closeButton(): PlacedButton {
    const { device, settings, layers } = this.#needs;
    return {
      id: 'close',
      label: settings.words.buttons.close,
      area: layOut(device.screen).button,
      run: () => layers.remove(this),
    };
  }

  /** The arrow would spoil the code. */
  get hidesPointer(): boolean {
    const { pointer, screen } = this.#needs.device;
    return pointer !== undefined && contains(grow(layOut(screen).code, 16), pointer);
  }

  handleInput(input: Input): boolean {
    if (input.kind !== 'key' || input.name !== 'Escape') return this.#group.handleInput(input);
    this.#needs.layers.remove(this);
    return true;
  }

  paint(surface: Surface): void {
    const words = this.#words;
    const close = this.#closeButton;
    const { panel, code, side } = layOut(this.#needs.device.screen);
    paintPanel(surface, panel);
    paintDoubleFrame(surface, grow(panel, -7), Colour.navy);
    paintWell(surface, code, Colour.white);
    blit(surface, this.#code, code.x, code.y);
    drawText(surface, words.title, side.x, side.y, Colour.navy, LARGE_FONT);
    wrapText(words[this.#holds], Math.floor(side.width / LARGE_FONT.width)).forEach((line, row) => {
      drawText(surface, line, side.x, side.y + 36 + row * LARGE_FONT.height, Colour.black, LARGE_FONT);
    });
    wrapWithin(this.#site, Math.floor(side.width / SMALL_FONT.width), ADDRESS_LINES).forEach((line, row) => {
      drawText(surface, line, side.x, close.area.y - 6 + (row - ADDRESS_LINES) * SMALL_FONT.height, Colour.navy);
    });
    paintButton(surface, close.area, close.label, { ...this.#group.lookOf(close), font: LARGE_FONT });
  }

  describe(): AccessibleTree {
    const words = this.#words;
    const { panel, code, side } = layOut(this.#needs.device.screen);
    const description = words[this.#holds];
    const children = [
      { id: 'code', role: 'img', label: words.picture(this.#site), area: code },
      { id: 'note', role: 'paragraph', label: description, area: side },
      ...this.#group.describe(),
    ];
    const aria = { modal: true, description };
    return {
      nodes: [{ id: 'take-home', role: 'dialog', label: words.title, area: panel, aria, children }],
      focus: this.#group.focus,
    };
  }

  wantsTouch(): boolean {
    return true;
  }
}

/** It is there where the curator's file has a `home` address. */
export function takeHome(needs: Needs): Feature {
  const { exhibit, layers } = needs;
  const run = (): void => {
    const { home } = exhibit.file;
    // The idle question offers it over an open code too.
    if (home && !(layers.top instanceof TakeHomeLayer)) layers.push(new TakeHomeLayer(needs, home));
  };
  return { commands: [{ id: 'takeHome', run, isOffered: () => exhibit.file.home !== undefined }] };
}
