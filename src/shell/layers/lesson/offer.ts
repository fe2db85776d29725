import { columnsOf, type Pile } from '../../../core/position';
import { Colour } from '../../../gfx/colours';
import { drawText, textWidth } from '../../../gfx/font';
import { contains, grow, intersect, type Point, type Rect, rect, SCREEN } from '../../../gfx/geometry';
import { fill, outline, type Surface } from '../../../gfx/surface';
import type { AccessibleNode } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { matchesShortcut } from '../../../input/keys';
import { givenMovesOf } from '../../../saves/origin';
import { pileArea } from '../../../table/layout';
import { textTop } from '../../../widgets/chrome';
import { fontFor } from '../../../widgets/text';
import type { App } from '../../app';
import { announce } from '../../feedback';

const SHORTCUT = 'T';
const NODE_ID = 'lesson-offer';
/** Someone who has made this many moves knows how. */
const MOVES_SHOWN = 5;

/** The line at the foot of the felt that offers the lesson on a first visit. */
export class LessonOffer {
  readonly #app: App;
  #isOpen = false;

  constructor(app: App) {
    this.#app = app;
  }

  open(): void {
    this.#isOpen = true;
    this.#app.invalidate();
    announce(this.#app, `${this.#app.words.deals.lessonOffer} (${SHORTCUT}).`);
  }

  close(): void {
    this.#isOpen = false;
  }

  /** Call it after each change of the game. */
  noteChange(): void {
    const { current } = this.#app.session;
    if (current.game.movesMade - givenMovesOf(current) >= MOVES_SHOWN) this.close();
  }

  get #label(): string {
    const { words, device } = this.#app;
    return device.touchLayout ? `${words.deals.lessonOffer} ►` : `${words.deals.lessonOffer} (${SHORTCUT})`;
  }

  /** Undefined where it would cover a card, and for a gamepad, which cannot press it. */
  get #area(): Rect | undefined {
    if (!this.#isOpen || this.#app.device.pad) return undefined;
    const { device, table } = this.#app;
    const font = fontFor(device.touchLayout);
    const width = textWidth(this.#label, font) + 3 * font.width;
    const height = device.touchLayout ? 44 : 24;
    // Clear of a message that rises from the status line.
    const margin = device.touchLayout ? font.height + 6 : 8;
    const area = rect((SCREEN.width - width) >> 1, table.layout.floor - height - margin, width, height);
    const coversCard = (pile: Pile): boolean => {
      const shared = intersect(area, pileArea(table.layout, pile));
      return shared.width > 0 && shared.height > 0;
    };
    return columnsOf(table.position).some(coversCard) ? undefined : area;
  }

  isAt(point: Point): boolean {
    const area = this.#area;
    return area !== undefined && contains(area, point);
  }

  /** Starts the lesson if the input asks for it, and returns whether it did. */
  handleInput(input: Input): boolean {
    const isPressed =
      (input.kind === 'key' && matchesShortcut(input, SHORTCUT)) ||
      (input.kind === 'activate' && input.id === NODE_ID) ||
      (input.kind === 'pointer' && input.phase === 'down' && this.isAt(input));
    if (!this.#isOpen || !isPressed) return false;
    this.#app.parts.use('lesson', ({ startLesson }) => startLesson(this.#app));
    return true;
  }

  paint(surface: Surface): void {
    const area = this.#area;
    if (!area) return;
    const font = fontFor(this.#app.device.touchLayout);
    fill(surface, area, Colour.navy);
    outline(surface, area, Colour.black);
    outline(surface, grow(area, -1), Colour.ochre);
    drawText(surface, this.#label, area.x + 1.5 * font.width, textTop(area, font), Colour.white, font);
  }

  describe(): AccessibleNode[] {
    const area = this.#area;
    const label = this.#app.words.deals.lessonOffer;
    return area ? [{ id: NODE_ID, role: 'button', label, area, aria: { keyshortcuts: SHORTCUT } }] : [];
  }
}
