import { playMove } from '../../core/game';
import type { Intent } from '../../core/moves';
import { PACK } from '../../core/position';
import type { Refusal } from '../../core/rules';
import { contains, type Point } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input, PointerInput } from '../../input/input';
import { type Key, matchesShortcut } from '../../input/keys';
import { putBack } from '../../table/hand';
import { handleTableKey, pressAtCursor, takeKeyboard } from '../../table/keyboard';
import { paintCarryingCursor, paintDropMark, paintMarks } from '../../table/marks';
import { releaseHand } from '../../table/motion';
import { paintHand } from '../../table/paint';
import { claimsTouch, handleTablePointer } from '../../table/pointer';
import { cursorPlace, runInHand, type TableEvent } from '../../table/table';
import { titleId } from '../../widgets/accessible';
import { dropMenu, titleAt } from '../../widgets/menu-input';
import { paintMenuBar } from '../../widgets/menu-paint';
import { layoutStatus, paintStatus, type StatusLine, statusArea } from '../../widgets/status-line';
import { isHotKey } from '../../widgets/text';
import { stopSearch } from '../advice/questions';
import type { App } from '../app';
import { confirmExtraTurn } from '../dialogs/extra-turn';
import { showWaste } from '../dialogs/waste';
import { announce, say, sound } from '../feedback';
import { gameTitle, refusalText } from '../format';
import { playIntent } from '../session/moves';
import { describeCursor, describeHand } from '../speech';
import { type Board, lookOf } from './board';
import type { Layer, PointerOverlay } from './layer';
import { openMenu } from './menu';
import { statusLineOf, tableStatus } from './status';
import { describeDesk, placeFromId } from './table-aria';

/** The bottom layer: the game in hand, between the menu bar and the status line. */
export class TableLayer implements Layer {
  readonly #app: App;
  readonly #board: Board;
  /** A press that began on the felt is in progress. */
  #isPressed = false;

  constructor(app: App, board: Board) {
    this.#app = app;
    this.#board = board;
  }

  /** A dialog that came up now would take a key or a click that is meant for the cards. */
  get isBusy(): boolean {
    const { table } = this.#board;
    return this.#isPressed || (table.keyboard && table.hand.kind !== 'empty');
  }

  handleInput(input: Input): boolean {
    if (input.kind === 'key') return this.#pressKey(input);
    if (input.kind === 'pointer') this.#point(input);
    else if (input.kind === 'activate') this.#activate(input.id);
    else return false;
    return true;
  }

  #pressKey(key: Key): boolean {
    const app = this.#app;
    const { table } = this.#board;
    takeKeyboard(table);
    if (app.commands.runShortcut(key)) return true;
    const menu = key.alt ? app.commands.menuLabels().findIndex((label) => isHotKey(label, key)) : -1;
    if (menu >= 0 || matchesShortcut(key, 'F10')) {
      openMenu(app, menu >= 0 ? dropMenu(menu, 0) : { menu: 0, dropped: false, item: undefined });
      return true;
    }
    const event = handleTableKey(table, key);
    if (event !== 'passed') this.#act(event);
    else if (app.advisor.caption && (key.name === 'Escape' || key.name === 'Backspace')) stopSearch(app);
    else return false;
    return true;
  }

  #point(pointer: PointerInput): void {
    if (pointer.phase === 'down') this.#isPressed = !this.#pressBars(pointer);
    if (!this.#isPressed) return;
    if (pointer.phase === 'up' || pointer.phase === 'cancel') this.#isPressed = false;
    this.#act(handleTablePointer(this.#board.table, pointer));
  }

  /** Returns whether the press was on the menu bar or the status line. */
  #pressBars(pointer: PointerInput): boolean {
    const app = this.#app;
    const title = titleAt(app.commands.menuLabels(), pointer, pointer.touch);
    const button = this.#statusButtonAt(pointer);
    if (title !== undefined) {
      openMenu(app, dropMenu(title, undefined));
      app.input.handOverPress();
    } else if (button) this.#pressStatusButton(button);
    else return contains(statusArea(app.device.touchLayout), pointer);
    return true;
  }

  #statusButtonAt(point: Point): string | undefined {
    const { buttons } = layoutStatus(this.status(), this.#app.device.touchLayout);
    return buttons.find(({ area }) => contains(area, point))?.button.id;
  }

  #pressStatusButton(id: string): void {
    if (id === 'menu') openMenu(this.#app, dropMenu(0, undefined));
    else if (id === 'stop') stopSearch(this.#app);
    else this.#app.commands.run(id);
  }

  #activate(id: string): void {
    const { table } = this.#board;
    const menu = this.#app.commands.menuLabels().findIndex((_, index) => titleId(index) === id);
    const place = placeFromId(id);
    if (menu >= 0) openMenu(this.#app, dropMenu(menu, 0));
    else if (place) {
      takeKeyboard(table);
      table.cursor = cursorPlace(table.position, place.pile, place.pile === PACK ? undefined : place.index);
      this.#act(pressAtCursor(table));
    } else if (id.startsWith('status:')) this.#pressStatusButton(id.slice('status:'.length));
  }

  #act(event: TableEvent | undefined): void {
    const app = this.#app;
    switch (event?.kind) {
      case 'play':
        this.#play(event.intent);
        break;
      case 'refused':
        this.#refuse(event.refusal);
        break;
      case 'lifted':
        if (event.instead) say(app, refusalText(app, event.instead));
        announce(app, describeHand(app.words, this.#board.table));
        break;
      case 'returned':
        announce(app, app.words.speech.putBack);
        break;
      case 'cursor':
        announce(app, describeCursor(app.words, this.#board.table));
        break;
      case 'waste':
        showWaste(app);
    }
  }

  #play(intent: Intent): void {
    const { game } = this.#app.session;
    const tried = playMove(game, intent);
    if (!tried.ok) this.#refuse(tried.fault);
    else if (intent.kind === 'turn' && game.position.pass === game.rules.passes) confirmExtraTurn(this.#app);
    else playIntent(this.#app, intent);
  }

  #refuse(refusal: Refusal): void {
    const { table } = this.#board;
    // Carried by the keyboard, the cards stay in hand for another try. Otherwise they slide back.
    if (!(table.keyboard && runInHand(table))) releaseHand(table);
    say(this.#app, refusalText(this.#app, refusal));
    sound(this.#app, 'refusal');
  }

  paint(surface: Surface): void {
    const app = this.#app;
    const { table, game } = this.#board;
    const marks = { targets: app.options.markTargets, twin: app.options.markTwin, hint: app.advisor.advice.hint };
    this.#board.paint(surface, app.layers.top === this ? () => paintMarks(surface, table, marks) : undefined);
    paintMenuBar(surface, app.commands.menuLabels(), undefined, gameTitle(app, game));
    // Carried cards stay under the status line, which may be saying why they were refused.
    const carried = table.keyboard && paintHand(surface, table, lookOf(app));
    if (carried) paintCarryingCursor(surface, carried);
    paintStatus(surface, statusLineOf(app), app.device.touchLayout);
  }

  get pointerOverlay(): PointerOverlay {
    const app = this.#app;
    const { table, isMoving } = this.#board;
    return {
      paint: (surface) => [
        paintDropMark(surface, table, app.device.touchLayout),
        paintHand(surface, table, lookOf(app)),
      ],
      backgroundKey: isMoving ? undefined : table.hand.kind,
    };
  }

  describe(): AccessibleTree {
    return describeDesk(this.#app, undefined);
  }

  status(): StatusLine {
    return tableStatus(this.#app);
  }

  wakeIn(): number | undefined {
    return this.#board.isMoving ? 0 : undefined;
  }

  wantsTouch(point: Point): boolean {
    const isOnBar = titleAt(this.#app.commands.menuLabels(), point, true) ?? this.#statusButtonAt(point);
    return isOnBar !== undefined || claimsTouch(this.#board.table, point);
  }

  onCover(): void {
    this.#isPressed = false;
    putBack(this.#board.table);
  }
}
