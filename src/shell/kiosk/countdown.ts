import type { Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { button, type Dialog, type OpenDialog, text } from '../../widgets/dialog';
import { describeDialog } from '../../widgets/dialog-accessible';
import { handleDialog, openDialog } from '../../widgets/dialog-input';
import { paintDialog } from '../../widgets/dialog-paint';
import type { App } from '../app';
import { endsShow, type Layer } from '../layers/layer';
import { takeHomeButtons } from './take-home-button';

/** "Are you still there?" It lies over whatever the visitor had open, and an answer does no more than close it. */
export class CountdownLayer implements Layer {
  readonly open: OpenDialog;
  readonly onClose: () => void;
  readonly #app: App;
  #seconds: number;

  constructor(app: App, seconds: number, onClose: () => void) {
    const { kiosk, buttons } = app.words;
    const countdown = (): string => kiosk.countdown(this.#seconds);
    const dialog: Dialog = {
      title: kiosk.title,
      columns: 62,
      get parts() {
        return [text(countdown(), true)];
      },
      buttons: [button(buttons.stillHere), ...takeHomeButtons(app)],
      dismissOnAnyKey: true,
    };
    this.#app = app;
    this.#seconds = seconds;
    this.onClose = onClose;
    this.open = openDialog(dialog, app.device.touchLayout);
  }

  show(seconds: number): void {
    if (seconds !== this.#seconds) this.#app.invalidate();
    this.#seconds = seconds;
  }

  handleInput(input: Input): boolean {
    const app = this.#app;
    if (this.open.dialog.buttons.length === 1) {
      app.layers.remove(this);
      // Some touch screens report a touch as a movement and then a press.
      if (input.kind === 'pointer' && input.phase === 'move') app.input.guard();
      return endsShow(input);
    }
    // The mouse and the stick must be free to reach the second button.
    const reply = handleDialog(this.open, input, app.device.touchLayout, app.device.time);
    if (reply === 'taken' || reply === 'passed') return reply === 'taken';
    app.layers.remove(this);
    if (reply !== 'cancel') reply.run?.();
    return true;
  }

  paint(surface: Surface): void {
    paintDialog(surface, this.open, this.#app.device.touchLayout);
  }

  describe(): AccessibleTree {
    return describeDialog(this.open, this.#app.device.touchLayout, 'countdown');
  }
}
