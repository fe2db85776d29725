import { cardOf, KING, rankOf } from '../../../core/cards';
import { playMove } from '../../../core/game';
import type { Intent } from '../../../core/moves';
import { cardsIn, isColumn, PACK } from '../../../core/position';
import { buildsOn } from '../../../core/referee';
import type { Refusal } from '../../../core/rules';
import type { Point } from '../../../gfx/geometry';
import type { Surface } from '../../../gfx/surface';
import type { Input, PointerInput } from '../../../input/input';
import { putBack } from '../../../table/hand';
import { handleTableKey, playAtCursor, pressAtCursor, takeKeyboard } from '../../../table/keyboard';
import { paintCarryingCursor, paintDropMark, paintMarks } from '../../../table/marks';
import { releaseHand } from '../../../table/motion';
import { paintHand } from '../../../table/paint';
import { claimsTouch, handleTablePointer, playDueTap, tapDueIn } from '../../../table/pointer';
import { cardsOfRun, cursorPlace, type Run, runInHand, type Table, type TableEvent } from '../../../table/table';
import { clickPack } from '../../../table/tap';
import { cardSign, refusalText } from '../format';
import type { PointerOverlay } from '../layers/layer';
import type { Settings } from '../options/settings';
import type { Services } from '../services';
import { describeCursor, describeHand } from '../speech';
import { placeFromId } from './aria';
import { lookOf, type TableView } from './view';
import { showWaste } from './waste';

export type ControlsNeeds = Pick<Services, 'device' | 'settings' | 'feedback' | 'dialogs'>;

/** Makes a legal move. `replaces`: in place of the last one, whose position it was judged in. */
type MakeMove = (intent: Intent, replaces: boolean) => void;

function whyNoPlace(settings: Settings, { rules, position }: Table, run: Run): string {
  const [card = 0] = cardsOfRun(position, run);
  const { table: words } = settings.words;
  const sign = cardSign(settings, card);
  if (rankOf(card) === KING) {
    const isAtBase = isColumn(run.from) && run.count === cardsIn(position, run.from).length;
    return isAtBase ? words.hasColumn(sign) : words.needsColumn(sign);
  }
  const parents = [0, 1, 2, 3]
    .map((suit) => cardOf(rankOf(card) + 1, suit))
    .filter((onto) => buildsOn(rules, card, onto));
  return words.needsCard(
    sign,
    parents.map((onto) => cardSign(settings, onto)),
  );
}

/** Lets the player move the cards of a table by mouse, finger, keys or screen reader, and says what they cannot do. */
export class TableControls {
  readonly #needs: ControlsNeeds;
  readonly #view: TableView;
  readonly #play: MakeMove;
  /** A press that began on the felt is in progress. */
  #isPressed = false;

  constructor(needs: ControlsNeeds, view: TableView, play: MakeMove) {
    this.#needs = needs;
    this.#view = view;
    this.#play = play;
  }

  get isBusy(): boolean {
    const { table } = this.#view;
    return this.#isPressed || (table.keyboard && table.hand.kind !== 'empty');
  }

  /** Returns whether the input means anything at the table. */
  handleInput(input: Input): boolean {
    if (input.kind === 'pointer') return this.#point(input);
    if (input.kind === 'activate') return this.#activate(input.id, input.byKey ?? false);
    if (input.kind !== 'key') return false;
    const { table } = this.#view;
    takeKeyboard(table);
    const event = handleTableKey(table, input);
    if (event !== 'passed') this.#act(event);
    return event !== 'passed';
  }

  /** As a press on the pack. */
  draw(): void {
    this.#act(clickPack(this.#view.table));
  }

  wakeIn(): number | undefined {
    return tapDueIn(this.#view.table);
  }

  advance(): void {
    this.#act(playDueTap(this.#view.table));
  }

  putBack(): void {
    this.#isPressed = false;
    putBack(this.#view.table);
  }

  #point(pointer: PointerInput): boolean {
    if (pointer.phase !== 'down' && !this.#isPressed) return false;
    this.#isPressed = pointer.phase !== 'up' && pointer.phase !== 'cancel';
    this.#act(handleTablePointer(this.#view.table, pointer));
    return true;
  }

  /** A screen reader's click is a click. Its Enter picks up, as Enter always does. */
  #activate(id: string, byKey: boolean): boolean {
    const { table } = this.#view;
    const place = placeFromId(id);
    if (!place) return false;
    takeKeyboard(table);
    table.cursor = cursorPlace(table.position, place.pile, place.pile === PACK ? undefined : place.index);
    this.#act(table.oneTap && !byKey && !runInHand(table) ? playAtCursor(table) : pressAtCursor(table));
    return true;
  }

  #act(event: TableEvent | undefined): void {
    const { feedback, settings } = this.#needs;
    const { table } = this.#view;
    switch (event?.kind) {
      case 'play': {
        const tried = event.replaces ? undefined : playMove(this.#view.game, event.intent);
        if (tried?.ok === false) this.#refuse(tried.fault);
        else this.#play(event.intent, event.replaces ?? false);
        break;
      }
      case 'refused':
        this.#refuse(event.refusal);
        break;
      case 'no-place':
        feedback.say(whyNoPlace(settings, table, event.run));
        feedback.sound('refusal');
        break;
      case 'pack-ended':
        feedback.say(settings.words.table.packEnded);
        break;
      case 'in-doubt':
        feedback.say(settings.words.table.inDoubt);
        break;
      case 'lifted':
        if (event.instead) feedback.say(refusalText(settings, event.instead));
        feedback.announce(describeHand(settings.words, table));
        break;
      case 'returned':
        feedback.announce(settings.words.speech.putBack);
        break;
      case 'cursor':
        feedback.announce(describeCursor(settings.words, table));
        break;
      case 'waste':
        showWaste(this.#needs, table.position);
    }
  }

  #refuse(refusal: Refusal): void {
    const { table } = this.#view;
    // Carried by the keyboard, the cards stay in hand for another try. Otherwise they slide back.
    if (!(table.keyboard && runInHand(table))) releaseHand(table);
    const { feedback, settings } = this.#needs;
    feedback.say(refusalText(settings, refusal));
    feedback.sound('refusal');
  }

  /** The cards, with their marks unless another layer has the input. The bars go over them. */
  paint(surface: Surface, isOnTop: boolean): void {
    const { table } = this.#view;
    const { markTargets: targets, markTwin: twin } = this.#needs.settings.options;
    this.#view.paint(surface, isOnTop ? () => paintMarks(surface, table, { targets, twin }) : undefined);
    const carried = table.keyboard && paintHand(surface, table, lookOf(this.#needs));
    if (carried) paintCarryingCursor(surface, carried);
  }

  get pointerOverlay(): PointerOverlay {
    const needs = this.#needs;
    const { table, isMoving } = this.#view;
    return {
      paint: (surface) => [paintDropMark(surface, table), paintHand(surface, table, lookOf(needs))],
      backgroundKey: isMoving ? undefined : table.hand.kind,
      isDragging: table.hand.kind === 'pressed' || table.hand.kind === 'dragging',
    };
  }

  wantsTouch(point: Point): boolean {
    return claimsTouch(this.#view.table, point);
  }
}
