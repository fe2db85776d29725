import { statusOf } from '../../core/game';
import { GAMES } from '../../games/variants';
import type { Palette } from '../../gfx/palettes';
import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { paintVictory, VICTORY_MS, victoryPalette } from '../../scenes/victory';
import type { App } from '../app';
import { finishedDialog, wonDialog } from '../dialogs/ending';
import { announce, sound } from '../feedback';
import { WinReport } from '../session/win-report';
import { lookOf } from './board';
import { showDialog, undoThroughLayers } from './dialog';
import { endsShow, type Layer } from './layer';
import { wholeScreenButton } from './table-aria';

/** Waits for the last card to land. Then it shows the scene for a win, or a plain note after an extra pass. */
class VictoryLayer implements Layer {
  readonly #app: App;
  /** Undefined after an extra pass. */
  readonly #win: WinReport | undefined;
  /** Undefined until the scene begins. */
  #elapsed: number | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#win = statusOf(app.session.game) === 'won' ? new WinReport(app) : undefined;
  }

  get #isWin(): boolean {
    return this.#win !== undefined;
  }

  get headline(): string {
    const { ending } = this.#app.words;
    return this.#isWin ? ending.congratulations : ending.finishedTitle;
  }

  get isOpaque(): boolean {
    return this.#isWin && this.#elapsed !== undefined;
  }

  get #isOver(): boolean {
    return this.#elapsed === VICTORY_MS;
  }

  #end(): void {
    const app = this.#app;
    this.#elapsed = VICTORY_MS;
    app.table.flights.clear();
    showDialog(app, this.#win ? wonDialog(app, this.#win) : finishedDialog(app), this);
    app.input.guard();
  }

  handleInput(input: Input): boolean {
    if (!endsShow(input)) return false;
    this.#app.host.stopSounds();
    if (!undoThroughLayers(this.#app, input)) this.#end();
    return true;
  }

  advance(ms: number): void {
    const app = this.#app;
    if (app.layers.top !== this) return;
    if (this.#elapsed !== undefined) this.#elapsed += ms;
    else if (app.table.flights.size === 0) {
      this.#elapsed = this.#isWin && app.options.animation ? 0 : VICTORY_MS;
      if (this.#isWin) sound(app, 'victory');
      app.invalidate();
    }
    if (this.#elapsed !== undefined && this.#elapsed >= VICTORY_MS) this.#end();
  }

  wakeIn(): number | undefined {
    return this.#app.layers.top === this ? 0 : undefined;
  }

  paint(surface: Surface): void {
    if (!this.isOpaque) return;
    const lines = this.#win && !this.#isOver ? [this.#win.title, this.#win.figures.join(', ')] : [];
    const scene = GAMES[this.#app.session.game.rules.variant].victoryScene;
    paintVictory(surface, this.#elapsed ?? 0, { ...lookOf(this.#app), scene, headline: this.headline, lines });
  }

  palette(base: Palette): Palette {
    return this.#elapsed === undefined || this.#isOver ? base : victoryPalette(base, this.#elapsed);
  }

  describe(): AccessibleTree {
    return wholeScreenButton(this.headline);
  }

  onClose(): void {
    this.#win?.cancel();
    if (!this.#isOver) this.#app.host.stopSounds();
  }
}

export function celebrate(app: App): void {
  const layer = new VictoryLayer(app);
  announce(app, layer.headline);
  app.layers.push(layer);
  app.input.guard();
}
