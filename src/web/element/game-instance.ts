import type { Shell } from '../../shell/index';
import { startShell } from '../../shell/index';
import { Audio } from '../audio/audio';
import { linkInAddress, readImport, wasReloaded } from '../files/file-io';
import { onPartArrival } from '../parts/part-store';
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
  #shell: Shell;
  #dom: DomView | undefined;
  #audio: Audio | undefined;
  #kioskGuard: AbortController | undefined;
  #resumedTab = false;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.loop = new FrameLoop({ element, shell: () => this.#shell, dom: () => this.#dom, audio: () => this.#audio });
    this.#solver = new SolverClient({
      onWorkerDeath: () => this.#reportRecovery('worker-died'),
      onError: this.loop.fail,
    });
    this.#configuration = readAttributes(element);
    this.#shell = this.#start();
    this.#reportFaults(this.#shell);
    // After a reload the tab has a game of its own: the link's, or whatever the player went on to.
    if (!(wasReloaded() && this.#resumedTab)) this.#followLink(this.#shell);
  }

  get shell(): Shell {
    return this.#shell;
  }

  get dom(): DomView | undefined {
    return this.#dom;
  }

  #start(session?: Shell['session']): Shell {
    const { run, emit, announce } = this.loop;
    const parts = { element: this.#element, solver: this.#solver, audio: () => this.#audio, run, emit, announce };
    const host = browserHost({ ...parts, importFile: this.#importFile }, this.#configuration);
    this.#resumedTab = host.bookmark.get() !== undefined;
    return startShell(host, { ...this.#configuration, session, touch: matchMedia('(pointer: coarse)').matches });
  }

  readonly #importFile = (file: File): void => {
    if (this.#shell.profile.exits) void readImport(file).then(this.loop.run);
  };

  #reportRecovery(code: 'worker-died' | 'context-lost'): void {
    this.loop.run((shell) => shell.report(code, shell.words.status.recoveries[code]));
  }

  #reportFaults(shell: Shell, only?: Attribute): void {
    for (const { name, message } of this.#configuration.faults) {
      if (only && name !== only) continue;
      console.warn(`kosynka-game: ${message(shell.words)}`);
      shell.report(`bad-${name}`, message(shell.words));
    }
  }

  /** Only a page's first game takes a link. */
  #followLink(shell: Shell): void {
    const code = linkInAddress();
    if (code !== undefined && shell.profile.exits && elementIndex(this.#element) <= 0) shell.openLink(code);
  }

  /** Another store, or a kiosk's, means another player. Only a game that merely stops or starts being stored goes on. */
  #restart(before: Configuration): void {
    const after = this.#configuration;
    const old = this.#shell;
    const togglesStorage = (before.storage === undefined) !== (after.storage === undefined);
    old.stop();
    this.#shell = this.#start(togglesStorage ? old.session : undefined);
    if (this.#dom) this.#shell.connect();
    this.#guardKiosk();
    if (!togglesStorage) this.loop.emit({ name: 'change', detail: { cause: 'load', view: this.#shell.remote.view() } });
  }

  attributeChanged(name: Attribute): void {
    const before = this.#configuration;
    const after = readAttributes(this.#element);
    this.#configuration = after;
    const changesPlayer =
      before.storage !== after.storage || (before.idleSeconds === undefined) !== (after.idleSeconds === undefined);
    this.loop.run((shell) => {
      if (changesPlayer) this.#restart(before);
      else {
        shell.configure(after);
        const isBad = after.faults.some((fault) => fault.name === name);
        if ((name === 'variant' || name === 'deal') && !isBad && this.#element.hasAttribute(name)) {
          shell.openNamedGame(after.preset.variant, after.deal);
        }
      }
      this.#reportFaults(this.#shell, name);
    });
    if (changesPlayer) this.loop.setActivity();
  }

  #guardKiosk(): void {
    this.#kioskGuard?.abort();
    this.#kioskGuard = this.#dom && this.#shell.isKiosk ? new AbortController() : undefined;
    const events = { onError: this.loop.fail, onPresence: () => this.loop.run((shell) => shell.notePresence()) };
    if (this.#kioskGuard) guardKiosk(this.#element, events, this.#kioskGuard.signal);
  }

  #setInSight(inSight: boolean): void {
    this.loop.setActivity({ inSight });
    this.#solver.setSuspended(!inSight);
  }

  /** Draws the first picture too, even out of sight. */
  mount(shadow: ShadowRoot): void {
    if (this.#dom) return;
    const { run, send, requestFrame } = this.loop;
    const dom = new DomView(shadow, {
      shell: () => this.#shell,
      send,
      requestFrame,
      dropFile: this.#importFile,
      setInSight: (inSight) => this.#setInSight(inSight),
      onContextLost: () => this.#reportRecovery('context-lost'),
    });
    const { signal } = dom;
    this.#dom = dom;
    this.#audio = new Audio();
    run((shell) => shell.connect());
    addEventListener('pagehide', () => run((shell) => shell.flush()), { signal });
    addEventListener('hashchange', () => run((shell) => this.#followLink(shell)), { signal });
    reducedMotion().addEventListener('change', () => run((shell) => shell.refreshOptions()), { signal });
    onPartArrival(() => run(() => {}), signal);
    this.#guardKiosk();
    this.#setInSight(!document.hidden);
    run(() => dom.draw());
  }

  unmount(): void {
    if (!this.#dom) return;
    this.#dom.destroy();
    this.#dom = undefined;
    this.#guardKiosk();
    this.loop.run((shell) => shell.stop());
    this.#setInSight(false);
    this.#audio?.close();
    this.#audio = undefined;
  }
}
