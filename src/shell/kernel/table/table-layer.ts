import { statusOf } from '../../../core/game';
import { type Intent, TURN } from '../../../core/moves';
import { contains, type Point } from '../../../gfx/geometry';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input, PointerInput } from '../../../input/input';
import { type Key, matchesShortcut } from '../../../input/keys';
import { button, text } from '../../../widgets/dialog';
import { describeMenus, titleId } from '../../../widgets/menu-accessible';
import { dropMenu, type MenuState, pressTitle, titleAt } from '../../../widgets/menu-input';
import { type StatusLine, statusArea } from '../../../widgets/status-line';
import { isHotKey } from '../../../widgets/text';
import type { Command } from '../commands/commands';
import type { Feature, TableOverlay } from '../feature';
import { buttonAt, paintBars, pressedButton, statusButton, statusNodes } from '../layers/bars';
import type { Layer, PointerOverlay } from '../layers/layer';
import { MenuLayer } from '../layers/menu';
import type { Services } from '../services';
import { playIntent, replaceMove } from '../session/moves';
import { tableNode } from './aria';
import { type ControlsNeeds, TableControls } from './controls';
import { countersOf, drawButton } from './status';

type Needs = ControlsNeeds & Pick<Services, 'session' | 'view' | 'layers' | 'commands' | 'input'>;

/** The bottom layer: the game in hand, between the menu bar and the status line. */
export class TableLayer implements Layer {
  readonly commands: readonly Command[];
  readonly #needs: Needs;
  readonly #features: readonly Feature[];
  readonly #overlays: readonly TableOverlay[];
  readonly #controls: TableControls;

  constructor(needs: Needs, features: readonly Feature[]) {
    const { settings, view } = needs;
    this.#needs = needs;
    this.#features = features;
    this.#overlays = features.flatMap(({ overlay }) => overlay ?? []);
    this.#controls = new TableControls(needs, view, (intent, replaces) => this.#play(intent, replaces));
    this.commands = [
      {
        id: 'menu',
        run: () => this.#openMenu(dropMenu(0, undefined)),
        button: () => statusButton('menu', 'F10', settings.words.status.menu),
      },
      {
        id: 'draw',
        run: () => this.#controls.draw(),
        // A ghost that shows a draw points at the button under the thumb too.
        button: () => ({
          ...drawButton(settings.words, view.game),
          urgent: view.table.ghosts.some(({ move }) => move.kind !== 'transfer'),
        }),
      },
    ];
  }

  get isBusy(): boolean {
    return this.#controls.isBusy;
  }

  get isMoving(): boolean {
    return this.#needs.view.isMoving;
  }

  wakeIn(): number | undefined {
    return this.#controls.wakeIn();
  }

  advance(): void {
    this.#controls.advance();
  }

  #openMenu(state: MenuState): void {
    this.#needs.layers.push(new MenuLayer(this.#needs, this, state));
  }

  handleInput(input: Input): boolean {
    if (this.#overlays.some((overlay) => overlay.handleInput(input))) return true;
    if (input.kind === 'key') return this.#pressKey(input);
    const { commands } = this.#needs;
    const menu = input.kind === 'activate' ? commands.menuLabels().findIndex((_, at) => titleId(at) === input.id) : -1;
    const button = pressedButton(this.#needs, input);
    if (menu >= 0) this.#openMenu(dropMenu(menu, 0));
    else if (button) commands.run(button);
    else if (input.kind !== 'pointer' || input.phase !== 'down') return this.#controls.handleInput(input);
    else this.#press(input);
    return true;
  }

  #pressKey(key: Key): boolean {
    const { commands } = this.#needs;
    if (commands.runShortcut(key)) return true;
    const menu = key.alt ? commands.menuLabels().findIndex((label) => isHotKey(label, key)) : -1;
    if (menu < 0 && !matchesShortcut(key, 'F10')) return this.#controls.handleInput(key);
    this.#openMenu(menu >= 0 ? dropMenu(menu, 0) : { menu: 0, dropped: false, item: undefined });
    return true;
  }

  #press(pointer: PointerInput): void {
    const { device, input } = this.#needs;
    const title = this.#titleAt(pointer);
    if (title !== undefined) {
      this.#openMenu(pressTitle(title, pointer));
      // A mouse may drag on to an item. A finger may not, as it rolls on to the first by accident.
      if (!pointer.touch && !device.touchLayout) input.handOverPress();
    } else if (!contains(statusArea(device), pointer)) this.#controls.handleInput(pointer);
  }

  #titleAt(point: Point): number | undefined {
    return titleAt(this.#needs.commands.menuLabels(), point, this.#needs.device.touchLayout);
  }

  #play(intent: Intent, replaces: boolean): void {
    const needs = this.#needs;
    const { position, rules } = needs.view.game;
    if (replaces) replaceMove(needs, intent);
    else if (intent.kind === 'turn' && position.pass === rules.passes) this.#confirmExtraTurn();
    else playIntent(needs, intent);
  }

  /** Asks before the turn of the pack that costs the congratulations. */
  #confirmExtraTurn(): void {
    const { extraTurn, buttons } = this.#needs.settings.words;
    this.#needs.dialogs.show({
      title: extraTurn.title,
      columns: 48,
      parts: [text(extraTurn.text)],
      buttons: [button(buttons.turn, () => playIntent(this.#needs, TURN)), button(buttons.cancel)],
      focusCancel: true,
    });
  }

  paint(surface: Surface): void {
    const { layers, session, commands } = this.#needs;
    this.#controls.paint(surface, layers.isAtTable);
    if (layers.isAtTable) for (const overlay of this.#overlays) overlay.paint?.(surface);
    paintBars(this.#needs, surface, session.current, commands.menuLabels());
  }

  get pointerOverlay(): PointerOverlay {
    return this.#controls.pointerOverlay;
  }

  /** `menu` is the state of the menu bar, while that is open. */
  describe(menu?: MenuState): AccessibleTree {
    const { commands, device, view } = this.#needs;
    const { words } = this.#needs.settings;
    const help = (id: string): string | undefined => commands.helpFor(id);
    const { nodes, focus } = describeMenus(commands.menus(), menu, device, words.speech.menuBar, help);
    const overlays = this.#overlays.flatMap((overlay) => overlay.describe?.() ?? []);
    return { nodes: [...nodes, ...overlays, tableNode(words, view.table), ...statusNodes(this.#needs)], focus };
  }

  status(): StatusLine {
    const { commands, device, feedback, session, settings } = this.#needs;
    const state = statusOf(session.game);
    let line: StatusLine = {
      buttons: commands.statusButtons(device.touchLayout),
      message: feedback.message ?? feedback.notice ?? (state === 'playing' ? undefined : settings.words.status[state]),
      counters: countersOf(this.#needs, session.game),
      floor: this.#needs.view.table.layout.floor,
    };
    for (const feature of this.#features) line = feature.status?.(line) ?? line;
    return line;
  }

  wantsTouch(point: Point): boolean {
    const isOnBar = (this.#titleAt(point) ?? buttonAt(this.#needs, point, true)) !== undefined;
    return isOnBar || [...this.#overlays, this.#controls].some((each) => each.wantsTouch?.(point));
  }

  onCover(): void {
    this.#controls.putBack();
  }
}
