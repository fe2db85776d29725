import { Colour } from '../../../gfx/colours';
import { drawText, textWidth } from '../../../gfx/font';
import { grow, rect } from '../../../gfx/geometry';
import { fill, type Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { paintDosText } from '../../../scenes/prompt';
import { paintDoubleFrame } from '../../../widgets/chrome';
import { fontFor, wrapEvenly, wrapText } from '../../../widgets/text';
import type { Feature } from '../../kernel/feature';
import { endsShow, type Layer, wholeScreenButton } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'device' | 'settings' | 'feedback' | 'layers'>;

/** The screen of text that shareware left behind it. The game waits beneath, with its clock stopped. */
class ExitLayer implements Layer {
  readonly isOpaque = true;
  readonly closesOnBack = true;
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get #invitation(): string {
    const { device, settings } = this.#needs;
    const { again, touchAgain, padAgain } = settings.words.dos;
    return device.pad ? padAgain : device.touchLayout ? touchAgain : again;
  }

  handleInput(input: Input): boolean {
    // A pad's Draw button comes as Tab.
    const returns = endsShow(input) || (input.kind === 'key' && this.#needs.device.pad !== undefined);
    if (returns) this.#needs.layers.remove(this);
    return returns;
  }

  paint(surface: Surface): void {
    const { thanks, farewell } = this.#needs.settings.words.dos;
    const font = fontFor(this.#needs.device.touchLayout);
    const columns = Math.floor(surface.width / font.width) - 6;
    const heading = wrapEvenly(thanks, columns);
    const lines = [...heading, '', ...wrapEvenly(farewell, columns)];
    const box = rect(font.width, font.height, surface.width - 2 * font.width, (lines.length + 3) * font.height);
    surface.pixels.fill(Colour.black);
    fill(surface, box, Colour.navy);
    paintDoubleFrame(surface, grow(box, -4), Colour.sky);
    lines.forEach((line, row) => {
      const [x, y] = [(surface.width - textWidth(line, font)) >> 1, box.y + (row + 1.5) * font.height];
      drawText(surface, line, x, y, row < heading.length ? Colour.gold : Colour.white, font);
    });
    const below = { x: box.x, y: box.y + box.height + font.height };
    paintDosText(surface, [...wrapText(this.#invitation, columns + 4), '', 'C:\\GAMES>KOSYNKA'], below, font);
  }

  describe(): AccessibleTree {
    const { thanks, farewell } = this.#needs.settings.words.dos;
    const label = `${thanks} ${farewell} ${this.#invitation}`;
    return { ...wholeScreenButton(label, this.#needs.device.screen), focus: 'start' };
  }

  onClose(): void {
    this.#needs.feedback.announce(this.#needs.settings.words.speech.backAtGame);
  }
}

export const exit = (needs: Needs): Feature => ({
  commands: [{ id: 'exit', shortcuts: ['Alt+X'], run: () => needs.layers.push(new ExitLayer(needs)) }],
});
