import { playedOut } from '../../../core/automatic';
import { type Game, playMove, playText } from '../../../core/game';
import { DRAW, type Intent, type Move, type Transfer } from '../../../core/moves';
import { cardsIn, isFoundation, type Position } from '../../../core/position';
import type { Variant } from '../../../core/public-types';
import { type Lesson, lessonFor, lessonGame } from '../../../deals/lessons';
import type { Point } from '../../../gfx/geometry';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { matchesShortcut } from '../../../input/keys';
import { showGhosts } from '../../../table/ghosts';
import { releaseHand } from '../../../table/motion';
import { button, text } from '../../../widgets/dialog';
import { paintMenuBar } from '../../../widgets/menu-paint';
import { paintStatus, type StatusLine } from '../../../widgets/status-line';
import type { App } from '../../app';
import { announce, say, sound } from '../../feedback';
import { spellOutCards } from '../../format';
import { presentMoves } from '../../session/changes';
import { buttonAt, pressedButton } from '../bars';
import { Board } from '../board';
import { showDialog } from '../dialog';
import type { Layer, PointerOverlay } from '../layer';
import { drawButton, statusButton, statusLineOf } from '../status';
import { statusNodes, tableNode } from '../table-aria';
import { TableControls } from '../table-controls';
import { instructionFor, lessonWords, pilesText } from './instructions';
import { paintLessonPanel, panelArea } from './panel';

const SHORTCUTS = { H: 'show', F1: 'show', F: 'finish' };

/** Any foundation will do for another, and so will any empty column. A tap names only the card, so it does for any place. */
function isMeant(position: Position, wanted: Move, made: Move, isTap: boolean): boolean {
  if (wanted.kind !== 'transfer' || made.kind !== 'transfer') return wanted.kind === made.kind;
  const placeOf = ({ to }: Transfer) => (isFoundation(to) ? 'home' : cardsIn(position, to).length === 0 ? 'empty' : to);
  const isSamePlace = placeOf(made) === placeOf(wanted);
  return made.from === wanted.from && made.count === wanted.count && (isSamePlace || isTap);
}

/** The end of a real game, on a board of its own. The player makes each move that it shows, and no other. */
class LessonLayer implements Layer {
  readonly isOpaque = true;
  readonly board: Board;
  readonly #app: App;
  readonly #lesson: Lesson;
  readonly #controls: TableControls;
  /** After the lesson's own steps comes Finish, and then the win. */
  #step = 0;

  constructor(app: App, lesson: Lesson) {
    this.#app = app;
    this.#lesson = lesson;
    this.board = new Board(app, lessonGame(lesson), () => panelArea(app.device).y);
    this.#controls = new TableControls(app, this.board, (intent, replaces) => this.#try(intent, replaces));
    app.messages.setMessage(undefined);
    announce(app, `${this.#title}.`);
    this.#showStep();
  }

  get #title(): string {
    return lessonWords(this.#app).titles[this.#lesson.name];
  }

  get #isWon(): boolean {
    return this.#step > this.#lesson.steps.length;
  }

  /** The game after this step's move. Undefined once only Finish is left. */
  get #next(): Game | undefined {
    const next = playText(this.board.game, this.#lesson.steps[this.#step]?.move ?? '');
    return next.ok ? next.value : undefined;
  }

  get #move(): Move | undefined {
    return this.#next?.past?.step.move;
  }

  get #explanation(): string {
    return lessonWords(this.#app).topics[this.#lesson.steps[this.#step]?.topic ?? 'finish'];
  }

  get #instruction(): string {
    return instructionFor(this.#app, this.board.game.position, this.#move);
  }

  get #spokenStep(): string {
    return `${this.#explanation} ${this.#instruction} ${pilesText(this.#app, this.#move)}`.trim();
  }

  #showGhost(): void {
    const move = this.#move;
    showGhosts(this.board.table, move ? [{ move }] : []);
  }

  #showStep(): void {
    this.#showGhost();
    announce(this.#app, this.#spokenStep);
  }

  #advanceTo(game: Game): void {
    this.#step++;
    this.#app.messages.setMessage(undefined);
    presentMoves(this.#app, this.board, game);
    if (!this.#isWon) this.#showStep();
  }

  #try(intent: Intent, replaces: boolean): void {
    const { table, game } = this.board;
    const tried = replaces ? undefined : playMove(game, intent);
    const made = tried?.ok ? tried.value.past?.step.move : undefined;
    const [next, wanted] = [this.#next, this.#move];
    const isTap = table.tap?.isMade === false;
    if (!next || !wanted) this.#finish();
    else if (tried?.ok && made && isMeant(game.position, wanted, made, isTap)) {
      // The lesson's place is the card's only one, so that a second tap does not try to send it on.
      if (isTap && table.tap && wanted.kind === 'transfer') table.tap = { ...table.tap, moves: [wanted], index: 0 };
      this.#advanceTo(isTap ? next : tried.value);
    } else {
      if (isTap && table.tap) table.tap = { ...table.tap, moves: [], isMade: true };
      this.#correct();
    }
  }

  #correct(): void {
    const app = this.#app;
    releaseHand(this.board.table);
    say(app, lessonWords(app).otherMove);
    announce(app, this.#instruction);
    sound(app, 'refusal');
    this.#showGhost();
  }

  #finish(): void {
    const ending = this.#next ? undefined : playedOut(this.board.game);
    if (ending) this.#advanceTo(ending);
    else say(this.#app, this.#app.words.status.cannotFinish);
  }

  #congratulate(): void {
    const app = this.#app;
    const { buttons } = app.words;
    const lesson = lessonWords(app);
    const again = button(lesson.repeat, () => startLesson(app, this.#lesson.variant));
    const parts = [text(lesson.won, true)];
    this.board.table.flights.clear();
    sound(app, 'victory');
    showDialog(app, { title: lesson.wonTitle, columns: 44, parts, buttons: [button(buttons.play), again] }, this);
    app.input.guard();
  }

  handleInput(input: Input): boolean {
    const app = this.#app;
    const isEscape = input.kind === 'key' && (input.name === 'Escape' || input.name === 'Backspace');
    if (this.#isWon) {
      if (isEscape) this.#congratulate();
      return isEscape;
    }
    const shortcut = Object.entries(SHORTCUTS).find(([key]) => input.kind === 'key' && matchesShortcut(input, key));
    const pressed = shortcut?.[1] ?? pressedButton(app, input);
    if (pressed === 'show') this.#showStep();
    else if (pressed === 'finish') this.#finish();
    else if (pressed === 'draw') this.#try(DRAW, false);
    else if (pressed === 'leave') app.layers.remove(this);
    else if (this.#controls.handleInput(input)) return true;
    else if (isEscape) app.layers.remove(this);
    else return false;
    return true;
  }

  advance(): void {
    if (this.#isWon && !this.board.isMoving && this.#app.layers.top === this) this.#congratulate();
  }

  wakeIn(): number | undefined {
    return this.board.isMoving || (this.#isWon && this.#app.layers.top === this) ? 0 : undefined;
  }

  paint(surface: Surface): void {
    const { device, layers, messages, words } = this.#app;
    const correction = this.#isWon ? undefined : messages.message;
    this.#controls.paint(surface, layers.top === this && !this.#isWon);
    paintMenuBar(surface, [], [this.#title], device.touchLayout);
    paintLessonPanel(surface, device, {
      explanation: this.#isWon ? '' : (correction ?? this.#explanation),
      isCorrection: correction !== undefined,
      instruction: this.#isWon ? words.ending.congratulations : this.#instruction,
    });
    if (!device.hasTouchButtons) paintStatus(surface, statusLineOf(this.#app), device);
  }

  get pointerOverlay(): PointerOverlay {
    return this.#controls.pointerOverlay;
  }

  status(): StatusLine {
    const app = this.#app;
    const { status } = app.words;
    const lesson = lessonWords(app);
    const steps = this.#lesson.steps.length + 1;
    const buttons = [
      statusButton('leave', 'Esc', lesson.leave),
      this.#next ? statusButton('show', 'H', lesson.again) : statusButton('finish', 'F', status.finish, true),
      ...(app.device.touchLayout ? [drawButton(app, this.board.game)] : []),
    ];
    return {
      buttons: buttons.map((each) => (this.#isWon ? { ...each, urgent: false, disabled: true } : each)),
      message: undefined,
      counters: [lesson.step(Math.min(steps, this.#step + 1), steps)],
    };
  }

  describe(): AccessibleTree {
    const app = this.#app;
    const label = spellOutCards(app.words, this.#spokenStep);
    const step = { id: 'lesson', role: 'paragraph', label, area: panelArea(app.device) };
    return { nodes: [step, tableNode(app.words, this.board.table), ...statusNodes(app)], focus: undefined };
  }

  wantsTouch(point: Point): boolean {
    return buttonAt(this.#app, point, true) !== undefined || this.#controls.wantsTouch(point);
  }

  onCover(): void {
    this.#controls.putBack();
  }

  onClose(): void {
    announce(this.#app, this.#app.words.speech.backAtGame);
    this.#app.messages.setMessage(undefined);
    this.#app.host.stopSounds();
  }
}

/** By default, the lesson for the game on the table. */
export function startLesson(app: App, variant: Variant = app.session.game.rules.variant): void {
  app.advisor.cancel();
  app.lessonOffer.close();
  app.layers.push(new LessonLayer(app, lessonFor(variant)));
}
