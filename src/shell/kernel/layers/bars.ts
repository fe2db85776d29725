import { intersect, type Point } from '../../../gfx/geometry';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleNode } from '../../../input/accessible';
import { targetAt } from '../../../input/gestures';
import type { Input } from '../../../input/input';
import type { Session } from '../../../saves/save-file';
import { paintMenuBar } from '../../../widgets/menu-paint';
import {
  layoutStatus,
  paintStatus,
  type StatusButton,
  type StatusLine,
  statusArea,
} from '../../../widgets/status-line';
import type { Device } from '../device';
import { dealNote, dealTitle, spellOutCards } from '../format';
import { padPrompts } from '../input/pad';
import type { Settings } from '../options/settings';
import type { LayerStack } from './stack';

// The bar above the table, the status line below it, and the buttons that stand outside the picture.

interface Needs {
  readonly device: Device;
  readonly settings: Settings;
  readonly layers: LayerStack;
}

const BUTTON_PREFIX = 'status:';
const CLOSE_BUTTON = 'close';
/** The id of the button outside the picture that closes what is open, as Esc does. */
export const CLOSE_NODE = BUTTON_PREFIX + CLOSE_BUTTON;

export const statusButton = (id: string, shortcut: string, label: string, urgent = false): StatusButton => ({
  id,
  shortcut,
  label,
  urgent,
});

/** The status line as it is on the screen. With a gamepad, it names the pad's buttons. */
export function statusLineOf({ layers, device, settings }: Needs): StatusLine {
  const { status, top } = layers;
  if (!device.pad) return status;
  const buttons = padPrompts(settings, top, device.pad);
  if (top.status) return { ...status, buttons, keepsButtons: true };
  return { buttons, message: undefined, counters: layers.showsTable ? status.counters : [] };
}

/** Names a gamepad's buttons over whatever is on the screen: at its foot, or at its head if the top layer has buttons there. */
export function paintPadPrompts(needs: Needs, surface: Surface): void {
  const { device, layers } = needs;
  const status = device.pad && statusLineOf(needs);
  if (!status?.buttons.length) return;
  const bar = statusArea(device);
  const isInTheWay = ({ children }: AccessibleNode): boolean =>
    children?.some((child) => child.role === 'button' && intersect(child.area, bar).height > 0) ?? false;
  const isAtHead = !layers.top.pointerOverlay && layers.top.describe().nodes.some(isInTheWay);
  const height = isAtHead ? bar.height : surface.height;
  paintStatus({ ...surface, height }, status, { ...device, screen: { ...device.screen, height } });
}

/** `menus` are the titles in the bar. */
export function paintBars(needs: Needs, surface: Surface, session: Session, menus: readonly string[] = []): void {
  const { device, layers } = needs;
  const { words } = needs.settings;
  const { name, shortName } = words.variants[session.game.rules.variant];
  const origin = needs.settings.isClassic ? undefined : session.origin;
  const deal = dealTitle(words, { ...session, origin });
  const captions = [`${name} ${deal}`, `${shortName} ${deal}`, deal, words.deal(session.game.deal)];
  const caption = paintMenuBar(surface, menus, captions, device.touchLayout);
  const status = statusLineOf(needs);
  // The counts stand beside the touch buttons, which leaves room for what the bar has had to drop.
  const dropped = [name, dealNote(words, origin) ?? ''].filter((text) => !caption.includes(text));
  const rest = caption ? [dropped.join(', ')] : [shortName, deal];
  const counters = status.message || !layers.top.status ? [] : rest;
  paintStatus(surface, device.hasTouchButtons ? { ...status, counters } : status, device);
}

/** A finger that is above the status line has its cards there, so only one that is on it gets the nearest button. */
export function buttonAt(needs: Needs, point: Point, touch: boolean): string | undefined {
  const { buttons } = layoutStatus(statusLineOf(needs), needs.device);
  return targetAt(buttons, { ...point, touch: touch && point.y >= statusArea(needs.device).y })?.button.id;
}

/** The id of the status line's button that the input presses, in the picture or outside it. */
export function pressedButton(needs: Needs, input: Input): string | undefined {
  if (input.kind === 'activate')
    return input.id.startsWith(BUTTON_PREFIX) ? input.id.slice(BUTTON_PREFIX.length) : undefined;
  return input.kind === 'pointer' && input.phase === 'down' ? buttonAt(needs, input, input.touch) : undefined;
}

/** The status line for a screen reader. */
export function statusNodes(needs: Needs): AccessibleNode[] {
  const { device, settings } = needs;
  const status = statusLineOf(needs);
  const label = spellOutCards(settings.words, [status.message ?? '', status.counters.join('  ')].join(' ').trim());
  // One that a long message has covered stays, so that a screen reader does not lose its place.
  const buttons = layoutStatus({ ...status, message: undefined }, device).buttons.map(
    ({ button, area }): AccessibleNode => ({
      id: BUTTON_PREFIX + button.id,
      role: 'button',
      label: button.label,
      area,
    }),
  );
  return [...buttons, { id: 'counters', role: 'paragraph', label, area: statusArea(device) }];
}

export interface TouchControls {
  /** Each one's `id` is that of the `activate` input that presses it. */
  readonly buttons: readonly StatusButton[];
  readonly counters: readonly string[];
}

/**
 * What stands outside the picture: nothing beside a show. Under a layer that has no buttons of its own, those beneath are
 * greyed, and a dialog's Close takes the place of the first, which at the table is Menu.
 */
export function touchControlsOf(needs: Needs): TouchControls {
  const { top, visible } = needs.layers;
  if (!visible.some((layer) => layer.status)) return { buttons: [], counters: [] };
  const status = statusLineOf(needs);
  const buttons = status.buttons.map((button) => (top.status ? button : { ...button, urgent: false, disabled: true }));
  if (top.isDialog) buttons[0] = statusButton(CLOSE_BUTTON, 'Esc', needs.settings.words.table.close, true);
  return {
    buttons: buttons.map((button) => ({ ...button, id: BUTTON_PREFIX + button.id })),
    counters: status.counters,
  };
}
