import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { titleId } from '../../widgets/menu-accessible';
import { dropMenu, handleMenu, type MenuState } from '../../widgets/menu-input';
import { paintMenu } from '../../widgets/menu-paint';
import { paintStatus, type StatusLine } from '../../widgets/status-line';
import type { App } from '../app';
import type { Layer } from './layer';
import { tableStatus } from './status';
import { describeDesk } from './table-aria';

class MenuLayer implements Layer {
  readonly #app: App;
  #state: MenuState;

  constructor(app: App, state: MenuState) {
    this.#app = app;
    this.#state = state;
  }

  handleInput(input: Input): boolean {
    const { commands, layers, device } = this.#app;
    // A bare letter is an item's hot letter here, and no shortcut.
    const isShortcut = input.kind === 'key' && (input.alt || input.ctrl || input.name.length > 1);
    if (isShortcut && commands.runShortcut(input, () => layers.remove(this))) return true;
    if (input.kind === 'pointer' && input.secondary) return true;
    const title = input.kind === 'activate' ? commands.menuLabels().findIndex((_, at) => titleId(at) === input.id) : -1;
    const { state, chosen } =
      title >= 0 ? { state: dropMenu(title, 0) } : handleMenu(commands.menus(), this.#state, input, device.touchLayout);
    if (!state) layers.remove(this);
    else this.#moveTo(state);
    if (chosen) commands.run(chosen);
    return input.kind === 'key' ? input.name !== 'Tab' : input.kind !== 'wheel';
  }

  #moveTo(state: MenuState): void {
    if (state.menu !== this.#state.menu || state.item !== this.#state.item) this.#app.invalidate();
    this.#state = state;
  }

  paint(surface: Surface): void {
    const app = this.#app;
    paintMenu(surface, app.commands.menus(), this.#state, app.device.touchLayout);
    // Two lines of help reach into the sheet's shadow.
    if (app.device.touchLayout) paintStatus(surface, this.status(), app.device);
  }

  describe(): AccessibleTree {
    return describeDesk(this.#app, this.#state);
  }

  status(): StatusLine {
    const { commands, words, device } = this.#app;
    const { menu, item, dropped } = this.#state;
    const status = tableStatus(this.#app);
    const help = dropped ? commands.helpFor(commands.menus()[menu]?.items[item ?? -1]?.id) : words.status.bar;
    const buttons = status.buttons.map((button) =>
      button.id === 'menu' ? { ...button, label: words.table.close, urgent: true } : { ...button, disabled: true },
    );
    // Help takes the whole status line, as above the buttons it would meet the menu's last row.
    const hasButtons = device.hasTouchButtons || (device.touchLayout && !help);
    return { ...status, buttons: hasButtons ? buttons : [], message: help ?? status.message };
  }

  wantsTouch(): boolean {
    return true;
  }
}

export const openMenu = (app: App, state: MenuState): void => app.layers.push(new MenuLayer(app, state));
