import { pointerSprite } from '../gfx/furniture';
import { blit, type Surface } from '../gfx/surface';
import { paintCarryingCursor, paintMarks } from '../table/marks';
import { paintHand, paintTable } from '../table/paint';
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
  const { table, options, menu, roomy } = app;
  const look = lookOf(app);
  paintTable(surface, table, look);
  if (!app.show && !menu && app.dialogs.length === 0) {
    paintMarks(surface, table, { targets: options.markTargets, twin: options.markTwin, hint: app.hint, touch: roomy });
  }
  paintMenuBar(surface, menuLabels(app), menu?.menu, gameTitle(app, shownGame(app)));
  const paintCardsInHand = (): void => {
    paintHand(surface, table, look);
    paintCarryingCursor(surface, table);
  };
  // Carried cards stay under the status line, which may be saying why they were refused.
  if (table.keyboard) paintCardsInHand();
  paintStatus(surface, statusLineOf(app), roomy);
  if (!table.keyboard) paintCardsInHand();
  if (menu?.dropped) paintMenu(surface, menusOf(app), menu, roomy);
}

/** The whole picture, from the back to the front. The pointer goes in with the cards, so it can never lag them. */
export function paintScreen(app: App, surface: Surface): void {
  const isScene = app.show?.paint?.(surface) ?? false;
  if (!isScene) (app.backdrop ?? ((target) => paintDesk(app, target)))(surface);
  const countdown = countdownDialog(app);
  paintDialogs(surface, countdown ? [...app.dialogs, openDialog(countdown, app.roomy)] : app.dialogs, app.roomy);
  if (app.pointer && !app.table.keyboard && !app.show?.isScreenSaver) {
    blit(surface, pointerSprite(), app.pointer.x, app.pointer.y);
  }
}
