import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { titleId } from '../../../widgets/menu-accessible';
import { dropMenu, handleMenu, type MenuState } from '../../../widgets/menu-input';
import { paintMenu } from '../../../widgets/menu-paint';
import { paintStatus, type StatusLine } from '../../../widgets/status-line';
import type { Services } from '../services';
import type { Layer, PadKeys } from './layer';

type Needs = Pick<Services, 'commands' | 'device' | 'layers' | 'settings'>;

/** The layer that the menu bar belongs to. */
interface Owner {
  status(): StatusLine;
  describe(menu: MenuState): AccessibleTree;
}

export class MenuLayer implements Layer {
  readonly closesOnBack = true;
  readonly #needs: Needs;
  readonly #owner: Owner;
  #state: MenuState;

  constructor(needs: Needs, owner: Owner, state: MenuState) {
    this.#needs = needs;
    this.#owner = owner;
    this.#state = state;
  }

  handleInput(input: Input): boolean {
    const { commands, layers, device } = this.#needs;
    // A bare letter is an item's hot letter here, and no shortcut.
    const isShortcut = input.kind === 'key' && (input.alt || input.ctrl || input.name.length > 1);
    if (isShortcut && commands.runShortcut(input, () => layers.remove(this))) return true;
    if (input.kind === 'pointer' && input.secondary) return true;
    const title = input.kind === 'activate' ? commands.menuLabels().findIndex((_, at) => titleId(at) === input.id) : -1;
    const { state, chosen } =
      title >= 0 ? { state: dropMenu(title, 0) } : handleMenu(commands.menus(), this.#state, input, device);
    if (!state) layers.remove(this);
    else this.#state = state;
    if (chosen) commands.run(chosen);
    return input.kind === 'key' ? input.name !== 'Tab' : input.kind !== 'wheel';
  }

  paint(surface: Surface): void {
    const { commands, device } = this.#needs;
    paintMenu(surface, commands.menus(), this.#state, device);
    // Two lines of help reach into the sheet's shadow.
    if (device.touchLayout) paintStatus(surface, this.status(), device);
  }

  describe(): AccessibleTree {
    return this.#owner.describe(this.#state);
  }

  status(): StatusLine {
    const { commands, settings, device } = this.#needs;
    const { menu, item, dropped } = this.#state;
    const status = this.#owner.status();
    const help = dropped ? commands.helpFor(commands.menus()[menu]?.items[item ?? -1]?.id) : settings.words.status.bar;
    const buttons = status.buttons.map((button) =>
      button.id === 'menu'
        ? { ...button, label: settings.words.table.close, urgent: true }
        : { ...button, disabled: true },
    );
    // Help takes the whole status line, as above the buttons it would meet the menu's last row.
    const hasButtons = device.hasTouchButtons || (device.touchLayout && !help);
    return {
      ...status,
      buttons: hasButtons ? buttons : [],
      message: help ?? status.message,
      floor: undefined,
    };
  }

  padKeys(): PadKeys {
    const { choose, back } = this.#needs.settings.words.pad;
    return { play: { shortcut: 'Enter', label: choose }, undo: { shortcut: 'Esc', label: back } };
  }

  wantsTouch(): boolean {
    return true;
  }
}
