import { pointerSprite } from '../gfx/furniture';
import { enclose, grow, intersect, type Rect, rect, SCREEN } from '../gfx/geometry';
import { blit, copyRows, createFramebuffer, type Surface } from '../gfx/surface';
import { paintCarryingCursor, paintDropMark, paintMarks } from '../table/marks';
import { HAND_SHADOW, paintHand, paintTable } from '../table/paint';
import type { Hand } from '../table/table';
import { openDialog } from '../widgets/dialog-input';
import { paintDialogs } from '../widgets/dialog-paint';
import { paintMenu, paintMenuBar } from '../widgets/menu-paint';
import { paintStatus } from '../widgets/status-line';
import type { App } from './app';
import { menuLabels, menusOf } from './commands';
import { gameTitle, lookOf } from './feedback';
import { countdownDialog } from './kiosk';
import { shownGame, statusLineOf } from './status';

function paintDesk(app: App, surface: Surface): void {
  const { table, options, menu, touchLayout } = app;
  const look = lookOf(app);
  const marks = { targets: options.markTargets, twin: options.markTwin, hint: app.hint };
  const isInPlay = !app.show && !menu && app.dialogs.length === 0;
  paintTable(surface, table, look, isInPlay ? () => paintMarks(surface, table, marks) : undefined);
  paintMenuBar(surface, menuLabels(app), menu?.menu, gameTitle(app, shownGame(app)));
  // Carried cards stay under the status line, which may be saying why they were refused.
  const carried = table.keyboard && paintHand(surface, table, look);
  if (carried) paintCarryingCursor(surface, carried);
  paintStatus(surface, statusLineOf(app), touchLayout);
  if (menu?.dropped) paintMenu(surface, menusOf(app), menu, touchLayout);
}

function paintBehindPointer(app: App, surface: Surface): void {
  const isScene = app.show?.paint?.(surface) ?? false;
  if (!isScene) (app.backdrop ?? ((target) => paintDesk(app, target)))(surface);
  const countdown = countdownDialog(app);
  paintDialogs(
    surface,
    countdown ? [...app.dialogs, openDialog(countdown, app.touchLayout)] : app.dialogs,
    app.touchLayout,
  );
}

/** The pointer goes in together with the cards that it drags, so it can never lag them. Answers where it painted. */
function paintPointer(app: App, surface: Surface): Rect {
  const { table, pointer } = app;
  if (table.keyboard || app.show?.isScreenSaver) return enclose([]);
  const areas = [paintDropMark(surface, table, app.touchLayout), paintHand(surface, table, lookOf(app))];
  if (pointer) {
    const arrow = pointerSprite();
    blit(surface, arrow, pointer.x, pointer.y);
    areas.push(rect(pointer.x, pointer.y, arrow.width, arrow.height));
  }
  return enclose(areas.map((area) => area && grow(area, HAND_SHADOW)));
}

/** The whole picture, from the back to the front. */
export function paintScreen(app: App, surface: Surface): void {
  paintBehindPointer(app, surface);
  paintPointer(app, surface);
}

/** Neither time nor a movement of the pointer changes what lies behind it. */
const isCalm = (app: App): boolean =>
  !(app.show || app.menu || app.table.keyboard || app.dialogs.length > 0 || app.table.flights.size > 0) &&
  countdownDialog(app) === undefined;

/** Keeps a framebuffer up to date. Like a DOS mouse driver, it saves what lies under the pointer and puts that back. */
export class Painter {
  readonly framebuffer = createFramebuffer();
  readonly #behind = createFramebuffer();
  /** The hand for which `#behind` holds, and what has been painted over it. */
  #saved: { readonly hand: Hand['kind']; readonly covered: Rect } | undefined;

  /** Call it after anything but the passing of time or a movement of the pointer. */
  invalidate(): void {
    this.#saved = undefined;
  }

  /** Answers the area outside which nothing has changed. */
  paint(app: App): Rect {
    const { framebuffer } = this;
    const calm = isCalm(app);
    const hand = app.table.hand.kind;
    const saved = calm && this.#saved?.hand === hand ? this.#saved : undefined;
    if (saved) copyRows(framebuffer, this.#behind, saved.covered);
    else {
      paintBehindPointer(app, framebuffer);
      if (calm) this.#behind.pixels.set(framebuffer.pixels);
    }
    const covered = paintPointer(app, framebuffer);
    this.#saved = calm ? { hand, covered } : undefined;
    return saved ? intersect(enclose([saved.covered, covered]), SCREEN) : SCREEN;
  }
}
