import type { Variant } from '../core/public-types';
import { isUpright, type Point, type Rect, SCREEN, type Size, UPRIGHT_SCREEN } from '../gfx/geometry';
import type { Palette } from '../gfx/palette-file';
import { createFramebuffer, type Surface } from '../gfx/surface';
import type { AccessibleTree } from '../input/accessible';
import type { Input } from '../input/input';
import type { PadInput } from '../input/pad';
import type { Session } from '../saves/save-file';
import type { Words } from '../words/languages';
import type { ExhibitFetcher } from './common/exhibit';
import type { Attributes, ExhibitSettings } from './features/exhibit/exhibit-settings';
import type { Inbox } from './features/share/inbox';
import type { Device } from './kernel/device';
import { advance, type Kernel, stopKernel, wakeIn } from './kernel/kernel';
import { type TouchControls, touchControlsOf } from './kernel/layers/bars';
import { Painter, paintScreen, paletteOf } from './kernel/layers/painter';
import type { Options } from './kernel/options/options';
import type { PlayerStorage } from './kernel/session/player-storage';
import { Remote } from './remote';

export interface Frame {
  readonly framebuffer: Surface;
  readonly palette: Palette;
  /** Nothing outside it has changed since the last frame. */
  readonly changed: Rect;
}

/** What the wiring hands over. */
export interface Program {
  /** The present player's. A kiosk has another after each reset. */
  readonly kernel: () => Kernel;
  /** The browser's own, which a kiosk's visitors do not write to. */
  readonly storage: PlayerStorage;
  readonly exhibit: ExhibitSettings;
  readonly isKiosk: boolean;
  /** Undefined where no file or link may come in. */
  readonly inbox: Inbox | undefined;
}

/**
 * The whole program with no browser in it: hand it input and time, and have it paint and describe itself. A change can
 * come only from input, from a timer that is due or from the host, so those three are where a redraw starts.
 */
export class Shell {
  readonly #program: Program;
  #revision = 0;
  #painter: Painter | undefined;

  constructor(program: Program) {
    this.#program = program;
  }

  get #kernel(): Kernel {
    return this.#program.kernel();
  }

  /** What a page's script may do with the game. */
  get remote(): Remote {
    return new Remote(this.#kernel);
  }

  get inbox(): Inbox | undefined {
    return this.#program.inbox;
  }

  get options(): Options {
    return this.#kernel.settings.options;
  }

  get words(): Words {
    return this.#kernel.settings.words;
  }

  /** What a screen reader is told of the keys. */
  get instructions(): string {
    const { isClassic, words } = this.#kernel.settings;
    return (isClassic ? words.classic : words.speech).instructions;
  }

  get isKiosk(): boolean {
    return this.#program.isKiosk;
  }

  /** The game in hand, for another shell to go on with. */
  get session(): Session {
    return this.#kernel.session.current;
  }

  /** Goes up whenever more has changed than the place of the pointer or the progress of an animation. */
  get revision(): number {
    return this.#revision;
  }

  #noteChange(): void {
    this.#revision++;
    for (const feature of this.#kernel.features) feature.afterChange?.();
  }

  /** Every call and reply of the host's goes through this, but for `handleInput` and `advance`. */
  change<Value>(action: () => Value): Value {
    const value = action();
    this.#noteChange();
    return value;
  }

  /** Returns whether the input was the game's, so that the browser may keep the rest. */
  handleInput(input: Input): boolean {
    const { top } = this.#kernel.layers;
    const isUsed = this.#kernel.input.route(input);
    // Over the cards, a movement changes only what is painted with the pointer.
    const isMotion = input.kind === 'pointer' && (input.phase === 'move' || input.phase === 'leave');
    if (!isMotion || !top.pointerOverlay) this.#noteChange();
    return isUsed;
  }

  advance(ms: number): void {
    if (advance(this.#kernel, ms)) this.#noteChange();
  }

  /** Milliseconds until it needs `advance` and `paint`: 0 for the next frame, undefined for never. */
  wakeIn(): number | undefined {
    return wakeIn(this.#kernel);
  }

  handlePad(press: PadInput): void {
    this.#kernel.input.routePad(press);
  }

  /** Whether a menu or a dialog is open, for a phone's Back to close. */
  get canGoBack(): boolean {
    return this.#kernel.layers.top.closesOnBack ?? false;
  }

  goBack(): void {
    this.#kernel.input.goBack();
  }

  /** Whether a finger there is playing. If not, the page may scroll under it. */
  wantsTouch(point: Point): boolean {
    return this.#kernel.layers.top.wantsTouch?.(point) ?? false;
  }

  /** The last pointer was a finger. */
  get touchLayout(): boolean {
    return this.#kernel.device.touchLayout;
  }

  /** The screen that suits a box of this size. */
  screenFor(box: Size): Rect {
    return isUpright(box) && this.options.shape === 'auto' ? UPRIGHT_SCREEN : SCREEN;
  }

  /** How the host shows the picture. */
  setScreen(shown: Partial<Pick<Device, 'screen' | 'hasTallBox' | 'hasTouchButtons' | 'isSmall'>>): void {
    const { device } = this.#kernel;
    const isSame = Object.entries(shown).every(([name, value]) => device[name as keyof Device] === value);
    if (!isSame) this.change(() => Object.assign(device, shown));
  }

  /** For a host that has room for buttons outside the picture. It is the same for as long as `revision` is. */
  touchControls(): TouchControls {
    return touchControlsOf(this.#kernel);
  }

  /** For a key that gives no command, such as Shift. */
  notePresence(): void {
    this.#kernel.input.note('presence');
  }

  /** Stops the playing time, sound and animation. The game still takes input. */
  setPaused(paused: boolean): void {
    const { device, host } = this.#kernel;
    if (paused === device.paused) return;
    device.paused = paused;
    if (!paused) return;
    host.stopSounds();
    this.flush();
  }

  /** The framebuffer is the same one each time, until the screen turns. */
  paint(): Frame {
    this.#painter ??= new Painter();
    const changed = this.#painter.paint(this.#kernel, this.#revision);
    return { framebuffer: this.#painter.framebuffer, palette: paletteOf(this.#kernel), changed };
  }

  /** Always 640x480: an upright screen is laid out wide for the moment that it takes. */
  screenshot(): Frame {
    const { device } = this.#kernel;
    const { screen } = device;
    const framebuffer = createFramebuffer();
    device.screen = SCREEN;
    try {
      paintScreen(this.#kernel, framebuffer);
    } finally {
      device.screen = screen;
    }
    return { framebuffer, palette: paletteOf(this.#kernel), changed: SCREEN };
  }

  /** It is the same for as long as `revision` is. */
  describe(): AccessibleTree {
    return this.#kernel.layers.top.describe();
  }

  /** The host's attributes have changed. */
  configure(attributes: Attributes): void {
    this.#program.exhibit.setAttributes(attributes);
  }

  /** Takes up a curator's file, which `fetch` replies with. Without `fetch`, it drops the one in use. */
  useExhibit(fetch?: ExhibitFetcher): void {
    this.#program.exhibit.load(fetch);
  }

  /** One of the host's defaults has changed. */
  refreshOptions(): void {
    this.#kernel.settings.refresh();
  }

  openNamedGame(variant: Variant | undefined, deal: string | undefined): void {
    this.#kernel.dealer.openNamed(variant, deal);
  }

  /** Closes all that covers the table. */
  showTable(): void {
    this.#kernel.layers.clear();
  }

  /** Tells the player alone. */
  say(text: string): void {
    this.#kernel.feedback.say(text);
  }

  /** Returns a function that goes back to the game in hand, as it is stored by then. */
  markPlace(): () => void {
    const { session } = this.#kernel;
    const { place } = session;
    return () => session.returnTo(place);
  }

  /** Tells both the player and the page. */
  report(code: string, message: string): void {
    this.#kernel.feedback.report(code, message);
  }

  /** Calls back once the database has confirmed the game on the table, or has failed to. */
  whenResumed(done: () => void): void {
    this.#kernel.pending.whenDone(done);
  }

  /** Follows the other tabs, until `stop`. */
  connect(): void {
    this.#program.storage.connect();
  }

  flush(): void {
    this.#kernel.session.flush();
  }

  /** Ends all that is under way, and stores the game. It can be used again afterwards. */
  stop(): void {
    stopKernel(this.#kernel);
    this.#kernel.host.stopSounds();
    this.#program.storage.disconnect();
    this.flush();
  }

  /** After an unexpected error. The game is an immutable value and so is sound; all around it starts afresh. */
  recover(cause: string): void {
    this.change(() => {
      stopKernel(this.#kernel);
      this.#kernel.view.jumpTo(this.#kernel.session.game);
      this.report('unexpected-error', `${this.words.status.recovered} (${cause.slice(0, 100)})`);
    });
  }
}
