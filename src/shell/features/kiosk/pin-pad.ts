import { Colour } from '../../../gfx/colours';
import { drawText, LARGE_FONT, textWidth } from '../../../gfx/font';
import { grow, type Rect, rect } from '../../../gfx/geometry';
import { fill, type Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { ButtonGroup, type PlacedButton } from '../../../widgets/button-group';
import { paintButton, paintDoubleFrame, paintPanel, paintWell, textTop } from '../../../widgets/chrome';
import type { Words } from '../../../words/languages';
import { type ExhibitInUse, PIN_DIGITS } from '../../common/exhibit';
import type { Layer } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';
import type { StaffDoor } from './staff-door';

export type PinNeeds = Pick<Services, 'device' | 'settings' | 'feedback' | 'layers'> & {
  readonly exhibit: ExhibitInUse;
  readonly door: StaffDoor;
};

const KEY = { width: 112, height: 52 };
const GAP = 8;
const MARGIN = 20;
const WIDTH = 3 * KEY.width + 2 * GAP;
/** From the top of the panel's content. */
const ROWS = { display: 32, keys: 88, end: 88 + 5 * (KEY.height + GAP) - GAP };

/** Asks for the staff's PIN. It stays beneath the staff screen, to keep the visitor's game out of sight. */
export class PinLayer implements Layer {
  readonly isOpaque = true;
  readonly #needs: PinNeeds;
  readonly #onOpen: () => void;
  readonly #group = new ButtonGroup(() => this.#buttons, '5');
  #digits = '';
  /** The last digit came from a key of its own, so Enter means OK wherever the focus is. */
  #isTyped = false;
  #isOpen = false;

  constructor(needs: PinNeeds, onOpen: () => void) {
    this.#needs = needs;
    this.#onOpen = onOpen;
  }

  get #words(): Words['kiosk']['staff'] {
    return this.#needs.settings.words.kiosk.staff;
  }

  get #wait(): number {
    return this.#needs.door.waitAt(this.#needs.device.time);
  }

  get #display(): string {
    return this.#wait > 0 ? this.#words.wait(Math.ceil(this.#wait / 1000)) : '•'.repeat(this.#digits.length);
  }

  #rowAt(top: number, height: number): Rect {
    const { screen } = this.#needs.device;
    return rect((screen.width - WIDTH) / 2, ((screen.height - ROWS.end) >> 1) - GAP + top, WIDTH, height);
  }

  get #buttons(): PlacedButton[] {
    const { buttons } = this.#needs.settings.words;
    const digit = (id: string) => ({ id, label: id, run: () => this.#setDigits(this.#digits + id) });
    const keys = [
      ...[...'123456789'].map(digit),
      { id: 'erase', label: this.#words.erase, run: () => this.#setDigits(this.#digits.slice(0, -1)) },
      digit('0'),
      { id: 'ok', label: buttons.ok, run: () => this.#try() },
    ];
    const rowOf = (row: number): Rect => this.#rowAt(ROWS.keys + row * (KEY.height + GAP), KEY.height);
    const placed = keys.map((key, index) => {
      const row = rowOf(Math.floor(index / 3));
      return { ...key, area: { ...row, x: row.x + (index % 3) * (KEY.width + GAP), width: KEY.width } };
    });
    return [
      ...placed,
      { id: 'cancel', label: buttons.cancel, area: rowOf(4), run: () => this.#needs.layers.remove(this) },
    ];
  }

  #setDigits(digits: string): void {
    if (this.#wait === 0) this.#digits = digits.slice(0, PIN_DIGITS.most);
    this.#needs.feedback.announce(this.#spoken);
  }

  get #spoken(): string {
    return this.#wait > 0 ? this.#display : this.#words.entered(this.#digits.length);
  }

  #try(): void {
    const { door, device, exhibit } = this.#needs;
    if (this.#digits === '') return;
    this.#isOpen = this.#digits === exhibit.file.staffPin;
    this.#digits = '';
    door.noteTry(this.#isOpen, device.time);
    if (this.#isOpen) this.#onOpen();
    else this.#needs.feedback.announce(this.#spoken);
  }

  handleInput(input: Input): boolean {
    if (input.kind !== 'key') return this.#group.handleInput(input);
    const wasTyped = this.#isTyped;
    this.#isTyped = /^(\d|Backspace)$/.test(input.name);
    if (input.name === 'Escape') this.#needs.layers.remove(this);
    else if (input.name === 'Backspace') this.#setDigits(this.#digits.slice(0, -1));
    else if (this.#isTyped) this.#setDigits(this.#digits + input.name);
    else if (wasTyped && input.name === 'Enter') this.#try();
    else this.#group.handleInput(input);
    return true;
  }

  wakeIn(): number | undefined {
    return this.#wait > 0 ? this.#wait % 1000 || 1000 : undefined;
  }

  #paintPad(surface: Surface): void {
    const panel = grow(this.#rowAt(0, ROWS.end), MARGIN);
    const display = this.#rowAt(ROWS.display, 44);
    const write = (text: string, area: Rect, ink: number): void => {
      const x = area.x + ((area.width - textWidth(text, LARGE_FONT)) >> 1);
      drawText(surface, text, x, textTop(area, LARGE_FONT), ink, LARGE_FONT);
    };
    paintPanel(surface, panel);
    paintDoubleFrame(surface, grow(panel, -7), Colour.navy);
    write(this.#words.prompt, this.#rowAt(0, LARGE_FONT.height), Colour.navy);
    paintWell(surface, display, Colour.white);
    write(this.#display, display, this.#wait > 0 ? Colour.wine : Colour.black);
    for (const button of this.#buttons) {
      const look = this.#group.lookOf(button);
      // A lit key would tell those who stand behind which digit a finger has pressed.
      const focused = look.focused && this.#needs.device.keyboard && !this.#isTyped;
      paintButton(surface, button.area, button.label, { ...look, focused, font: LARGE_FONT });
    }
  }

  paint(surface: Surface): void {
    fill(surface, this.#needs.device.screen, Colour.navy);
    if (!this.#isOpen) this.#paintPad(surface);
  }

  describe(): AccessibleTree {
    const display = { id: 'display', role: 'paragraph', label: this.#spoken, area: this.#rowAt(ROWS.display, 44) };
    const children = [display, ...this.#group.describe()];
    const area = this.#rowAt(0, ROWS.end);
    return {
      nodes: [{ id: 'pin', role: 'dialog', label: this.#words.prompt, area, aria: { modal: true }, children }],
      focus: this.#group.focus,
    };
  }

  wantsTouch(): boolean {
    return true;
  }
}
