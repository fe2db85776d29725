import { PACK } from '../core/position';
import { contains, distance, type Point, SCREEN } from '../gfx/geometry';
import { DOUBLE_CLICK_MS, type Input, type PointerInput } from '../input/input';
import { isBrowserKey, type Key, matchesShortcut } from '../input/keys';
import { putBack } from '../table/hand';
import { handleTableKey, pressAtCursor, takeKeyboard } from '../table/keyboard';
import { setBottom } from '../table/motion';
import { claimsTouch, handleTablePointer } from '../table/pointer';
import { cursorPlace } from '../table/table';
import { titleId } from '../widgets/accessible';
import type { OpenDialog } from '../widgets/dialog';
import { handleDialog } from '../widgets/dialog-input';
import { layoutDialog } from '../widgets/dialog-layout';
import { dropMenu, handleMenu, type MenuState, titleAt } from '../widgets/menu-input';
import { layoutStatus, statusArea } from '../widgets/status-line';
import { isHotKey } from '../widgets/text';
import { placeFromId } from './accessible';
import { stopSearch } from './advice';
import type { App } from './app';
import { type Command, commandsOf, findCommand, menuLabels, menusOf, runCommand } from './commands';
import { deliverAnswer } from './consult';
import { closeDialogs } from './feedback';
import { countdownDialog, noteVisitor, repeatsWakingKey } from './kiosk';
import { actOnTable } from './play';
import { statusLineOf } from './status';

// Hands each input to whatever is uppermost: a show, a dialog, a menu, the bars, the table.
// Each function answers whether the input was the game's, so that the browser may keep the rest.

function openMenu(app: App, state: MenuState): void {
  putBack(app.table);
  app.menu = state;
}

function toDialog(app: App, open: OpenDialog, input: Input): boolean {
  const reply = handleDialog(open, input, app.touchLayout, app.time);
  if (reply === 'passed' || reply === 'taken') return reply === 'taken';
  if (reply === 'cancel' || !reply.stays) {
    app.dialogs.pop();
    if (app.dialogs.length === 0) closeDialogs(app);
  }
  if (reply === 'cancel') open.dialog.onCancel?.();
  else reply.run?.();
  return true;
}

function toMenu(app: App, state: MenuState, input: Input): boolean {
  const reply = handleMenu(menusOf(app), state, input, app.touchLayout);
  app.menu = reply.state;
  runCommand(app, findCommand(app, reply.chosen));
  return input.kind === 'key' ? input.name !== 'Tab' : input.kind !== 'wheel';
}

const commandForKey = (app: App, key: Key): Command | undefined =>
  commandsOf(app).find(({ shortcuts }) => shortcuts?.some((shortcut) => matchesShortcut(key, shortcut)));

function runShortcut(app: App, key: Key): boolean {
  const command = commandForKey(app, key);
  // Holding Undo stops at the deal, rather than running on into the game that was left.
  const mayRepeat = command?.repeats && (command.id !== 'undo' || app.session.game.past);
  if (command && (!key.repeat || mayRepeat)) {
    app.menu = undefined;
    runCommand(app, command);
  }
  return command !== undefined;
}

function pressKey(app: App, key: Key): boolean {
  const open = app.dialogs.at(-1);
  if (open) {
    if (!open.dialog.takesUndo || commandForKey(app, key)?.id !== 'undo') return toDialog(app, open, key);
    closeDialogs(app);
  }
  const isBare = !key.alt && !key.ctrl && key.name.length === 1;
  if (!(app.menu && isBare) && runShortcut(app, key)) return true;
  if (app.menu) return toMenu(app, app.menu, key);
  const menu = key.alt ? menuLabels(app).findIndex((label) => isHotKey(label, key)) : -1;
  if (menu >= 0 || matchesShortcut(key, 'F10')) {
    openMenu(app, menu >= 0 ? dropMenu(menu, 0) : { menu: 0, dropped: false, item: undefined });
    return true;
  }
  const event = handleTableKey(app.table, key);
  if (event !== 'passed') actOnTable(app, event);
  else if (app.search?.caption && (key.name === 'Escape' || key.name === 'Backspace')) stopSearch(app);
  else return false;
  return true;
}

function statusButtonAt(app: App, point: Point): string | undefined {
  return layoutStatus(statusLineOf(app), app.touchLayout).buttons.find(({ area }) => contains(area, point))?.button.id;
}

function pressStatusButton(app: App, id: string): void {
  if (id === 'menu') openMenu(app, dropMenu(0, undefined));
  else if (id === 'stop') stopSearch(app);
  else runCommand(app, findCommand(app, id));
}

function toWidgets(app: App, input: Input): boolean {
  const open = app.dialogs.at(-1);
  if (open) return toDialog(app, open, input);
  return app.menu !== undefined && toMenu(app, app.menu, input);
}

const isCovered = (app: App): boolean => app.dialogs.length > 0 || app.menu !== undefined;

function beginPress(app: App, pointer: PointerInput, statusButton: string | undefined): void {
  if (isCovered(app)) {
    app.pressed = pointer.secondary ? 'nothing' : 'widgets';
    if (!pointer.secondary) toWidgets(app, pointer);
    return;
  }
  const title = titleAt(menuLabels(app), pointer, pointer.touch);
  app.pressed = title === undefined ? 'nothing' : 'widgets';
  if (title !== undefined) openMenu(app, dropMenu(title, undefined));
  else if (statusButton) pressStatusButton(app, statusButton);
  else if (!contains(statusArea(app.touchLayout), pointer)) {
    app.pressed = 'table';
    actOnTable(app, handleTablePointer(app.table, pointer));
  }
}

function continuePress(app: App, pointer: PointerInput, pressed: App['pressed']): void {
  if (pressed === 'table' && !isCovered(app)) actOnTable(app, handleTablePointer(app.table, pointer));
  else if (pressed === 'widgets' || (!pressed && pointer.phase === 'move')) toWidgets(app, pointer);
}

function setTouchLayout(app: App, touchLayout: boolean): void {
  app.touchLayout = touchLayout;
  setBottom(app.table, statusArea(touchLayout).y);
}

function activate(app: App, id: string): void {
  const menu = app.dialogs.length > 0 ? -1 : menuLabels(app).findIndex((_, index) => titleId(index) === id);
  const place = placeFromId(id);
  if (menu >= 0) openMenu(app, dropMenu(menu, 0));
  else if (isCovered(app)) toWidgets(app, { kind: 'activate', id });
  else if (place) {
    takeKeyboard(app.table);
    app.table.cursor = cursorPlace(app.table.position, place.pile, place.pile === PACK ? undefined : place.index);
    actOnTable(app, pressAtCursor(app.table));
  } else if (id.startsWith('status:')) pressStatusButton(app, id.slice('status:'.length));
}

/** Follows the mouse, and swaps between the pointer and the keyboard cursor. Whether the mouse has really moved. */
function trackPointer(app: App, pointer: PointerInput): boolean {
  const hasMoved = pointer.x !== app.pointer?.x || pointer.y !== app.pointer.y;
  const isGone = pointer.touch || pointer.phase === 'leave' || pointer.phase === 'cancel';
  app.pointer = isGone ? undefined : { x: pointer.x, y: pointer.y };
  const isLive = pointer.phase === 'down' || (pointer.phase === 'move' && hasMoved);
  if (isLive) app.table.keyboard = false;
  return isLive;
}

function beginAction(app: App): void {
  app.message = undefined;
  app.unbankedMs ??= 0;
  if (app.notice && --app.notice.actionsLeft <= 0) app.notice = undefined;
}

/** Whether the input went to stop a show or a kiosk's countdown, and so does nothing else. */
function interrupts(app: App, isDeliberate: boolean): boolean {
  if (noteVisitor(app)) return true;
  const { show } = app;
  if (show && (isDeliberate || show.isScreenSaver)) show.interrupt();
  return show !== undefined;
}

/** The second click of a double click does not stop the show that the first has started. */
function echoesLastPress(app: App, { x, y }: Point): boolean {
  const { lastPress, time } = app;
  app.lastPress = { x, y, time };
  return lastPress !== undefined && time - lastPress.time <= DOUBLE_CLICK_MS && distance(lastPress, { x, y }) < 8;
}

function point(app: App, pointer: PointerInput): void {
  const { pressed } = app;
  const isLive = trackPointer(app, pointer);
  if (pointer.phase === 'up' || pointer.phase === 'cancel') {
    app.pressed = undefined;
    if (app.kiosk) app.kiosk.sinceInput = 0;
  }
  const isDeliberate = pointer.phase === 'down' && !echoesLastPress(app, pointer);
  if (isLive && interrupts(app, isDeliberate)) {
    if (pointer.phase === 'down') app.pressed = 'nothing';
  } else if (pointer.phase === 'down') {
    const statusButton = statusButtonAt(app, pointer);
    beginAction(app);
    beginPress(app, pointer, statusButton);
  } else if (isLive || pointer.phase !== 'move') {
    continuePress(app, pointer, pressed);
  }
  // Only now, so that nothing changes its size under a press.
  if (pointer.phase === 'up' && pointer.touch !== app.touchLayout) setTouchLayout(app, pointer.touch);
}

function dispatch(app: App, input: Input): boolean {
  if (input.kind === 'pointer') {
    point(app, input);
    return true;
  }
  if (input.kind === 'key' && repeatsWakingKey(app, input)) return true;
  const isForBrowser = input.kind === 'key' && (isBrowserKey(input) || (input.name === 'Tab' && !isCovered(app)));
  const isHeldKey = input.kind === 'key' && input.repeat;
  if (input.kind === 'key' && commandForKey(app, input)?.id === 'fullScreen') return runShortcut(app, input);
  if (interrupts(app, !isHeldKey)) return !isForBrowser && input.kind !== 'wheel';
  if (isForBrowser) return false;
  if (input.kind === 'wheel' || input.kind === 'text') return toWidgets(app, input);
  beginAction(app);
  if (input.kind === 'activate') {
    activate(app, input.id);
    return true;
  }
  takeKeyboard(app.table);
  return pressKey(app, input);
}

export function route(app: App, input: Input): boolean {
  const isUsed = dispatch(app, input);
  deliverAnswer(app);
  return isUsed;
}

/** Whether a finger there is playing. If not, the page may scroll under it. */
export function wantsTouch(app: App, point: Point): boolean {
  if (!contains(SCREEN, point) || app.show || countdownDialog(app)) return false;
  const open = app.dialogs.at(-1);
  if (open) return contains(layoutDialog(open.dialog, app.touchLayout).panel, point);
  if (app.menu || titleAt(menuLabels(app), point, true) !== undefined || statusButtonAt(app, point)) return true;
  return claimsTouch(app.table, point);
}
