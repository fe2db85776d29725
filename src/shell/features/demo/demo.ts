import { statusOf } from '../../../core/game';
import { formatMove } from '../../../core/moves';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { button, text } from '../../../widgets/dialog';
import type { StatusLine } from '../../../widgets/status-line';
import type { Advisor } from '../../common/advisor';
import type { Feature } from '../../kernel/feature';
import { titleOf } from '../../kernel/format';
import { paintBars, statusButton, statusNodes } from '../../kernel/layers/bars';
import { endsShow, type Layer } from '../../kernel/layers/layer';
import { Playback, WATCHING } from '../../kernel/playback/playback';
import type { Services } from '../../kernel/services';
import { unlessPlaying } from '../../kernel/session/moves';
import { tableNode } from '../../kernel/table/aria';
import { countersOf } from '../../kernel/table/status';
import { TableView } from '../../kernel/table/view';

type Needs = Pick<
  Services,
  'host' | 'device' | 'settings' | 'feedback' | 'session' | 'dealer' | 'view' | 'layers' | 'dialogs' | 'input'
> & { readonly advisor: Advisor };

const SEARCH_MS = 4000;
const SHORTENING_MS = 700;

/** Plays a copy of the game, along a short win if the solver finds one and else by Hint. Any press stops it. */
class DemoLayer implements Layer {
  readonly isOpaque = true;
  readonly view: TableView;
  readonly #needs: Needs;
  readonly #playback: Playback;
  /** Set if this demo is what made the game assisted. */
  #notice: string | undefined;
  #cancelSearch: () => void;

  constructor(needs: Needs) {
    const { host, advisor, feedback, settings } = needs;
    const { game } = needs.session;
    this.#needs = needs;
    this.view = new TableView(needs, game);
    this.#playback = new Playback(this.view, WATCHING, () => {
      // Watching it gives hidden cards away.
      this.#notice ??= advisor.noteHelp();
    });
    feedback.announce(settings.words.advice.demo);
    const known = advisor.knowledge.about(game);
    this.#cancelSearch = host.ask({ kind: 'solve', game, ms: SEARCH_MS, known }, (solution) => {
      advisor.knowledge.addSolution(game, solution);
      if (solution.verdict === 'winnable') this.#showWin(solution.moves);
      else this.#goOn();
    });
  }

  #showWin(first: readonly string[]): void {
    const { host, advisor } = this.#needs;
    const { game } = this.view;
    const known = advisor.knowledge.about(game);
    this.#cancelSearch = host.ask({ kind: 'shortestWin', game, ms: SHORTENING_MS, known }, (moves = [...first]) => {
      advisor.knowledge.addSolution(game, { verdict: 'winnable', moves });
      this.#playback.follow(moves, 0, () => this.#goOn());
    });
  }

  get #hasMoved(): boolean {
    return this.view.game.movesMade > this.#needs.session.game.movesMade;
  }

  /** At the end of a line. */
  #goOn(): void {
    const { host, settings } = this.#needs;
    const { game } = this.view;
    if (statusOf(game) !== 'playing') this.#end(settings.words.advice.demoWon);
    else {
      this.#cancelSearch = host.ask({ kind: 'hint', game }, ({ verdict, hint, findings }) => {
        if (verdict === 'winnable') this.#playback.follow(findings.line, 0, () => this.#goOn());
        else if (hint) this.#playback.follow([formatMove(hint.move)], 0, () => this.#goOn());
        else this.#end(settings.words.advice.demoStuck);
      });
    }
  }

  #takeOver(): void {
    const { session, view, feedback, settings } = this.#needs;
    session.adopt(this.view.game, session.game.movesMade);
    view.table.flights.clear();
    feedback.say(settings.words.advice.demoTaken);
  }

  #end(reason: string): void {
    const { dealer, dialogs, input } = this.#needs;
    const { words } = this.#needs.settings;
    const { advice, buttons } = words;
    const isOver = statusOf(this.view.game) !== 'playing';
    const goOn = isOver
      ? button(buttons.newGame, () => dealer.deal())
      : button(advice.demoTakeOver, () => this.#takeOver());
    const choices = [button(advice.demoBack), ...(this.#hasMoved ? [goOn] : [])];
    const parts = [text([isOver ? advice.demoWon : reason, this.#notice ?? []].flat().join(' '), true)];
    this.onClose();
    dialogs.show({ title: titleOf(words, 'demo'), columns: 48, parts, buttons: choices, low: true }, this);
    input.guard();
  }

  handleInput(input: Input): boolean {
    if (!endsShow(input)) return false;
    if (this.#hasMoved) this.#end(this.#needs.settings.words.advice.demoStopped);
    else this.#needs.layers.remove(this);
    return true;
  }

  get isMoving(): boolean {
    return this.view.isMoving;
  }

  advance(ms: number): void {
    if (this.#needs.layers.top === this) this.#playback.advance(ms);
  }

  wakeIn(): number | undefined {
    return this.#needs.layers.top === this ? this.#playback.due : undefined;
  }

  paint(surface: Surface): void {
    this.view.paint(surface);
    paintBars(this.#needs, surface, this.#needs.session.current);
  }

  status(): StatusLine {
    const { words } = this.#needs.settings;
    const isTop = this.#needs.layers.top === this;
    return {
      buttons: isTop ? [{ ...statusButton('stop', 'Esc', words.status.stop, true), isMain: true }] : [],
      message: isTop ? words.advice.demo : undefined,
      counters: countersOf(this.#needs, this.view.game),
      floor: this.view.table.layout.floor,
    };
  }

  describe(): AccessibleTree {
    const table = tableNode(this.#needs.settings.words, this.view.table);
    return { nodes: [table, ...statusNodes(this.#needs)], focus: undefined };
  }

  onClose(): void {
    this.#cancelSearch();
  }
}

export function demo(needs: Needs): Feature {
  const run = (): void => {
    needs.advisor.stop();
    needs.layers.push(new DemoLayer(needs));
  };
  return { commands: [{ id: 'demo', run, obstacle: () => unlessPlaying(needs) }] };
}
