import { type Game, playText, statusOf } from '../../../core/game';
import { type Move, parseMove } from '../../../core/moves';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { givenMovesOf, type Origin } from '../../../saves/origin';
import { knownWinFrom, verdictAt } from '../../../solver/findings';
import { showGhosts } from '../../../table/ghosts';
import { paintMenuBar } from '../../../widgets/menu-paint';
import type { StatusLine } from '../../../widgets/status-line';
import { plainLabel } from '../../../widgets/text';
import { describeMove, noteHelp, playOnFrom, reviewWords } from '../../advice/help';
import type { App } from '../../app';
import { announce } from '../../feedback';
import { dealWinnable, repeatGame } from '../../session/games';
import { pressedButton } from '../bars';
import { Board } from '../board';
import type { Layer } from '../layer';
import { statusButton } from '../status';
import { tableNode } from '../table-aria';
import { Analysis } from './analysis';
import { commentOn, commentOnWin } from './commentary';
import { Cursor } from './cursor';
import { type Control, describePanel, type Panel, paintReviewPanel, panelArea } from './panel';
import { PanelInput } from './panel-input';

const SHORTENING_MS = 700;

/** A game to review that is not the one in hand. */
export interface StoredGame {
  readonly game: Game;
  readonly origin?: Origin | undefined;
  /** Returns false if the game is over, or was marked before. */
  readonly markAssisted: () => boolean;
  /** Makes it the game in hand. */
  readonly resume: () => void;
}

/** A win that is being watched in place of the game's own moves. */
interface Win {
  readonly from: Game;
  readonly end: Game;
}

function playedOn(from: Game, line: readonly string[]): Game {
  return line.reduce((game, move) => {
    const next = playText(game, move);
    return next.ok ? next.value : game;
  }, from);
}

/** The review board. It changes the game only if the player chooses to play on. */
class ReviewLayer implements Layer {
  readonly isOpaque = true;
  readonly board: Board;
  readonly #app: App;
  readonly #stored: StoredGame | undefined;
  /** The moves before this were made for the player, in a short game. */
  readonly #first: number;
  readonly #analysis: Analysis;
  readonly #cursor: Cursor;
  readonly #input = new PanelInput((movesMade) => this.#cursor.seek(movesMade));
  #win: Win | undefined;
  #cancelShortening: (() => void) | undefined;
  /** Said beside the comment until the player moves on. */
  #notice: string | undefined;
  /** What was last said and shown, so that neither is repeated. */
  #presented = { comment: '', ghostsOn: undefined as Game | undefined };

  constructor(app: App, stored: StoredGame | undefined) {
    const source = stored ?? app.session.current;
    const { game } = source;
    this.#app = app;
    this.#stored = stored;
    this.#first = givenMovesOf(source);
    this.board = new Board(app, game, () => panelArea(app.device).y);
    this.#cursor = new Cursor(app, this.board, () => {
      this.#notice = undefined;
      this.#present();
    });
    this.#analysis = new Analysis(app, game, () => this.#takeNews());
    this.#showOwnGame(game.movesMade);
  }

  #takeNews(): void {
    const { winnableThrough, lostFrom } = this.#analysis.findings;
    if (winnableThrough >= 0 || lostFrom !== undefined) this.#notice ??= this.#noteHelp();
    this.#present();
  }

  #noteHelp(): string | undefined {
    if (!this.#stored) return noteHelp(this.#app);
    return this.#stored.markAssisted() ? reviewWords(this.#app).assisted : undefined;
  }

  get #comment(): string {
    const words = reviewWords(this.#app);
    const win = this.#win;
    if (win) return commentOnWin(words, win.from, this.#app.words.moves(win.end.movesMade - win.from.movesMade));
    return [commentOn(words, this.#analysis, this.board.game), this.#notice ?? []].flat().join(' ');
  }

  /** The player's own move and a better one, at the position that lost the game. */
  get #rivalMoves(): readonly [Move, Move] | undefined {
    const { better, turningPoint } = this.#analysis;
    const { future, movesMade } = this.board.game;
    if (this.#win || !better || !future || movesMade !== turningPoint) return undefined;
    return [future.step.move, parseMove(better.move) as Move];
  }

  #present(): void {
    const app = this.#app;
    const review = reviewWords(app);
    const { game, table } = this.board;
    const comment = this.#comment;
    const rivals = this.#rivalMoves;
    if (comment !== this.#presented.comment) announce(app, comment);
    if (rivals && game !== this.#presented.ghostsOn) {
      const [own, better] = rivals;
      showGhosts(table, [
        { move: own, shape: 'dashed', label: review.ghosts.own },
        { move: better, shape: 'solid', label: review.ghosts.better },
      ]);
      announce(
        app,
        review.moves(describeMove(app.words, game.position, own), describeMove(app.words, game.position, better)),
      );
    }
    this.#presented = { comment, ghostsOn: rivals && game };
  }

  #showOwnGame(at: number): void {
    this.#win = undefined;
    this.#cursor.load(this.#analysis.game, this.#first, at);
    this.#present();
  }

  #showWin(): void {
    const { host, advisor } = this.#app;
    const from = this.board.game;
    this.#cursor.pause();
    this.#cancelShortening?.();
    const better = this.#rivalMoves && this.#analysis.better;
    const known = better
      ? { winnableThrough: from.movesMade, line: better.line, lostFrom: undefined }
      : advisor.knowledge.about(from);
    this.#cancelShortening = host.ask({ kind: 'shortestWin', game: from, known, ms: SHORTENING_MS }, (line) => {
      if (!line || this.board.game !== from) return;
      advisor.knowledge.addSolution(from, { verdict: 'winnable', moves: line });
      this.#win = { from, end: playedOn(from, line) };
      this.#cursor.load(this.#win.end, from.movesMade, from.movesMade);
      this.#cursor.play();
      this.#present();
    });
  }

  /** Leaves the review for the reviewed game, which is the one in hand from here on. */
  #leaveFor(action: (app: App) => void): void {
    this.#app.layers.clear();
    this.#stored?.resume();
    action(this.#app);
  }

  #playOn(at: number): void {
    const { turningPoint, better, findings, game } = this.#analysis;
    const win = this.#win;
    const shown = this.board.game;
    const next = at === turningPoint ? (better?.line ?? knownWinFrom(game, findings, at)) : undefined;
    this.#leaveFor((app) => {
      playOnFrom(app, win?.from.movesMade ?? at, win ? undefined : next?.[0]);
      if (win && at > win.from.movesMade) app.session.adopt({ ...shown, future: undefined }, win.from.movesMade);
    });
  }

  /** The first two actions: what fits the verdict on the position in view. */
  get #waysOn(): Control[] {
    const { controls } = reviewWords(this.#app);
    const { findings, turningPoint, isProved, isSearching } = this.#analysis;
    const { game } = this.board;
    const at = game.movesMade;
    const win = this.#win;
    if (win) return [{ id: 'myGame', label: controls.myGame, run: () => this.#showOwnGame(win.from.movesMade) }];
    if (findings.winnableThrough < 0 && !isSearching) {
      const canRepeat = this.#analysis.game.movesMade > this.#first && findings.lostFrom !== 0;
      return [
        { id: 'newDeal', label: controls.newDeal, run: () => dealWinnable(this.#app, game.rules.variant) },
        { id: 'repeat', label: controls.repeat, run: canRepeat ? () => this.#leaveFor(repeatGame) : undefined },
      ];
    }
    const goThere =
      turningPoint === undefined || turningPoint === at ? undefined : () => this.#cursor.seek(turningPoint);
    const mistake = {
      id: 'mistake',
      label: isProved || isSearching || turningPoint === undefined ? controls.mistake : controls.lastWin,
      run: goThere,
    };
    if (turningPoint !== undefined && at > turningPoint) {
      return [mistake, { id: 'undoTo', label: controls.undoTo(turningPoint), run: () => this.#playOn(turningPoint) }];
    }
    const canWin = verdictAt(findings, at) === 'winnable' && statusOf(game) === 'playing';
    return [mistake, { id: 'showWin', label: controls.showWin, run: canWin ? () => this.#showWin() : undefined }];
  }

  get #panel(): Panel {
    const { controls } = reviewWords(this.#app);
    const cursor = this.#cursor;
    const { first, last, at } = cursor.range;
    const { findings, isSearching, done } = this.#analysis;
    const icon = cursor.due === undefined ? 'play' : 'pause';
    const ways = this.#waysOn;
    const verdicts = this.#win
      ? { findings: { winnableThrough: last, line: [], lostFrom: undefined }, progress: undefined }
      : { findings, progress: isSearching ? done : undefined };
    const isPlaying = statusOf(this.board.game) === 'playing';
    return {
      comment: this.#comment,
      timeline: { first, last, at, ...verdicts },
      transport: [
        { id: 'back', icon: 'back', label: controls.back, run: at > first ? () => cursor.seek(at - 1) : undefined },
        { id: 'play', icon, label: controls[icon], run: last > first ? () => cursor[icon]() : undefined },
        {
          id: 'forward',
          icon: 'forward',
          label: controls.forward,
          run: at < last ? () => cursor.seek(at + 1) : undefined,
        },
      ],
      actions: [
        ...ways,
        { id: 'playOn', label: controls.playOn, run: isPlaying ? () => this.#playOn(at) : undefined },
        { id: 'close', label: controls.close, run: () => this.#app.layers.remove(this) },
      ],
      preferred: this.#rivalMoves ? 'playOn' : 'mistake',
    };
  }

  handleInput(input: Input): boolean {
    const panel = this.#panel;
    const focus = this.#input.focus(panel);
    const outside = input.kind === 'activate' ? pressedButton(this.#app, input) : undefined;
    const isUsed = this.#input.handle(panel, outside ? { kind: 'activate', id: outside } : input, this.#app.device);
    const next = this.#input.focus(panel);
    if (next && next !== focus && this.#app.layers.top === this) announce(this.#app, plainLabel(next.label));
    return isUsed;
  }

  advance(ms: number): void {
    if (this.#app.layers.top === this) this.#cursor.advance(ms);
  }

  wakeIn(): number | undefined {
    return this.board.isMoving ? 0 : this.#cursor.due;
  }

  get #place(): string {
    const review = reviewWords(this.#app);
    const { first, last, at } = this.#cursor.range;
    return this.#win ? review.winPlace(at - first, last - first) : review.place(at, last);
  }

  paint(surface: Surface): void {
    const { device } = this.#app;
    const words = reviewWords(this.#app);
    const panel = this.#panel;
    this.board.paint(surface);
    paintMenuBar(surface, [words.title], [this.#place], device.touchLayout);
    const look = { style: device, focused: this.#input.focus(panel)?.id, pressed: this.#input.pressed };
    paintReviewPanel(surface, panel, words, look);
  }

  /** For the buttons outside the picture. The panel stands in the place of the status line itself. */
  status(): StatusLine {
    const panel = this.#panel;
    const focus = this.#input.focus(panel);
    const buttons = panel.actions.map((control) => ({
      ...statusButton(control.id, '', plainLabel(control.label), control === focus),
      disabled: !control.run,
      isMain: control.id === 'playOn',
    }));
    return { buttons, message: undefined, counters: [this.#place] };
  }

  describe(): AccessibleTree {
    const { words, device } = this.#app;
    const panel = describePanel(this.#panel, this.#place, reviewWords(this.#app), device);
    return { nodes: [tableNode(words, this.board.table), panel], focus: undefined };
  }

  wantsTouch(): boolean {
    return true;
  }

  onClose(): void {
    announce(this.#app, this.#app.words.speech.backAtGame);
    this.#analysis.cancel();
    this.#cancelShortening?.();
  }
}

export function showReview(app: App, stored?: StoredGame): void {
  const { title, instructions } = reviewWords(app);
  app.advisor.cancel();
  announce(app, `${title}. ${instructions}`);
  app.layers.push(new ReviewLayer(app, stored));
}
