import type { Variant } from '../core/public-types';
import { type Point, type Rect, SCREEN } from '../gfx/geometry';
import type { Palette } from '../gfx/palettes';
import { createFramebuffer, type Surface } from '../gfx/surface';
import type { AccessibleTree } from '../input/accessible';
import type { Input } from '../input/input';
import type { PadInput } from '../input/pad';
import type { BackupFault } from '../saves/backup';
import type { Session } from '../saves/save-file';
import { resetTable } from '../table/motion';
import type { Words } from '../words/en';
import { PART_WORDS } from '../words/parts';
import type { App } from './app';
import { advance, setPaused, wakeIn } from './clock';
import type { Device } from './device';
import { postNotice, report } from './feedback';
import type { ExhibitFetcher } from './kiosk/exhibit';
import { type TouchControls, touchControlsOf } from './layers/bars';
import type { Options } from './options/options';
import { Painter, paintScreen, paletteOf } from './painter';
import { Remote } from './remote';
import { openNamedGame } from './session/games';
import type { Profile, Setup } from './setup';

export interface Frame {
  readonly framebuffer: Surface;
  readonly palette: Palette;
  /** Nothing outside it has changed since the last frame. */
  readonly changed: Rect;
}

/** The whole program with no browser in it: hand it input and time, and have it paint and describe itself. */
export class Shell {
  /** What a page's script may do with the game. */
  readonly remote: Remote;
  readonly #app: App;
  #painter: Painter | undefined;

  constructor(app: App) {
    this.#app = app;
    this.remote = new Remote(app);
  }

  get options(): Options {
    return this.#app.options;
  }

  get words(): Words {
    return this.#app.words;
  }

  get profile(): Profile {
    return this.#app.profile;
  }

  get isKiosk(): boolean {
    return this.#app.kiosk !== undefined;
  }

  /** The game in hand, for another shell to go on with. */
  get session(): Session {
    return this.#app.session.current;
  }

  /** `describe` returns the same for as long as this does. */
  get revision(): number {
    return this.#app.revision;
  }

  /** Call it after any call that may change something, a host's reply too. `handleInput` and `advance` need none. */
  invalidate(): void {
    this.#app.invalidate();
  }

  /** Returns whether the input was the game's, so that the browser may keep the rest. */
  handleInput(input: Input): boolean {
    return this.#app.input.route(input);
  }

  handlePad(press: PadInput): void {
    this.#app.input.routePad(press);
  }

  /** Whether a finger there is playing. If not, the page may scroll under it. */
  wantsTouch(point: Point): boolean {
    return this.#app.layers.top.wantsTouch?.(point) ?? false;
  }

  /** The last pointer was a finger. */
  get touchLayout(): boolean {
    return this.#app.device.touchLayout;
  }

  /** How the host shows the picture. */
  setScreen(screen: Pick<Device, 'hasTouchButtons' | 'isSmall'>): void {
    const { device } = this.#app;
    if (device.hasTouchButtons === screen.hasTouchButtons && device.isSmall === screen.isSmall) return;
    Object.assign(device, screen);
    this.#app.invalidate();
  }

  /** For a host that has room for buttons outside the picture. It is the same for as long as `revision` is. */
  touchControls(): TouchControls {
    return touchControlsOf(this.#app);
  }

  /** For a key that gives no command, such as Shift. */
  notePresence(): void {
    this.#app.kiosk?.notePresence();
  }

  advance(ms: number): void {
    advance(this.#app, ms);
  }

  wakeIn(): number | undefined {
    return wakeIn(this.#app);
  }

  setPaused(paused: boolean): void {
    setPaused(this.#app, paused);
  }

  /** The framebuffer is the same one each time. */
  paint(): Frame {
    this.#painter ??= new Painter();
    const changed = this.#painter.paint(this.#app);
    return { framebuffer: this.#painter.framebuffer, palette: paletteOf(this.#app), changed };
  }

  screenshot(): Frame {
    const framebuffer = createFramebuffer();
    paintScreen(this.#app, framebuffer);
    return { framebuffer, palette: paletteOf(this.#app), changed: SCREEN };
  }

  describe(): AccessibleTree {
    return this.#app.layers.top.describe();
  }

  /** The host's attributes have changed. */
  configure(attributes: Setup): void {
    this.#app.exhibit.setAttributes(attributes);
  }

  /** Takes up a curator's file, which `fetch` replies with. Without `fetch`, it drops the one in use. */
  useExhibit(fetch?: ExhibitFetcher): void {
    this.#app.exhibit.load(fetch);
  }

  /** One of the host's defaults has changed. */
  refreshOptions(): void {
    this.#app.settings.refresh();
  }

  openNamedGame(variant: Variant | undefined, deal: string | undefined): void {
    openNamedGame(this.#app, variant, deal);
  }

  openLink(code: string): void {
    const app = this.#app;
    app.searches.add((finish) =>
      app.parts.load('files', (files) => {
        if (files) files.openLink(app, code);
        else postNotice(app, PART_WORDS[app.options.language].failed);
        finish();
      }),
    );
  }

  importFile(file: Uint8Array): void {
    this.#app.parts.use('files', (files) => files.importFile(this.#app, file));
  }

  /** For a file that the host has not read: with no fault, because it could not. */
  refuseFile(fault?: BackupFault): void {
    this.#app.parts.use('files', (files) => files.refuseFile(this.#app, fault));
  }

  /** Tells both the player and the page. */
  report(code: string, message: string): void {
    report(this.#app, code, message);
  }

  /** Calls back once the database has confirmed the game on the table, or has failed to. */
  whenResumed(done: () => void): void {
    this.#app.searches.whenDone(done);
  }

  /** Follows the other tabs, until `stop`. */
  connect(): void {
    this.#app.browserStorage.connect();
  }

  flush(): void {
    this.#app.session.flush();
  }

  /** Ends all that is under way, and stores the game. It can be used again afterwards. */
  stop(): void {
    const app = this.#app;
    app.layers.clear();
    app.advisor.cancel();
    app.parts.cancel();
    app.host.stopSounds();
    app.browserStorage.disconnect();
    this.flush();
  }

  /** After an unexpected error. The game is an immutable value and so is sound; all around it starts afresh. */
  recover(cause: string): void {
    const app = this.#app;
    app.advisor.cancel();
    app.layers.clear();
    resetTable(app.table, app.session.game.rules, app.session.game.position);
    app.invalidate();
    this.report('unexpected-error', `${app.words.status.recovered} (${cause.slice(0, 100)})`);
  }
}
