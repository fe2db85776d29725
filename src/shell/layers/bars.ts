import type { Game } from '../../core/game';
import { distanceTo, type Point } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import type { Input } from '../../input/input';
import { paintMenuBar } from '../../widgets/menu-paint';
import { layoutStatus, paintStatus, type StatusButton } from '../../widgets/status-line';
import type { App } from '../app';
import { dealNote, gameTitle, gameWords, originOf } from '../format';
import { statusButton, statusLineOf } from './status';

// The bar above the table, the status line below it, and the buttons that stand outside the picture.

const BUTTON_PREFIX = 'status:';
/** How far from a button a finger may land. */
const TOUCH_REACH = 8;

export const buttonNodeId = (button: StatusButton): string => BUTTON_PREFIX + button.id;

/** A game's title, and shorter ones for where that does not fit. */
function captionsOf(app: App, game: Game): string[] {
  const { name, shortName } = gameWords(app, game.rules.variant);
  const title = gameTitle(app, game);
  return [title, title.replace(name, shortName), title.replace(`${name} `, ''), app.words.deal(game.deal)];
}

/** `menus` are the titles in the bar. */
export function paintBars(app: App, surface: Surface, game: Game, menus: readonly string[] = []): void {
  const { device } = app;
  const status = statusLineOf(app);
  const caption = paintMenuBar(surface, menus, captionsOf(app, game), device.touchLayout);
  // The counts stand beside the touch buttons, which leaves room for what the bar has had to drop.
  const dropped = [gameWords(app, game.rules.variant).name, dealNote(app, originOf(app, game)) ?? ''].filter(
    (text) => !caption.includes(text),
  );
  const counters = status.message || !app.layers.top.status || dropped.length === 0 ? [] : [dropped.join(', ')];
  paintStatus(surface, device.hasTouchButtons ? { ...status, counters } : status, device);
}

export function buttonAt(app: App, point: Point, touch: boolean): string | undefined {
  const { buttons } = layoutStatus(statusLineOf(app), app.device);
  const within = (reach: number) => buttons.find(({ area }) => distanceTo(area, point) <= reach);
  return (within(0) ?? (touch ? within(TOUCH_REACH) : undefined))?.button.id;
}

/** The id of the status line's button that the input presses, in the picture or outside it. */
export function pressedButton(app: App, input: Input): string | undefined {
  if (input.kind === 'activate')
    return input.id.startsWith(BUTTON_PREFIX) ? input.id.slice(BUTTON_PREFIX.length) : undefined;
  return input.kind === 'pointer' && input.phase === 'down' ? buttonAt(app, input, input.touch) : undefined;
}

export interface TouchControls {
  /** Each one's `id` is that of the `activate` input that presses it. */
  readonly buttons: readonly StatusButton[];
  readonly counters: readonly string[];
}

/** The button outside the picture that closes a dialog, as Esc does. */
export const CLOSE_BUTTON = 'close-dialog';

/**
 * What stands outside the picture: nothing beside a show. Under a layer that has no buttons of its own, those beneath are
 * greyed, and a dialog's Close takes the place of the first, which at the table is Menu.
 */
export function touchControlsOf(app: App): TouchControls {
  const { top, visible } = app.layers;
  if (!visible.some((layer) => layer.status)) return { buttons: [], counters: [] };
  const status = statusLineOf(app);
  const buttons = status.buttons.map((button) => (top.status ? button : { ...button, urgent: false, disabled: true }));
  if (top.isDialog) buttons[0] = statusButton(CLOSE_BUTTON, 'Esc', app.words.table.close, true);
  return { buttons: buttons.map((button) => ({ ...button, id: buttonNodeId(button) })), counters: status.counters };
}
