import { columnsOf, type Pile } from '../../../core/position';
import { Colour } from '../../../gfx/colours';
import { drawText, textWidth } from '../../../gfx/font';
import { contains, grow, intersect, type Point, type Rect, rect } from '../../../gfx/geometry';
import { fill, outline, type Surface } from '../../../gfx/surface';
import type { AccessibleNode } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { matchesShortcut } from '../../../input/keys';
import { givenMovesOf } from '../../../saves/origin';
import { LATEST_OF_ALL } from '../../../saves/store/keys';
import { noteOption } from '../../../saves/stored-options';
import { pileArea } from '../../../table/layout';
import { textTop } from '../../../widgets/chrome';
import { messageRows } from '../../../widgets/status-line';
import { fontFor } from '../../../widgets/text';
import type { Feature, TableOverlay } from '../../kernel/feature';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'device' | 'storage' | 'settings' | 'feedback' | 'session' | 'view' | 'commands'>;

const SHORTCUT = 'T';
const NODE_ID = 'lesson-offer';
/** Someone who has made this many moves knows how. */
const MOVES_SHOWN = 5;

/** The line at the foot of the felt that offers the lesson on a first visit. */
export class LessonOffer implements Feature, TableOverlay {
  readonly overlay = this;
  readonly #needs: Needs;
  #isOpen = false;

  constructor(needs: Needs) {
    const { session } = needs;
    this.#needs = needs;
    session.subscribe(() => {
      if (session.game.movesMade - givenMovesOf(session.current) >= MOVES_SHOWN) this.close();
    });
  }

  /** If the database has no game but the one in hand, New Game deals easy deals, and the lesson is offered. */
  start(): void {
    const { storage, session, settings, feedback } = this.#needs;
    if (storage.get(LATEST_OF_ALL)) return;
    storage.tryToLoad([], () => {
      if ((storage.get(LATEST_OF_ALL) ?? session.current.id) !== session.current.id) return;
      noteOption(storage, 'newcomer', 'true');
      settings.refresh();
      this.#isOpen = true;
      feedback.announce(`${settings.words.deals.lessonOffer} (${SHORTCUT}).`);
    });
  }

  close(): void {
    this.#isOpen = false;
  }

  get #label(): string {
    const { settings, device } = this.#needs;
    return `${settings.words.deals.lessonOffer} ${device.touchLayout ? '►' : `(${SHORTCUT})`}`;
  }

  /** Undefined where it would cover a card, and for a gamepad, which cannot press it. */
  get #area(): Rect | undefined {
    if (!this.#isOpen || this.#needs.device.pad) return undefined;
    const { device } = this.#needs;
    const { table } = this.#needs.view;
    const font = fontFor(device.touchLayout);
    const width = Math.min(textWidth(this.#label, font) + 3 * font.width, device.screen.width - 12);
    const height = device.touchLayout ? 50 : 24;
    // Clear of a message that rises from the status line.
    const margin = device.touchLayout ? (messageRows(device.screen) - 1) * font.height + 6 : 8;
    const area = rect((device.screen.width - width) >> 1, table.layout.floor - height - margin, width, height);
    const coversCard = (pile: Pile): boolean => {
      const shared = intersect(area, pileArea(table.layout, pile));
      return shared.width > 0 && shared.height > 0;
    };
    return columnsOf(table.position).some(coversCard) ? undefined : area;
  }

  wantsTouch(point: Point): boolean {
    const area = this.#area;
    return area !== undefined && contains(area, point);
  }

  /** Starts the lesson if the input asks for it, and returns whether it did. */
  handleInput(input: Input): boolean {
    const isPressed =
      (input.kind === 'key' && matchesShortcut(input, SHORTCUT)) ||
      (input.kind === 'activate' && input.id === NODE_ID) ||
      (input.kind === 'pointer' && input.phase === 'down' && this.wantsTouch(input));
    if (!this.#isOpen || !isPressed) return false;
    this.#needs.commands.run('lesson');
    return true;
  }

  paint(surface: Surface): void {
    const area = this.#area;
    if (!area) return;
    const font = fontFor(this.#needs.device.touchLayout);
    fill(surface, area, Colour.navy);
    outline(surface, area, Colour.black);
    outline(surface, grow(area, -1), Colour.ochre);
    drawText(
      surface,
      this.#label,
      area.x + ((area.width - textWidth(this.#label, font)) >> 1),
      textTop(area, font),
      Colour.white,
      font,
    );
  }

  describe(): AccessibleNode[] {
    const area = this.#area;
    const label = this.#needs.settings.words.deals.lessonOffer;
    return area ? [{ id: NODE_ID, role: 'button', label, area, aria: { keyshortcuts: SHORTCUT } }] : [];
  }
}
