import { rect } from '../gfx/geometry';
import type { AccessibleNode, AccessibleTree } from '../input/accessible';
import type { MenuState } from './menu-input';
import { barHeight, layoutMenu, type Menu, titleAreas } from './menu-layout';
import type { ScreenStyle } from './screen-style';
import { plainLabel } from './text';

export const titleId = (menu: number): string => `title:${menu}`;

/**
 * `helpFor` says what an item does, or why it is greyed. Every item has that from the start, as Orca reads twice a
 * description that comes with the focus.
 */
export function describeMenus(
  menus: readonly Menu[],
  state: MenuState | undefined,
  style: ScreenStyle,
  label: string,
  helpFor: (id: string) => string | undefined,
): AccessibleTree {
  const layout = state && layoutMenu(menus, state.menu, style);
  const labels = menus.map((menu) => menu.label);
  const titles = (layout?.titles ?? titleAreas(labels, style.touchLayout)).map((area, index): AccessibleNode => {
    const expanded = state?.dropped === true && state.menu === index;
    const title = plainLabel(menus[index]?.label ?? '');
    return { id: titleId(index), role: 'menuitem', label: title, area, aria: { haspopup: 'menu', expanded } };
  });
  const bar = {
    id: 'menubar',
    role: 'menubar',
    label,
    area: rect(0, 0, style.screen.width, barHeight(style.touchLayout)),
    children: titles,
  };
  const menu = state?.dropped ? menus[state.menu] : undefined;
  if (!layout || !menu) return { nodes: [bar], focus: state && titleId(state.menu) };
  const { panel, rows } = layout;
  const children = menu.items.map(
    (item, index): AccessibleNode => ({
      id: `item:${item.id}`,
      role: `menuitem${item.mark?.kind ?? ''}`,
      label: plainLabel(item.label),
      area: rows[index] ?? panel,
      aria: {
        checked: item.mark?.on,
        disabled: !item.enabled,
        description: helpFor(item.id),
        keyshortcuts: item.shortcut?.replace('Ctrl', 'Control'),
      },
    }),
  );
  return {
    nodes: [bar, { id: `menu:${state.menu}`, role: 'menu', label: plainLabel(menu.label), area: panel, children }],
    focus: children[state.item ?? -1]?.id ?? titleId(state.menu),
  };
}
