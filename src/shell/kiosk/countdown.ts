import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { describeDialog } from '../../widgets/accessible';
import { button, type OpenDialog, text } from '../../widgets/dialog';
import { openDialog } from '../../widgets/dialog-input';
import { paintDialog } from '../../widgets/dialog-paint';
import type { App } from '../app';
import { endsShow, type Layer } from '../layers/layer';

/** "Are you still there?" It lies over whatever the visitor had open, and any input answers it and does no more. */
export class CountdownLayer implements Layer {
  readonly #app: App;
  readonly onClose: () => void;
  #seconds: number;

  constructor(app: App, seconds: number, onClose: () => void) {
    this.#app = app;
    this.onClose = onClose;
    this.#seconds = seconds;
  }

  get open(): OpenDialog {
    const { kiosk, buttons } = this.#app.words;
    const parts = [text(kiosk.countdown(this.#seconds), true)];
    const dialog = { title: kiosk.title, columns: 62, parts, buttons: [button(buttons.stillHere)] };
    return openDialog(dialog, this.#app.device.touchLayout);
  }

  show(seconds: number): void {
    if (seconds !== this.#seconds) this.#app.invalidate();
    this.#seconds = seconds;
  }

  handleInput(input: Input): boolean {
    this.#app.layers.remove(this);
    return endsShow(input);
  }

  paint(surface: Surface): void {
    paintDialog(surface, this.open, this.#app.device.touchLayout);
  }

  describe(): AccessibleTree {
    return describeDialog(this.open, this.#app.device.touchLayout, 'countdown');
  }
}
