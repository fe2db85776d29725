import { playedOut } from '../../../core/automatic';
import type { Game } from '../../../core/game';
import { textWidth } from '../../../gfx/font';
import { contains, grow, type Point, type Rect } from '../../../gfx/geometry';
import { freeFelt } from '../../../table/free-felt';
import { cardArea, type Layout, pointOf } from '../../../table/layout';
import { paintButton, paintPanel } from '../../../widgets/chrome';
import { fontFor, plainLabel } from '../../../widgets/text';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import type { Services } from '../../kernel/services';
import { unlessPlaying } from '../../kernel/session/moves';

type Needs = Pick<Services, 'device' | 'settings' | 'feedback' | 'session' | 'view' | 'commands'>;

const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Once nothing is left to decide, offers to send all the cards home: by a command, and by a button on the felt. */
export function finish(needs: Needs): Feature {
  const { device, settings, feedback, session, view } = needs;
  let placed: { readonly layout: Layout; readonly label: string; readonly area: Rect } | undefined;

  const ending = (): Game | undefined => (needs.commands.has('finish') ? playedOut(session.game) : undefined);

  /** The button comes up beside the last move, and stays there unless a column needs the room. */
  function offer(): typeof placed {
    const { table } = view;
    const { layout } = table;
    const label = plainLabel(settings.words.commands.finish.label);
    // Outside the picture, Finish has the biggest button already.
    if (!ending() || device.hasTouchButtons) placed = undefined;
    else if (placed?.layout !== layout || placed.label !== label) {
      const font = fontFor(device.touchLayout);
      const near = centreOf(placed?.area ?? cardArea(layout, pointOf(layout, table.cursor)));
      placed = { layout, label, area: freeFelt(table, textWidth(label, font) + 5 * font.width, 3 * font.height, near) };
    }
    return placed;
  }

  function isOnOffer(point: Point): boolean {
    const area = offer()?.area;
    return area !== undefined && contains(area, point);
  }

  const run = (): void => session.play(ending() as Game);

  session.subscribe((cause) => {
    const { canFinish, finish } = settings.words.status;
    if (['move', 'undo', 'redo'].includes(cause) && ending()) feedback.announce(`${canFinish} F: ${finish}.`);
  });
  return {
    commands: [
      {
        id: 'finish',
        run,
        shortcuts: ['F'],
        obstacle: () => unlessPlaying(needs) || (!ending() && settings.words.status.cannotFinish),
        button: () => ending() && { ...statusButton('finish', 'F', settings.words.status.finish, true), isMain: true },
      },
    ],
    status: (line) => (ending() ? { ...line, message: line.message ?? settings.words.status.canFinish } : line),
    overlay: {
      handleInput(input) {
        const isPressed = input.kind === 'pointer' && input.phase === 'down' && isOnOffer(input);
        if (isPressed) run();
        return isPressed;
      },
      paint(surface) {
        const shown = offer();
        if (!shown) return;
        paintPanel(surface, grow(shown.area, 5));
        paintButton(surface, shown.area, shown.label, { font: fontFor(device.touchLayout), focused: true });
      },
      wantsTouch: isOnOffer,
    },
  };
}
