import { Colour } from '../../../gfx/colours';
import { contains, type Point } from '../../../gfx/geometry';
import { dither, type Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { type Button, button, type Dialog, type OpenDialog, text } from '../../../widgets/dialog';
import { describeDialog } from '../../../widgets/dialog-accessible';
import { handleDialog, openDialog } from '../../../widgets/dialog-input';
import { layoutDialog } from '../../../widgets/dialog-layout';
import { paintDialog } from '../../../widgets/dialog-paint';
import type { Commands } from '../commands/commands';
import type { Device } from '../device';
import type { Settings } from '../options/settings';
import { CLOSE_NODE } from './bars';
import type { Layer } from './layer';
import type { LayerStack } from './stack';

const MESSAGE_COLUMNS = 48;

interface Needs {
  readonly device: Device;
  readonly settings: Settings;
  readonly layers: LayerStack;
  readonly commands: Commands;
}

/** Closes every layer and takes back a move, if the input is the Undo shortcut. Returns whether it was. */
export function undoThroughLayers({ commands, layers }: Pick<Needs, 'commands' | 'layers'>, input: Input): boolean {
  if (input.kind !== 'key' || commands.forKey(input)?.id !== 'undo') return false;
  return commands.runShortcut(input, () => layers.clear());
}

class DialogLayer implements Layer {
  readonly isDialog = true;
  readonly closesOnBack = true;
  readonly open: OpenDialog;
  readonly #needs: Needs;
  /** Tells one opening from the next, so that a screen reader reads each. */
  readonly #id: string;
  readonly #owner: Layer | undefined;
  #isAnswered = false;

  constructor(needs: Needs, dialog: Dialog, id: string, owner: Layer | undefined) {
    this.open = openDialog(dialog, needs.device);
    this.#needs = needs;
    this.#id = id;
    this.#owner = owner;
  }

  handleInput(input: Input): boolean {
    const { device, layers } = this.#needs;
    if (this.open.dialog.takesUndo && undoThroughLayers(this.#needs, input)) return true;
    if (input.kind === 'pointer' && input.secondary) return true;
    const isClose = input.kind === 'activate' && input.id === CLOSE_NODE;
    const reply = isClose ? 'cancel' : handleDialog(this.open, input, device, device.time);
    if (reply === 'passed' || reply === 'taken') return reply === 'taken';
    if (reply === 'cancel' || !reply.stays) {
      this.#isAnswered = reply !== 'cancel';
      layers.remove(this.#owner ?? this);
    }
    if (reply !== 'cancel') reply.run?.();
    return true;
  }

  paint(surface: Surface): void {
    const panel = paintDialog(surface, this.open, this.#needs.device);
    if (this.#needs.layers.top !== this) dither(surface, panel, Colour.slate);
  }

  describe(): AccessibleTree {
    return describeDialog(this.open, this.#needs.device, this.#id);
  }

  wantsTouch(point: Point): boolean {
    return contains(layoutDialog(this.open.dialog, this.#needs.device).panel, point);
  }

  onClose(): void {
    if (!this.#isAnswered) this.open.dialog.onCancel?.();
  }
}

export class Dialogs {
  readonly #needs: Needs;
  #count = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** `owner` is a layer beneath that closes together with the dialog. */
  show(dialog: Dialog, owner?: Layer): void {
    this.#needs.layers.push(new DialogLayer(this.#needs, dialog, `dialog:${++this.#count}`, owner));
  }

  /** A few words and a row of buttons. */
  message(title: string, message: string, buttons = [button(this.#needs.settings.words.buttons.close)]): void {
    this.show({ title, columns: MESSAGE_COLUMNS, parts: [text(message, message.length <= MESSAGE_COLUMNS)], buttons });
  }

  /** Asks before something is discarded. Enter alone says no. */
  confirm(title: string, question: string, yes: Button): void {
    const buttons = [yes, button(this.#needs.settings.words.buttons.cancel)];
    this.show({ title, columns: MESSAGE_COLUMNS, parts: [text(question, true)], buttons, focusCancel: true });
  }
}
