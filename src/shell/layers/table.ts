import type { Intent } from '../../core/moves';
import { contains, type Point } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input, PointerInput } from '../../input/input';
import { type Key, matchesShortcut } from '../../input/keys';
import { titleId } from '../../widgets/menu-accessible';
import { dropMenu, titleAt } from '../../widgets/menu-input';
import { type StatusLine, statusArea } from '../../widgets/status-line';
import { isHotKey } from '../../widgets/text';
import type { App } from '../app';
import { say } from '../feedback';
import { playIntent, replaceMove } from '../session/moves';
import { buttonAt, paintBars, pressedButton } from './bars';
import type { Board } from './board';
import { FinishOffer } from './finish-offer';
import type { Layer, PointerOverlay } from './layer';
import { openMenu } from './menu';
import { tableStatus } from './status';
import { StatusClock } from './status-clock';
import { describeDesk } from './table-aria';
import { TableControls } from './table-controls';

/** The bottom layer: the game in hand, between the menu bar and the status line. */
export class TableLayer implements Layer {
  readonly #app: App;
  readonly #board: Board;
  readonly #controls: TableControls;
  readonly #offer: FinishOffer;
  readonly #clock: StatusClock;

  constructor(app: App, board: Board) {
    this.#app = app;
    this.#board = board;
    this.#controls = new TableControls(app, board, (intent, replaces) => this.#play(intent, replaces));
    this.#offer = new FinishOffer(app, board);
    this.#clock = new StatusClock(app);
  }

  get isBusy(): boolean {
    return this.#controls.isBusy;
  }

  handleInput(input: Input): boolean {
    if (this.#app.lessonOffer.handleInput(input)) return true;
    if (input.kind === 'key') return this.#pressKey(input);
    const app = this.#app;
    const menu =
      input.kind === 'activate' ? app.commands.menuLabels().findIndex((_, at) => titleId(at) === input.id) : -1;
    // A finger that may have meant a card presses a button only by landing on it.
    const isNearCard = input.kind === 'pointer' && input.phase === 'down' && this.#controls.wantsTouch(input);
    const button = pressedButton(app, isNearCard ? { ...input, touch: false } : input);
    if (menu >= 0) openMenu(app, dropMenu(menu, 0));
    else if (button) this.#pressButton(button);
    else if (input.kind !== 'pointer' || input.phase !== 'down') return this.#controls.handleInput(input);
    else this.#press(input);
    return true;
  }

  #pressKey(key: Key): boolean {
    const app = this.#app;
    if (app.commands.runShortcut(key)) return true;
    const menu = key.alt ? app.commands.menuLabels().findIndex((label) => isHotKey(label, key)) : -1;
    if (menu >= 0 || matchesShortcut(key, 'F10')) {
      openMenu(app, menu >= 0 ? dropMenu(menu, 0) : { menu: 0, dropped: false, item: undefined });
      return true;
    }
    if (this.#controls.handleInput(key)) return true;
    const stopsSearch = app.advisor.caption !== undefined && (key.name === 'Escape' || key.name === 'Backspace');
    if (stopsSearch) this.#stopSearch();
    return stopsSearch;
  }

  #stopSearch(): void {
    this.#app.advisor.cancel();
    say(this.#app, this.#app.words.advice.stopped);
  }

  #press(pointer: PointerInput): void {
    const app = this.#app;
    // Cards win where a finger may have meant either.
    const isOnCard = pointer.touch && this.#controls.wantsTouch(pointer);
    const title = isOnCard ? undefined : this.#titleAt(pointer);
    if (title !== undefined) {
      openMenu(app, dropMenu(title, undefined));
      // A mouse may drag on to an item. A finger may not, as it rolls on to the first by accident.
      if (!pointer.touch && !app.device.touchLayout) app.input.handOverPress();
    } else if (this.#isOnOffer(pointer)) app.commands.run('finish');
    else if (isOnCard || !contains(statusArea(app.device), pointer)) this.#controls.handleInput(pointer);
  }

  #titleAt(point: Point): number | undefined {
    return titleAt(this.#app.commands.menuLabels(), point, this.#app.device.touchLayout);
  }

  #isOnOffer(point: Point): boolean {
    const { area } = this.#offer;
    return area !== undefined && contains(area, point);
  }

  #pressButton(id: string): void {
    if (id === 'menu') openMenu(this.#app, dropMenu(0, undefined));
    else if (id === 'stop') this.#stopSearch();
    else if (id === 'draw') this.#controls.draw();
    else this.#app.commands.run(id);
  }

  #play(intent: Intent, replaces: boolean): void {
    const { position, rules } = this.#board.game;
    if (replaces) replaceMove(this.#app, intent);
    else if (intent.kind === 'turn' && position.pass === rules.passes) {
      this.#app.parts.use('dialogs', (part) => part.confirmExtraTurn(this.#app));
    } else playIntent(this.#app, intent);
  }

  paint(surface: Surface): void {
    const app = this.#app;
    const isOnTop = app.layers.top === this;
    this.#controls.paint(surface, isOnTop);
    if (isOnTop) for (const offer of [this.#offer, app.lessonOffer]) offer.paint(surface);
    paintBars(app, surface, this.#board.game, app.commands.menuLabels());
  }

  get pointerOverlay(): PointerOverlay {
    return this.#controls.pointerOverlay;
  }

  describe(): AccessibleTree {
    return describeDesk(this.#app, undefined);
  }

  status(): StatusLine {
    return tableStatus(this.#app);
  }

  advance(): void {
    this.#clock.advance();
  }

  wakeIn(): number | undefined {
    return this.#board.isMoving ? 0 : this.#clock.wakeIn();
  }

  wantsTouch(point: Point): boolean {
    const isOnBar = (this.#titleAt(point) ?? buttonAt(this.#app, point, true)) !== undefined;
    return isOnBar || this.#isOnOffer(point) || this.#app.lessonOffer.isAt(point) || this.#controls.wantsTouch(point);
  }

  onCover(): void {
    this.#controls.putBack();
  }
}
