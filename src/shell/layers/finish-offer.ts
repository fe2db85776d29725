import { textWidth } from '../../gfx/font';
import { grow, type Point, type Rect } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import { freeFelt } from '../../table/free-felt';
import { cardArea, type Layout, pointOf } from '../../table/layout';
import { paintButton, paintPanel } from '../../widgets/chrome';
import { fontFor, plainLabel } from '../../widgets/text';
import type { App } from '../app';
import type { Board } from './board';

const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The button that comes up on the felt, beside the last move, once nothing is left to decide. */
export class FinishOffer {
  readonly #app: App;
  readonly #board: Board;
  #placed: { readonly layout: Layout; readonly label: string; readonly area: Rect } | undefined;

  constructor(app: App, board: Board) {
    this.#app = app;
    this.#board = board;
  }

  /** Undefined while there is no offer. It stays where it came up, unless a column needs the room. */
  get area(): Rect | undefined {
    const { advisor, device, words } = this.#app;
    const { table } = this.#board;
    const { layout } = table;
    const label = plainLabel(words.commands.finish.label);
    if (!advisor.ending) this.#placed = undefined;
    else if (this.#placed?.layout !== layout || this.#placed.label !== label) {
      const font = fontFor(device.touchLayout);
      const near = centreOf(this.#placed?.area ?? cardArea(pointOf(layout, table.cursor)));
      const area = freeFelt(table, textWidth(label, font) + 5 * font.width, 3 * font.height, near);
      this.#placed = { layout, label, area };
    }
    return this.#placed?.area;
  }

  paint(surface: Surface): void {
    const { area } = this;
    if (!area) return;
    const { words, device } = this.#app;
    paintPanel(surface, grow(area, 5));
    paintButton(surface, area, plainLabel(words.commands.finish.label), {
      font: fontFor(device.touchLayout),
      focused: true,
    });
  }
}
