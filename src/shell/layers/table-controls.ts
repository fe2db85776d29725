import { cardOf, KING, rankOf } from '../../core/cards';
import { playMove } from '../../core/game';
import type { Intent } from '../../core/moves';
import { cardsIn, isColumn, PACK } from '../../core/position';
import { buildsOn } from '../../core/referee';
import type { Refusal } from '../../core/rules';
import type { Point } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import type { Input, PointerInput } from '../../input/input';
import { putBack } from '../../table/hand';
import { handleTableKey, playAtCursor, pressAtCursor, takeKeyboard } from '../../table/keyboard';
import { paintCarryingCursor, paintDropMark, paintMarks } from '../../table/marks';
import { releaseHand } from '../../table/motion';
import { paintHand } from '../../table/paint';
import { claimsTouch, handleTablePointer } from '../../table/pointer';
import {
  cardsOfRun,
  cursorPlace,
  packEvent,
  type Run,
  runInHand,
  type Table,
  type TableEvent,
} from '../../table/table';
import type { App } from '../app';
import { announce, say, sound } from '../feedback';
import { cardSign, refusalText } from '../format';
import { describeCursor, describeHand } from '../speech';
import { type Board, lookOf } from './board';
import type { PointerOverlay } from './layer';
import { placeFromId } from './table-aria';

/** Makes a legal move. `replaces`: in place of the last one, whose position it was judged in. */
export type Play = (intent: Intent, replaces: boolean) => void;

function whyNoPlace(app: App, { rules, position }: Table, run: Run): string {
  const [card = 0] = cardsOfRun(position, run);
  const { table: words } = app.words;
  const sign = cardSign(app, card);
  if (rankOf(card) === KING) {
    const isAtBase = isColumn(run.from) && run.count === cardsIn(position, run.from).length;
    return isAtBase ? words.hasColumn(sign) : words.needsColumn(sign);
  }
  const parents = [0, 1, 2, 3]
    .map((suit) => cardOf(rankOf(card) + 1, suit))
    .filter((onto) => buildsOn(rules, card, onto));
  return words.needsCard(
    sign,
    parents.map((onto) => cardSign(app, onto)),
  );
}

/** Lets the player move the cards of a board by mouse, finger, keys or screen reader, and says what they cannot do. */
export class TableControls {
  readonly #app: App;
  readonly #board: Board;
  readonly #play: Play;
  /** A press that began on the felt is in progress. */
  #isPressed = false;

  constructor(app: App, board: Board, play: Play) {
    this.#app = app;
    this.#board = board;
    this.#play = play;
  }

  /** A dialog that came up now would take a key or a click that is meant for the cards. */
  get isBusy(): boolean {
    const { table } = this.#board;
    return this.#isPressed || (table.keyboard && table.hand.kind !== 'empty');
  }

  /** Returns whether the input means anything at the table. */
  handleInput(input: Input): boolean {
    if (input.kind === 'pointer') return this.#point(input);
    if (input.kind === 'activate') return this.#activate(input.id, input.byKey ?? false);
    if (input.kind !== 'key') return false;
    const { table } = this.#board;
    takeKeyboard(table);
    const event = handleTableKey(table, input);
    if (event !== 'passed') this.#act(event);
    return event !== 'passed';
  }

  /** As a press on the pack. */
  draw(): void {
    releaseHand(this.#board.table);
    this.#act(packEvent(this.#board.table));
  }

  putBack(): void {
    this.#isPressed = false;
    putBack(this.#board.table);
  }

  #point(pointer: PointerInput): boolean {
    if (pointer.phase !== 'down' && !this.#isPressed) return false;
    this.#isPressed = pointer.phase !== 'up' && pointer.phase !== 'cancel';
    this.#act(handleTablePointer(this.#board.table, pointer));
    return true;
  }

  /** A screen reader's click is a click. Its Enter picks up, as Enter always does. */
  #activate(id: string, byKey: boolean): boolean {
    const { table } = this.#board;
    const place = placeFromId(id);
    if (!place) return false;
    takeKeyboard(table);
    table.cursor = cursorPlace(table.position, place.pile, place.pile === PACK ? undefined : place.index);
    this.#act(table.oneTap && !byKey && !runInHand(table) ? playAtCursor(table) : pressAtCursor(table));
    return true;
  }

  #act(event: TableEvent | undefined): void {
    const app = this.#app;
    const { table } = this.#board;
    switch (event?.kind) {
      case 'play': {
        const tried = event.replaces ? undefined : playMove(this.#board.game, event.intent);
        if (tried?.ok === false) this.#refuse(tried.fault);
        else this.#play(event.intent, event.replaces ?? false);
        break;
      }
      case 'refused':
        this.#refuse(event.refusal);
        break;
      case 'no-place':
        say(app, whyNoPlace(app, table, event.run));
        sound(app, 'refusal');
        break;
      case 'lifted':
        if (event.instead) say(app, refusalText(app, event.instead));
        announce(app, describeHand(app.words, table));
        break;
      case 'returned':
        announce(app, app.words.speech.putBack);
        break;
      case 'cursor':
        announce(app, describeCursor(app.words, table));
        break;
      case 'waste':
        app.parts.use('dialogs', (part) => part.showWaste(app, table.position));
    }
  }

  #refuse(refusal: Refusal): void {
    const { table } = this.#board;
    // Carried by the keyboard, the cards stay in hand for another try. Otherwise they slide back.
    if (!(table.keyboard && runInHand(table))) releaseHand(table);
    say(this.#app, refusalText(this.#app, refusal));
    sound(this.#app, 'refusal');
  }

  /** The board, with its marks unless another layer has the input. The bars go over it. */
  paint(surface: Surface, isOnTop: boolean): void {
    const { table } = this.#board;
    const { markTargets: targets, markTwin: twin } = this.#app.options;
    this.#board.paint(surface, isOnTop ? () => paintMarks(surface, table, { targets, twin }) : undefined);
    const carried = table.keyboard && paintHand(surface, table, lookOf(this.#app));
    if (carried) paintCarryingCursor(surface, carried);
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
      isDragging: table.hand.kind === 'pressed' || table.hand.kind === 'dragging',
    };
  }

  wantsTouch(point: Point): boolean {
    return claimsTouch(this.#board.table, point);
  }
}
