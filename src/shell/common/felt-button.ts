import { textWidth } from '../../gfx/font';
import { contains, grow, type Point, type Rect } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import type { AccessibleNode } from '../../input/accessible';
import type { Input } from '../../input/input';
import { freeFelt } from '../../table/free-felt';
import type { Layout } from '../../table/layout';
import type { Table } from '../../table/table';
import { paintButton, paintPanel } from '../../widgets/chrome';
import { fontFor } from '../../widgets/text';
import type { TableOverlay } from '../kernel/feature';
import type { Services } from '../kernel/services';

type Needs = Pick<Services, 'device' | 'view'>;

interface Offer {
  /** Undefined while there is no button. */
  readonly label: () => string | undefined;
  /** Where it should come up. */
  readonly near: (table: Table) => Rect;
  readonly run: () => void;
  /** For a screen reader, unless the status line has the same button. */
  readonly node?: () => Pick<AccessibleNode, 'id' | 'label' | 'aria'>;
}

/** A button on the felt. It stays where it came up, unless a column needs the room. */
export class FeltButton implements TableOverlay {
  readonly #needs: Needs;
  readonly #offer: Offer;
  #placed: { readonly layout: Layout; readonly label: string; readonly area: Rect } | undefined;

  constructor(needs: Needs, offer: Offer) {
    this.#needs = needs;
    this.#offer = offer;
  }

  get #shown(): { readonly label: string; readonly area: Rect } | undefined {
    const { table } = this.#needs.view;
    const { layout } = table;
    const label = this.#offer.label();
    if (label === undefined) this.#placed = undefined;
    else if (this.#placed?.layout !== layout || this.#placed.label !== label) {
      const font = fontFor(this.#needs.device.touchLayout);
      const { x, y, width, height } = this.#placed?.area ?? this.#offer.near(table);
      const near = { x: x + width / 2, y: y + height / 2 };
      const area = freeFelt(table, textWidth(label, font) + 5 * font.width, 3 * font.height, near);
      this.#placed = { layout, label, area };
    }
    return this.#placed;
  }

  wantsTouch(point: Point): boolean {
    const area = this.#shown?.area;
    return area !== undefined && contains(area, point);
  }

  handleInput(input: Input): boolean {
    const isPressed =
      input.kind === 'pointer'
        ? input.phase === 'down' && this.wantsTouch(input)
        : input.kind === 'activate' && this.describe().some(({ id }) => id === input.id);
    if (isPressed) this.#offer.run();
    return isPressed;
  }

  describe(): AccessibleNode[] {
    const [area, node] = [this.#shown?.area, this.#offer.node?.()];
    return area && node ? [{ ...node, role: 'button', area }] : [];
  }

  paint(surface: Surface): void {
    const placed = this.#shown;
    if (!placed) return;
    paintPanel(surface, grow(placed.area, 5));
    paintButton(surface, placed.area, placed.label, { font: fontFor(this.#needs.device.touchLayout), focused: true });
  }
}
