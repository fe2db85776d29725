import { statusOf } from '../../../core/game';
import type { GameDescriptor } from '../../../games/descriptor';
import { DESCRIPTORS } from '../../../games/variants';
import type { Palette } from '../../../gfx/palette-file';
import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { paintVictory, VICTORY_MS, victoryPalette } from '../../../scenes/victory';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import { undoThroughLayers } from '../../kernel/layers/dialogs';
import { endsShow, type Layer, wholeScreenButton } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';
import { lookOf } from '../../kernel/table/view';
import { type DialogNeeds, finishedDialog, plainWonDialog, wonDialog } from './dialogs';
import { type ReportNeeds, WinReport } from './win-report';

type Needs = DialogNeeds & ReportNeeds & Pick<Services, 'device' | 'view' | 'layers' | 'input'>;

/** Waits for the last card to land. Then it shows the scene for a win, or a plain note after an extra pass. */
class VictoryLayer implements Layer {
  readonly #needs: Needs;
  readonly #isWin: boolean;
  /** Undefined after an extra pass, and in the game of 1992. */
  readonly #win: WinReport | undefined;
  /** Undefined until the scene begins. */
  #elapsed: number | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#isWin = statusOf(needs.session.game) === 'won';
    this.#win = this.#isWin && !needs.settings.isClassic ? new WinReport(needs) : undefined;
  }

  get headline(): string {
    const { ending } = this.#needs.settings.words;
    return this.#isWin ? ending.congratulations : ending.finishedTitle;
  }

  get isOpaque(): boolean {
    return this.#isWin && this.#elapsed !== undefined;
  }

  get #scene(): GameDescriptor['victoryScene'] {
    return DESCRIPTORS[this.#needs.session.game.rules.variant].victoryScene;
  }

  get #isOver(): boolean {
    return this.#elapsed === VICTORY_MS;
  }

  /** Goes to the still picture and its dialog. */
  end(): void {
    const needs = this.#needs;
    this.#elapsed = VICTORY_MS;
    needs.view.table.flights.clear();
    const plainDialog = this.#isWin ? plainWonDialog : finishedDialog;
    needs.dialogs.show(this.#win ? wonDialog(needs, this.#win) : plainDialog(needs), this);
  }

  #endUnasked(): void {
    this.end();
    this.#needs.input.guard();
  }

  handleInput(input: Input): boolean {
    if (!endsShow(input)) return false;
    this.#needs.host.stopSounds();
    if (!undoThroughLayers(this.#needs, input)) this.#endUnasked();
    return true;
  }

  get isMoving(): boolean {
    return this.#needs.layers.top === this;
  }

  advance(ms: number): void {
    const { view, settings, feedback } = this.#needs;
    if (!this.isMoving) return;
    if (this.#elapsed !== undefined) this.#elapsed += ms;
    else if (view.table.flights.size === 0) {
      this.#elapsed = this.#isWin && settings.options.animation ? 0 : VICTORY_MS;
      if (this.#isWin) feedback.sound(this.#scene === 'cave' ? 'cave' : 'victory');
    }
    if (this.#elapsed !== undefined && this.#elapsed >= VICTORY_MS) this.#endUnasked();
  }

  wakeIn(): number | undefined {
    if (!this.isMoving) return undefined;
    if (this.#elapsed !== undefined) return VICTORY_MS - this.#elapsed;
    return this.#needs.view.table.flights.size === 0 ? 0 : undefined;
  }

  paint(surface: Surface): void {
    if (!this.isOpaque) return;
    const lines = this.#win && !this.#isOver ? [this.#win.title, this.#win.figures.join(', ')] : [];
    const scene = this.#scene;
    paintVictory(surface, this.#elapsed ?? 0, { ...lookOf(this.#needs), scene, headline: this.headline, lines });
  }

  palette(base: Palette): Palette {
    return this.#elapsed === undefined || this.#isOver ? base : victoryPalette(base, this.#elapsed);
  }

  describe(): AccessibleTree {
    return wholeScreenButton(this.headline, this.#needs.device.screen);
  }

  onClose(): void {
    this.#win?.cancel();
    if (!this.#isOver) this.#needs.host.stopSounds();
  }
}

export function ending(needs: Needs): Feature {
  const { session, feedback, layers, input } = needs;
  session.subscribe((cause) => {
    if (cause !== 'move' || !session.isOver) return;
    const layer = new VictoryLayer(needs);
    feedback.announce(layer.headline);
    layers.push(layer);
    input.guard();
  });
  const showAgain = (): void => {
    const layer = new VictoryLayer(needs);
    layers.push(layer);
    layer.end();
  };
  return {
    commands: [
      {
        id: 'ending',
        run: showAgain,
        shortcuts: ['E'],
        isOffered: () => session.isOver,
        button: () => statusButton('ending', 'E', needs.settings.words.ending.again),
      },
    ],
  };
}
