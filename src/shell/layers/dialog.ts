import { Colour } from '../../gfx/colours';
import { contains, type Point } from '../../gfx/geometry';
import type { Surface } from '../../gfx/surface';
import { dither } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { type Button, button, type Dialog, type OpenDialog, text } from '../../widgets/dialog';
import { describeDialog } from '../../widgets/dialog-accessible';
import { handleDialog, openDialog } from '../../widgets/dialog-input';
import { layoutDialog } from '../../widgets/dialog-layout';
import { paintDialog } from '../../widgets/dialog-paint';
import type { App } from '../app';
import { CLOSE_BUTTON, pressedButton } from './bars';
import type { Layer } from './layer';

const MESSAGE_COLUMNS = 48;

/** Closes every layer and takes back a move, if the input is the Undo shortcut. Returns whether it was. */
export function undoThroughLayers(app: App, input: Input): boolean {
  if (input.kind !== 'key' || app.commands.forKey(input)?.id !== 'undo') return false;
  return app.commands.runShortcut(input, () => app.layers.clear());
}

export class DialogLayer implements Layer {
  readonly isDialog = true;
  readonly open: OpenDialog;
  readonly #app: App;
  /** Tells one opening from the next, so that a screen reader reads each. */
  readonly #id: string;
  readonly #owner: Layer | undefined;
  #isAnswered = false;

  constructor(app: App, dialog: Dialog, owner?: Layer) {
    this.open = openDialog(dialog, app.device.touchLayout);
    this.#app = app;
    this.#id = `dialog:${app.revision}`;
    this.#owner = owner;
  }

  handleInput(input: Input): boolean {
    const { device, layers } = this.#app;
    if (this.open.dialog.takesUndo && undoThroughLayers(this.#app, input)) return true;
    if (input.kind === 'pointer' && input.secondary) return true;
    const isClose = input.kind === 'activate' && pressedButton(this.#app, input) === CLOSE_BUTTON;
    const reply = isClose ? 'cancel' : handleDialog(this.open, input, device.touchLayout, device.time);
    if (reply === 'passed' || reply === 'taken') return reply === 'taken';
    if (reply === 'cancel' || !reply.stays) {
      this.#isAnswered = reply !== 'cancel';
      layers.remove(this.#owner ?? this);
    }
    if (reply !== 'cancel') reply.run?.();
    return true;
  }

  paint(surface: Surface): void {
    const panel = paintDialog(surface, this.open, this.#app.device.touchLayout);
    if (this.#app.layers.top !== this) dither(surface, panel, Colour.slate);
  }

  describe(): AccessibleTree {
    return describeDialog(this.open, this.#app.device.touchLayout, this.#id);
  }

  wantsTouch(point: Point): boolean {
    return contains(layoutDialog(this.open.dialog, this.#app.device.touchLayout).panel, point);
  }

  onClose(): void {
    if (!this.#isAnswered) this.open.dialog.onCancel?.();
  }
}

/** `owner` is a layer beneath that closes together with the dialog. */
export const showDialog = (app: App, dialog: Dialog, owner?: Layer): void =>
  app.layers.push(new DialogLayer(app, dialog, owner));

/** A few words and a row of buttons. */
export function showMessage(app: App, title: string, message: string, buttons?: readonly Button[]): void {
  showDialog(app, {
    title,
    columns: MESSAGE_COLUMNS,
    parts: [text(message, message.length <= MESSAGE_COLUMNS)],
    buttons: buttons ?? [button(app.words.buttons.close)],
  });
}
