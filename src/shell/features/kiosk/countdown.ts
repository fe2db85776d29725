import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { button, type Dialog, type OpenDialog, text } from '../../../widgets/dialog';
import { describeDialog } from '../../../widgets/dialog-accessible';
import { handleDialog, openDialog } from '../../../widgets/dialog-input';
import { paintDialog } from '../../../widgets/dialog-paint';
import { endsShow, type Layer } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';

export type CountdownNeeds = Pick<Services, 'device' | 'settings' | 'layers' | 'commands' | 'input'>;

/** "Are you still there?" It lies over whatever the visitor had open, and an answer does no more than close it. */
export class CountdownLayer implements Layer {
  readonly open: OpenDialog;
  readonly onClose: () => void;
  readonly #needs: CountdownNeeds;

  constructor(needs: CountdownNeeds, secondsLeft: () => number, onClose: () => void) {
    const { kiosk, buttons } = needs.settings.words;
    const dialog: Dialog = {
      title: kiosk.title,
      columns: 62,
      get parts() {
        return [text(kiosk.countdown(secondsLeft()), true)];
      },
      buttons: [button(buttons.stillHere), ...needs.commands.buttonsFor('takeHome', kiosk.takeHomeButton, true)],
      dismissOnAnyKey: true,
    };
    this.#needs = needs;
    this.onClose = onClose;
    this.open = openDialog(dialog, needs.device);
  }

  handleInput(input: Input): boolean {
    const { layers, device } = this.#needs;
    if (this.open.dialog.buttons.length === 1) {
      layers.remove(this);
      // Some touch screens report a touch as a movement and then a press.
      if (input.kind === 'pointer' && input.phase === 'move') this.#needs.input.guard();
      return endsShow(input);
    }
    // The mouse and the stick must be free to reach the second button.
    const reply = handleDialog(this.open, input, device, device.time);
    if (reply === 'taken' || reply === 'passed') return reply === 'taken';
    layers.remove(this);
    if (reply !== 'cancel') reply.run?.();
    return true;
  }

  paint(surface: Surface): void {
    paintDialog(surface, this.open, this.#needs.device);
  }

  describe(): AccessibleTree {
    return describeDialog(this.open, this.#needs.device, 'countdown');
  }
}
