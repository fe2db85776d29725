import { type Game, statusOf } from '../../../core/game';
import { type Move, parseMove } from '../../../core/moves';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { markSeen } from '../../../saves/game-list';
import { givenMovesOf } from '../../../saves/origin';
import { knownWinFrom, verdictAt } from '../../../solver/findings';
import { showGhosts } from '../../../table/ghosts';
import { paintMenuBar } from '../../../widgets/menu-paint';
import type { StatusLine } from '../../../widgets/status-line';
import { plainLabel } from '../../../widgets/text';
import type { Words } from '../../../words/languages';
import type { Advisor } from '../../common/advisor';
import type { StoredGame } from '../../common/stored-games';
import type { Feature } from '../../kernel/feature';
import { pressedButton, statusButton } from '../../kernel/layers/bars';
import type { Layer, PadKeys } from '../../kernel/layers/layer';
import { Playback, playedOn, WATCHING } from '../../kernel/playback/playback';
import type { Services } from '../../kernel/services';
import { describeMove } from '../../kernel/speech';
import { tableNode } from '../../kernel/table/aria';
import { TableView } from '../../kernel/table/view';
import { Analysis } from './analysis';
import { commentOn, commentOnWin } from './commentary';
import { type Control, describePanel, type Panel, paintReviewPanel, panelArea } from './panel';
import { PanelInput } from './panel-input';

type Needs = Pick<
  Services,
  'host' | 'device' | 'settings' | 'feedback' | 'session' | 'dealer' | 'layers' | 'storage'
> & {
  readonly advisor: Advisor;
};

const SHORTENING_MS = 700;

/** A win that is being watched in place of the game's own moves. */
interface Win {
  readonly from: Game;
  readonly end: Game;
}

/** The review board. It changes the game only if the player chooses to play on. */
class ReviewLayer implements Layer {
  readonly isOpaque = true;
  readonly closesOnBack = true;
  readonly view: TableView;
  readonly #needs: Needs;
  readonly #stored: StoredGame | undefined;
  /** The moves before this were made for the player, in a short game. */
  readonly #first: number;
  readonly #analysis: Analysis;
  readonly #playback: Playback;
  readonly #input = new PanelInput((movesMade) => this.#playback.seek(movesMade));
  #win: Win | undefined;
  #cancelShortening: (() => void) | undefined;
  /** Said beside the comment until the player moves on. */
  #notice: string | undefined;
  /** What was last said and shown, so that neither is repeated. */
  #presented = { comment: '', ghostsOn: undefined as Game | undefined };

  constructor(needs: Needs, stored: StoredGame | undefined) {
    const source = stored ?? needs.session.current;
    const { game } = source;
    this.#needs = needs;
    this.#stored = stored;
    this.#first = givenMovesOf(source);
    this.view = new TableView(needs, game, () => panelArea(needs.device).y);
    this.#playback = new Playback(this.view, WATCHING, () => {
      this.#notice = undefined;
      this.#present();
    });
    this.#analysis = new Analysis(needs.host, needs.advisor.knowledge, game, this.#first, () => this.#takeNews());
    this.#showOwnGame(game.movesMade);
  }

  get #words(): Words['review'] {
    return this.#needs.settings.words.review;
  }

  #takeNews(): void {
    const { winnableThrough, lostFrom } = this.#analysis.findings;
    if (winnableThrough >= 0 || lostFrom !== undefined) this.#notice ??= this.#noteHelp();
    this.#present();
  }

  #noteHelp(): string | undefined {
    if (!this.#stored) return this.#needs.advisor.noteHelp();
    return this.#stored.markAssisted() ? this.#words.assisted : undefined;
  }

  get #comment(): string {
    const words = this.#words;
    const win = this.#win;
    if (win)
      return commentOnWin(words, win.from, this.#needs.settings.words.moves(win.end.movesMade - win.from.movesMade));
    return [commentOn(this.#needs.settings, this.#analysis, this.view.game), this.#notice ?? []].flat().join(' ');
  }

  /** The player's own move and the first of a better way, at the position that lost the game. */
  get #rivalMoves(): readonly [Move, Move] | undefined {
    const { better, turningPoint } = this.#analysis;
    const { future, movesMade } = this.view.game;
    if (this.#win || !better || !future || movesMade !== turningPoint) return undefined;
    return [future.step.move, parseMove(better.line[0] ?? '') as Move];
  }

  #present(): void {
    const { feedback, settings } = this.#needs;
    const review = this.#words;
    const { game, table } = this.view;
    const comment = this.#comment;
    const rivals = this.#rivalMoves;
    if (comment !== this.#presented.comment) feedback.announce(comment);
    if (rivals && game !== this.#presented.ghostsOn) {
      const [own, better] = rivals;
      showGhosts(table, [
        { move: own, shape: 'dashed', label: review.ghosts.own },
        {
          move: better,
          shape: 'solid',
          label: this.#analysis.better?.preparation ? review.ghosts.first : review.ghosts.better,
        },
      ]);
      feedback.announce(
        review.moves(
          describeMove(settings.words, game.position, own),
          describeMove(settings.words, game.position, better),
        ),
      );
    }
    this.#presented = { comment, ghostsOn: rivals && game };
  }

  #showOwnGame(at: number): void {
    this.#win = undefined;
    this.#playback.load(this.#analysis.game, this.#first, at);
    this.#present();
  }

  #showWin(): void {
    const { host, advisor } = this.#needs;
    const from = this.view.game;
    this.#playback.pause();
    this.#cancelShortening?.();
    // The win begins with the better move that the comment has just named.
    const better = this.#rivalMoves && this.#analysis.better;
    const opening = better ? better.line.slice(0, better.preparation + 1) : [];
    const game = playedOn(from, opening);
    const known = advisor.knowledge.about(game);
    this.#cancelShortening = host.ask({ kind: 'shortestWin', game, known, ms: SHORTENING_MS }, (rest) => {
      if (!rest || this.view.game !== from) return;
      const line = [...opening, ...rest];
      markSeen(this.#needs.storage, from);
      advisor.knowledge.addSolution(from, { verdict: 'winnable', moves: line });
      this.#win = { from, end: playedOn(from, line) };
      this.#playback.load(this.#win.end, from.movesMade, from.movesMade);
      this.#playback.play();
      this.#present();
    });
  }

  /** Leaves the review for the reviewed game, which is the one in hand from here on. */
  #leaveFor(action: () => void): void {
    this.#needs.layers.clear();
    this.#stored?.resume();
    action();
  }

  #playOn(at: number): void {
    const { turningPoint, findings, game } = this.#analysis;
    const win = this.#win;
    const shown = this.view.game;
    const next = at === turningPoint ? knownWinFrom(game, findings, at) : undefined;
    const { advisor, session } = this.#needs;
    this.#leaveFor(() => (win ? session.adopt(shown, win.from.movesMade) : advisor.playOnFrom(at, next?.[0])));
  }

  /** The first two actions: what fits the verdict on the position in view. */
  get #waysOn(): Control[] {
    const { controls } = this.#words;
    const { findings, turningPoint, isProved, isSearching } = this.#analysis;
    const { game } = this.view;
    const at = game.movesMade;
    const win = this.#win;
    if (win) return [{ id: 'myGame', label: controls.myGame, run: () => this.#showOwnGame(win.from.movesMade) }];
    if (findings.winnableThrough < 0 && !isSearching) {
      const { dealer } = this.#needs;
      const canRepeat = this.#analysis.game.movesMade > this.#first && findings.lostFrom !== this.#first;
      return [
        { id: 'newGame', label: this.#needs.settings.words.buttons.newGame, run: () => dealer.deal() },
        {
          id: 'repeat',
          label: controls.repeat,
          run: canRepeat ? () => this.#leaveFor(() => dealer.repeat()) : undefined,
        },
      ];
    }
    const goThere =
      turningPoint === undefined || turningPoint === at ? undefined : () => this.#playback.seek(turningPoint);
    const mistake = {
      id: 'mistake',
      label: isProved || isSearching || turningPoint === undefined ? controls.mistake : controls.lastWin,
      run: goThere,
    };
    if (turningPoint !== undefined && at > turningPoint) {
      return [
        mistake,
        { id: 'undoTo', label: controls.undoTo(turningPoint - this.#first), run: () => this.#playOn(turningPoint) },
      ];
    }
    const canWin = verdictAt(findings, at) === 'winnable' && statusOf(game) === 'playing';
    return [mistake, { id: 'showWin', label: controls.showWin, run: canWin ? () => this.#showWin() : undefined }];
  }

  get #panel(): Panel {
    const { controls } = this.#words;
    const playback = this.#playback;
    const { first, last, at } = playback.range;
    const { findings, isSearching, done } = this.#analysis;
    const icon = playback.due === undefined ? 'play' : 'pause';
    const ways = this.#waysOn;
    const verdicts = this.#win
      ? { findings: { winnableThrough: last, line: [], lostFrom: undefined }, progress: undefined }
      : { findings, progress: isSearching ? done : undefined };
    const isPlaying = statusOf(this.view.game) === 'playing';
    return {
      comment: this.#comment,
      timeline: { first, last, at, ...verdicts },
      transport: [
        { id: 'back', icon: 'back', label: controls.back, run: at > first ? () => playback.seek(at - 1) : undefined },
        { id: 'play', icon, label: controls[icon], run: last > first ? () => playback[icon]() : undefined },
        {
          id: 'forward',
          icon: 'forward',
          label: controls.forward,
          run: at < last ? () => playback.seek(at + 1) : undefined,
        },
      ],
      actions: [
        ...ways,
        { id: 'playOn', label: controls.playOn, run: isPlaying ? () => this.#playOn(at) : undefined },
        { id: 'close', label: controls.close, run: () => this.#needs.layers.remove(this) },
      ],
      preferred: this.#rivalMoves ? 'playOn' : 'mistake',
    };
  }

  handleInput(input: Input): boolean {
    const panel = this.#panel;
    const focus = this.#input.focus(panel);
    const outside = input.kind === 'activate' ? pressedButton(this.#needs, input) : undefined;
    const isUsed = this.#input.handle(panel, outside ? { kind: 'activate', id: outside } : input, this.#needs.device);
    const next = this.#input.focus(panel);
    if (next && next !== focus && this.#needs.layers.top === this)
      this.#needs.feedback.announce(plainLabel(next.label));
    return isUsed;
  }

  advance(ms: number): void {
    if (this.#needs.layers.top === this) this.#playback.advance(ms);
  }

  wakeIn(): number | undefined {
    return this.#needs.layers.top === this ? this.#playback.due : undefined;
  }

  get isMoving(): boolean {
    return this.view.isMoving;
  }

  get #place(): string {
    const review = this.#words;
    const { first, last, at } = this.#playback.range;
    return review[this.#win ? 'winPlace' : 'place'](at - first, last - first);
  }

  paint(surface: Surface): void {
    const { device } = this.#needs;
    const words = this.#words;
    const panel = this.#panel;
    this.view.paint(surface);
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

  padKeys(): PadKeys {
    const { choose, back, step, button } = this.#needs.settings.words.pad;
    return {
      play: { shortcut: 'Enter', label: choose },
      undo: { shortcut: 'Esc', label: back },
      draw: { shortcut: ' ', label: this.#words.controls[this.#playback.due === undefined ? 'play' : 'pause'] },
      up: { shortcut: 'ArrowUp', label: button },
      right: { shortcut: 'ArrowRight', label: step },
    };
  }

  describe(): AccessibleTree {
    const { settings, device } = this.#needs;
    const panel = describePanel(this.#panel, this.#place, this.#words, device);
    return { nodes: [tableNode(settings.words, this.view.table), panel], focus: undefined };
  }

  wantsTouch(): boolean {
    return true;
  }

  onClose(): void {
    this.#needs.feedback.announce(this.#needs.settings.words.speech.backAtGame);
    this.#analysis.cancel();
    this.#cancelShortening?.();
  }
}

/** By default, of the game in hand. */
export function showReview(needs: Needs, stored?: StoredGame): void {
  const { title, instructions } = needs.settings.words.review;
  needs.advisor.stop();
  needs.feedback.announce(`${title}. ${instructions}`);
  needs.layers.push(new ReviewLayer(needs, stored));
}

export const review = (needs: Needs): Feature => ({
  commands: [{ id: 'review', run: () => showReview(needs), shortcuts: ['V'] }],
});
