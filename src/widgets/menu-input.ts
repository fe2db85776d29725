import { contains, type Point, type Rect } from '../gfx/geometry';
import { isNear, staysOn } from '../input/gestures';
import type { Input, PointerInput } from '../input/input';
import { isPlain, type Key } from '../input/keys';
import { layoutMenu, type Menu, titleAreas } from './menu-layout';
import type { ScreenStyle } from './screen-style';
import { isHotKey } from './text';

export interface MenuState {
  readonly menu: number;
  /** F10 lights a title without dropping its menu. */
  readonly dropped: boolean;
  readonly item: number | undefined;
  /** Where the press that dropped the menu came down, until it ends or has more than slipped. */
  readonly press?: Point | undefined;
}

/** The bar's next state, undefined once it is closed, and the id of the item that was chosen. */
export interface MenuReply {
  readonly state: MenuState | undefined;
  readonly chosen?: string;
}

const CLOSED: MenuReply = { state: undefined };
/** A finger may land this far above the picture. */
const TOUCH_REACH = 24;

export const dropMenu = (menu: number, item: number | undefined): MenuState => ({ menu, dropped: true, item });

export const pressTitle = (menu: number, press: Point): MenuState => ({ ...dropMenu(menu, undefined), press });

function indexAt(areas: readonly Rect[], point: Point, reach: number): number | undefined {
  const index = areas.findIndex((area) => contains({ ...area, y: area.y - reach, height: area.height + reach }, point));
  return index < 0 ? undefined : index;
}

/** In the closed bar. */
export const titleAt = (labels: readonly string[], point: Point, touchLayout: boolean): number | undefined =>
  indexAt(titleAreas(labels, touchLayout), point, touchLayout ? TOUCH_REACH : 0);

function choose(menus: readonly Menu[], state: MenuState, index: number): MenuReply {
  const item = menus[state.menu]?.items[index];
  if (!item) return { state };
  return item.enabled ? { state: undefined, chosen: item.id } : { state: dropMenu(state.menu, index) };
}

function pressKey(menus: readonly Menu[], state: MenuState, key: Key): MenuReply {
  const items = menus[state.menu]?.items ?? [];
  const sideways = (step: number): MenuReply => ({
    state: { ...state, menu: (state.menu + step + menus.length) % menus.length, item: state.dropped ? 0 : undefined },
  });
  const select = (item: number): MenuReply => ({ state: dropMenu(state.menu, (item + items.length) % items.length) });
  switch (key.name) {
    case 'Escape':
    case 'Backspace':
    case 'F10':
    case 'Tab':
      return CLOSED;
    case 'ArrowLeft':
      return sideways(-1);
    case 'ArrowRight':
      return sideways(1);
    case 'ArrowDown':
      return select((state.item ?? -1) + 1);
    case 'ArrowUp':
      return select((state.item ?? 0) - 1);
    case 'Home':
      return select(0);
    case 'End':
      return select(-1);
    case 'Enter':
    case ' ':
      if (key.repeat) return { state };
      return state.item === undefined ? select(0) : choose(menus, state, state.item);
  }
  if (state.dropped && isPlain(key)) {
    return choose(
      menus,
      state,
      items.findIndex((item) => isHotKey(item.label, key)),
    );
  }
  const menu = menus.findIndex(({ label }) => isHotKey(label, key));
  return { state: menu < 0 ? state : dropMenu(menu, 0) };
}

function point(menus: readonly Menu[], state: MenuState, pointer: PointerInput, style: ScreenStyle): MenuReply {
  const { touchLayout } = style;
  const { phase, touch } = pointer;
  if (phase === 'cancel' || phase === 'leave') return { state };
  if (state.press && phase !== 'down') {
    const hasSlipped = isNear(state.press, pointer);
    if (hasSlipped && phase === 'move') return { state };
    const ended = { ...state, press: undefined };
    return hasSlipped ? { state: ended } : point(menus, ended, pointer, style);
  }
  const { titles, panel, rows } = layoutMenu(menus, state.menu, style);
  // One touch never both opens and chooses: it counts only on the row where it came down.
  if (touch && phase !== 'down') {
    const row = state.item === undefined ? undefined : rows[state.item];
    if (!row || !staysOn(row, pointer)) return { state: { ...state, item: undefined } };
    return phase === 'up' ? choose(menus, state, state.item ?? -1) : { state };
  }
  const inPanel = state.dropped && contains(panel, pointer);
  const title = inPanel ? undefined : indexAt(titles, pointer, touchLayout ? TOUCH_REACH : 0);
  if (title !== undefined) {
    const isOpen = state.dropped && title === state.menu;
    if (phase === 'down') return isOpen && !touchLayout ? CLOSED : { state: pressTitle(title, pointer) };
    return { state: state.dropped && !isOpen ? dropMenu(title, undefined) : state };
  }
  if (!inPanel) return phase === 'down' ? CLOSED : { state };
  const row = indexAt(rows, pointer, 0);
  if (row === undefined) return { state: touch ? dropMenu(state.menu, undefined) : state };
  return phase === 'up' ? choose(menus, state, row) : { state: dropMenu(state.menu, row) };
}

export function handleMenu(menus: readonly Menu[], state: MenuState, input: Input, style: ScreenStyle): MenuReply {
  if (input.kind === 'key') return pressKey(menus, state, input);
  if (input.kind === 'pointer') return point(menus, state, input, style);
  if (input.kind !== 'activate') return { state };
  const index = menus[state.menu]?.items.findIndex((item) => `item:${item.id}` === input.id) ?? -1;
  return index < 0 ? CLOSED : choose(menus, state, index);
}
