import { playedOut } from '../../../core/automatic';
import { type Game, playMove, playText } from '../../../core/game';
import { DRAW, type Intent, type Move, type Transfer } from '../../../core/moves';
import { cardsIn, isFoundation, type Position } from '../../../core/position';
import type { Variant } from '../../../core/public-types';
import { type Lesson, lessonFor, lessonGame } from '../../../deals/lessons';
import { isVariant } from '../../../games/variants';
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
import { fontFor } from '../../../widgets/text';
import type { Words } from '../../../words/languages';
import type { Advisor } from '../../common/advisor';
import type { Command } from '../../kernel/commands/commands';
import type { Feature } from '../../kernel/feature';
import { spellOutCards } from '../../kernel/format';
import { buttonAt, pressedButton, statusButton, statusLineOf, statusNodes } from '../../kernel/layers/bars';
import { isEscape, type Layer, type PointerOverlay } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';
import { tableNode } from '../../kernel/table/aria';
import { TableControls } from '../../kernel/table/controls';
import { drawButton } from '../../kernel/table/status';
import { TableView } from '../../kernel/table/view';
import { paintColumnNumbers } from './column-numbers';
import { instructionFor, pilesText } from './instructions';
import { paintLessonPanel, panelArea } from './panel';

type Needs = Pick<
  Services,
  'host' | 'device' | 'settings' | 'feedback' | 'session' | 'layers' | 'dialogs' | 'input'
> & { readonly advisor: Advisor };

const SHORTCUTS = { H: 'show', F1: 'show', F: 'finish' };

/** Any foundation will do for another, and so will any empty column. A tap names only the card, so it does for any place. */
function isMeant(position: Position, wanted: Move, made: Move, isTap: boolean): boolean {
  if (wanted.kind !== 'transfer' || made.kind !== 'transfer') return wanted.kind === made.kind;
  const placeOf = ({ to }: Transfer) => (isFoundation(to) ? 'home' : cardsIn(position, to).length === 0 ? 'empty' : to);
  const isSamePlace = placeOf(made) === placeOf(wanted);
  return made.from === wanted.from && made.count === wanted.count && (isSamePlace || isTap);
}

/** The end of a game, on a table of its own. The player makes each move that it shows, and no other. */
class LessonLayer implements Layer {
  readonly isOpaque = true;
  readonly closesOnBack = true;
  readonly view: TableView;
  readonly #needs: Needs;
  readonly #lesson: Lesson;
  readonly #controls: TableControls;
  /** After the lesson's own steps comes Finish, and then the win. */
  #step: number;

  constructor(needs: Needs, lesson: Lesson, step: number) {
    this.#needs = needs;
    this.#step = step;
    this.#lesson = lesson;
    this.view = new TableView(needs, lessonGame(lesson, step), () => panelArea(needs.device).y);
    this.#controls = new TableControls(needs, this.view, (intent, replaces) => this.#try(intent, replaces));
    needs.feedback.show(undefined);
    needs.feedback.announce(`${this.#title}.`);
    this.#showStep();
  }

  get #words(): Words {
    return this.#needs.settings.words;
  }

  get #title(): string {
    return this.#words.lesson.titles[this.#lesson.name];
  }

  get #isWon(): boolean {
    return this.#step > this.#lesson.steps.length;
  }

  /** The game after this step's move. Undefined once only Finish is left. */
  get #next(): Game | undefined {
    const next = playText(this.view.game, this.#lesson.steps[this.#step]?.move ?? '');
    return next.ok ? next.value : undefined;
  }

  get #move(): Move | undefined {
    return this.#next?.past?.step.move;
  }

  get #explanation(): string {
    return this.#words.lesson.topics[this.#lesson.steps[this.#step]?.topic ?? 'finish'];
  }

  get #instruction(): string {
    return instructionFor(this.#needs, this.view.game.position, this.#move);
  }

  get #spokenStep(): string {
    return `${this.#explanation} ${this.#instruction} ${pilesText(this.#words, this.#move)}`.trim();
  }

  #showGhost(): void {
    const move = this.#move;
    showGhosts(this.view.table, move ? [{ move }] : []);
  }

  #showStep(): void {
    this.#needs.host.memory.rememberLesson(`${this.#lesson.variant} ${this.#step}`);
    this.#showGhost();
    this.#needs.feedback.announce(this.#spokenStep);
  }

  #advanceTo(game: Game): void {
    this.#step++;
    this.#needs.feedback.show(undefined);
    this.view.present(game);
    if (this.#isWon) this.#needs.host.memory.rememberLesson(undefined);
    else this.#showStep();
  }

  #try(intent: Intent, replaces: boolean): void {
    const { table, game } = this.view;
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
    const { feedback } = this.#needs;
    releaseHand(this.view.table);
    feedback.say(this.#words.lesson.otherMove);
    feedback.announce(this.#instruction);
    feedback.sound('refusal');
    this.#showGhost();
  }

  #finish(): void {
    const ending = this.#next ? undefined : playedOut(this.view.game);
    if (ending) this.#advanceTo(ending);
    else this.#needs.feedback.say(this.#words.status.cannotFinish);
  }

  #congratulate(): void {
    const { feedback, dialogs, input } = this.#needs;
    const { buttons, lesson } = this.#words;
    const again = button(lesson.repeat, () => startLesson(this.#needs, this.#lesson.variant));
    const parts = [text(lesson.won, true)];
    this.view.table.flights.clear();
    feedback.sound('victory');
    dialogs.show({ title: lesson.wonTitle, columns: 44, parts, buttons: [button(buttons.play), again] }, this);
    input.guard();
  }

  handleInput(input: Input): boolean {
    const { layers } = this.#needs;
    if (this.#isWon) {
      if (isEscape(input)) this.#congratulate();
      return isEscape(input);
    }
    const shortcut = Object.entries(SHORTCUTS).find(([key]) => input.kind === 'key' && matchesShortcut(input, key));
    const pressed = shortcut?.[1] ?? pressedButton(this.#needs, input);
    if (pressed === 'show') this.#showStep();
    else if (pressed === 'finish') this.#finish();
    else if (pressed === 'draw') this.#try(DRAW, false);
    else if (pressed === 'close') layers.remove(this);
    else if (this.#controls.handleInput(input)) return true;
    else if (isEscape(input)) layers.remove(this);
    else return false;
    return true;
  }

  get isMoving(): boolean {
    return this.view.isMoving;
  }

  /** The congratulations come as soon as the last card has landed. */
  wakeIn(): number | undefined {
    return this.#isWon && !this.isMoving && this.#needs.layers.top === this ? 0 : this.#controls.wakeIn();
  }

  advance(): void {
    this.#controls.advance();
    if (this.wakeIn() === 0) this.#congratulate();
  }

  paint(surface: Surface): void {
    const { device, layers, feedback } = this.#needs;
    const correction = this.#isWon ? undefined : feedback.message;
    this.#controls.paint(surface, layers.top === this && !this.#isWon);
    if (!this.#isWon) paintColumnNumbers(surface, this.view.table, fontFor(device.touchLayout));
    paintMenuBar(surface, [], [this.#title], device.touchLayout);
    paintLessonPanel(surface, device, {
      explanation: this.#isWon ? '' : (correction ?? this.#explanation),
      isCorrection: correction !== undefined,
      instruction: this.#isWon ? this.#words.ending.congratulations : this.#instruction,
    });
    if (!device.hasTouchButtons) paintStatus(surface, statusLineOf(this.#needs), device);
  }

  get pointerOverlay(): PointerOverlay {
    return this.#controls.pointerOverlay;
  }

  status(): StatusLine {
    const { status, lesson } = this.#words;
    const steps = this.#lesson.steps.length + 1;
    const draw = this.#needs.device.touchLayout ? [drawButton(this.#words, this.view.game)] : [];
    const next = this.#next
      ? [statusButton('show', 'H', lesson.again), ...draw]
      : [{ ...statusButton('finish', 'F', status.finish, true), isMain: true }];
    const buttons = [statusButton('close', 'Esc', lesson.leave), ...next];
    return {
      buttons: buttons.map((each) => (this.#isWon ? { ...each, urgent: false, disabled: true } : each)),
      message: undefined,
      counters: [lesson.step(Math.min(steps, this.#step + 1), steps)],
    };
  }

  describe(): AccessibleTree {
    const label = spellOutCards(this.#words, this.#spokenStep);
    const step = { id: 'lesson', role: 'paragraph', label, area: panelArea(this.#needs.device) };
    return { nodes: [step, tableNode(this.#words, this.view.table), ...statusNodes(this.#needs)], focus: undefined };
  }

  wantsTouch(point: Point): boolean {
    return buttonAt(this.#needs, point, true) !== undefined || this.#controls.wantsTouch(point);
  }

  onCover(): void {
    this.#controls.putBack();
  }

  onClose(): void {
    this.#needs.host.memory.rememberLesson(undefined);
    this.#needs.feedback.announce(this.#words.speech.backAtGame);
    this.#needs.feedback.show(undefined);
    this.#needs.host.stopSounds();
  }
}

function startLesson(needs: Needs, variant: Variant, step = 0): void {
  needs.advisor.stop();
  needs.layers.push(new LessonLayer(needs, lessonFor(variant), step));
}

/** After a reload, or Back. */
function resumeLesson(needs: Needs): void {
  const [variant, step] = needs.host.memory.returnToLesson?.split(' ') ?? [];
  if (isVariant(variant) && Number(step) <= lessonFor(variant).steps.length) startLesson(needs, variant, Number(step));
}

export function lessons(needs: Needs): Feature {
  const start = (variant: Variant): void => startLesson(needs, variant);
  const itemFor = (id: string, variant: Variant): Command => ({
    id,
    run: () => start(variant),
    isOffered: () => needs.settings.preset.variants.some((each) => lessonFor(each) === lessonFor(variant)),
  });
  return {
    start: () => resumeLesson(needs),
    commands: [
      { id: 'lesson', run: () => start(needs.session.game.rules.variant) },
      itemFor('kosynkaLesson', 'kosynka-10'),
      itemFor('thievesLesson', 'forty-thieves'),
    ],
  };
}
