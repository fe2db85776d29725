import { openLink } from '../../shell/dialogs/files';
import { report } from '../../shell/feedback';
import { notePresence } from '../../shell/kiosk';
import { refreshOptions, setPreset } from '../../shell/settings';
import { type App, flush, startApp, stop } from '../../shell/shell';
import { afterChange, bankTime, clearTheWay, openNamedGame } from '../../shell/sittings';
import { Audio } from '../audio/audio';
import { linkInAddress, readImport, wasReloaded } from '../files/file-io';
import { SolverClient } from '../solver/solver-client';
import { type Attribute, type Configuration, readAttributes } from './attributes';
import { browserHost, elementIndex, reducedMotion } from './browser-host';
import { DomView } from './dom-view';
import { FrameLoop } from './frame-loop';
import { guardKiosk } from './kiosk-guard';

/** One element's game, for as long as the element lives, in a page or out of it. */
export class GameInstance {
  readonly loop: FrameLoop;
  readonly #element: HTMLElement;
  readonly #solver: SolverClient;
  #configuration: Configuration;
  #app: App;
  #dom: DomView | undefined;
  #audio: Audio | undefined;
  #kioskGuard: AbortController | undefined;
  #resumedTab = false;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.loop = new FrameLoop({ element, app: () => this.#app, dom: () => this.#dom, audio: () => this.#audio });
    this.#solver = new SolverClient({
      onWorkerDeath: () => this.#reportRecovery('worker-died'),
      onError: this.loop.fail,
    });
    this.#configuration = readAttributes(element);
    this.#app = this.#start();
    this.#reportFaults(this.#app);
    // After a reload the tab has a game of its own: the link's, or whatever the player went on to.
    if (!(wasReloaded() && this.#resumedTab)) this.#followLink(this.#app);
  }

  get app(): App {
    return this.#app;
  }

  get dom(): DomView | undefined {
    return this.#dom;
  }

  #start(session?: App['session']): App {
    const { run, emit, announce } = this.loop;
    const parts = { element: this.#element, solver: this.#solver, audio: () => this.#audio, run, emit, announce };
    const host = browserHost({ ...parts, importFile: this.#importFile }, this.#configuration);
    this.#resumedTab = host.bookmark.get() !== undefined;
    return startApp(host, { ...this.#configuration, session, touch: matchMedia('(pointer: coarse)').matches });
  }

  readonly #importFile = (file: File): void => {
    if (this.#app.profile.exits) void readImport(file).then(this.loop.run);
  };

  #reportRecovery(code: 'worker-died' | 'context-lost'): void {
    this.loop.run((app) => report(app, code, app.words.status.recoveries[code]));
  }

  #reportFaults(app: App, only?: Attribute): void {
    for (const { name, message } of this.#configuration.faults) {
      if (only && name !== only) continue;
      console.warn(`kosynka-game: ${message(app.words)}`);
      report(app, `bad-${name}`, message(app.words));
    }
  }

  /** Only a page's first game takes a link. */
  #followLink(app: App): void {
    const code = linkInAddress();
    if (code !== undefined && app.profile.exits && elementIndex(this.#element) <= 0) openLink(app, code);
  }

  /** Another store, or a kiosk's, means another player. Only a game that merely stops or starts being stored goes on. */
  #restart(before: Configuration): void {
    const after = this.#configuration;
    const old = this.#app;
    const togglesStorage = (before.storage === undefined) !== (after.storage === undefined);
    stop(old);
    this.#app = this.#start(togglesStorage ? bankTime(old) : undefined);
    this.#guardKiosk();
    if (!togglesStorage) afterChange(this.#app, 'load');
  }

  attributeChanged(name: Attribute): void {
    const before = this.#configuration;
    const after = readAttributes(this.#element);
    this.#configuration = after;
    const changesPlayer =
      before.storage !== after.storage || (before.idleSeconds === undefined) !== (after.idleSeconds === undefined);
    this.loop.run((app) => {
      if (changesPlayer) this.#restart(before);
      else {
        setPreset(app, after.preset);
        if (app.kiosk && after.idleSeconds) Object.assign(app.kiosk, { idleMs: after.idleSeconds * 1000 });
        const isBad = after.faults.some((fault) => fault.name === name);
        if ((name === 'variant' || name === 'deal') && !isBad && this.#element.hasAttribute(name)) {
          openNamedGame(app, after.preset.variant, after.deal);
        }
      }
      this.#reportFaults(this.#app, name);
    });
    if (changesPlayer) this.loop.setActivity();
  }

  #guardKiosk(): void {
    this.#kioskGuard?.abort();
    this.#kioskGuard = this.#dom && this.#app.kiosk ? new AbortController() : undefined;
    const events = { onError: this.loop.fail, onPresence: () => this.loop.run(notePresence) };
    if (this.#kioskGuard) guardKiosk(this.#element, events, this.#kioskGuard.signal);
  }

  #setInSight(inSight: boolean): void {
    this.loop.setActivity({ inSight });
    this.#solver.setSuspended(!inSight);
  }

  /** Draws the first picture too, even out of sight. */
  mount(shadow: ShadowRoot): void {
    if (this.#dom) return;
    const { run, send, fail, requestFrame } = this.loop;
    const dom = new DomView(shadow, {
      app: () => this.#app,
      send,
      requestFrame,
      dropFile: this.#importFile,
      setInSight: (inSight) => this.#setInSight(inSight),
      onContextLost: () => this.#reportRecovery('context-lost'),
      onError: fail,
    });
    const { signal } = dom;
    this.#dom = dom;
    this.#audio = new Audio();
    addEventListener('pagehide', () => run(flush), { signal });
    addEventListener('hashchange', () => run((app) => this.#followLink(app)), { signal });
    reducedMotion().addEventListener('change', () => run(refreshOptions), { signal });
    this.#guardKiosk();
    this.#setInSight(!document.hidden);
    run(() => dom.draw());
  }

  unmount(): void {
    if (!this.#dom) return;
    this.#dom.destroy();
    this.#dom = undefined;
    this.#guardKiosk();
    this.loop.run((app) => {
      clearTheWay(app);
      stop(app);
    });
    this.#setInSight(false);
    this.#audio?.close();
    this.#audio = undefined;
  }
}
