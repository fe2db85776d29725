import type { PadInput } from '../../input/pad';
import type { FetchedExhibit, Shell } from '../../shell/index';
import { startShell } from '../../shell/index';
import { Audio } from '../audio/audio';
import { fetchExhibit } from '../files/exhibit-fetch';
import { readImport } from '../files/file-io';
import { listenToGamepads } from '../input/gamepad';
import { OWN_PAGE } from '../page/own-script';
import { SolverClient } from '../solver/solver-client';
import { type Attribute, type Configuration, readAttributes } from './attributes';
import { browserHost, reducedMotion } from './browser-host';
import { DomView } from './dom-view';
import { FrameLoop } from './frame-loop';
import { opensAtFrontDoor, SKIPS_FRONT_DOOR, takeEarlyInput } from './front-door';
import { guardKiosk } from './kiosk-guard';
import { dealInAddress, linkInAddress, navigationType, onAddressChange, takeLink } from './links';
import { registerGame } from './page-games';
import { PageMemory } from './page-memory';
import { styleSheetsFor } from './styles';
import { noteTitle, showsTitle } from './title-wait';

const namedGame = ({ preset, deal }: Configuration): string => `${preset.variant ?? ''} ${deal ?? ''}`;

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
  #memory: PageMemory | undefined;
  #isAtFrontDoor: boolean;
  /** Where Back leads from a link, and how to return to the game that the player had there. */
  #beforeLink: { readonly address: string; readonly goBack: () => void } | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.loop = new FrameLoop({ element, shell: () => this.#shell, dom: () => this.#dom, audio: () => this.#audio });
    this.#solver = new SolverClient({
      onWorkerDeath: () =>
        this.loop.run((shell) => shell.report('worker-died', shell.words.status.recoveries['worker-died'])),
      onMissing: () => this.loop.run((shell) => shell.say(shell.words.status.noSolver)),
      onError: this.loop.fail,
    });
    this.#configuration = readAttributes(element);
    noteTitle(element, this.#configuration.startsAtTitle);
    this.#isAtFrontDoor = opensAtFrontDoor(element, this.#configuration);
    this.#shell = this.#start();
    this.#reportFaults(this.#shell);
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
    const configuration = this.#configuration;
    // Behind the title picture is a game that is stored nowhere and says nothing, for the host's script to look at.
    const hasTitle = showsTitle(this.#element);
    const storage = hasTitle ? undefined : configuration.storage;
    const isKiosk = configuration.idleSeconds !== undefined;
    const memory = new PageMemory(this.#element, isKiosk ? undefined : storage, namedGame(configuration));
    const host = browserHost({ ...parts, importFile: this.#importFile }, storage, memory);
    this.#memory = memory;
    const shell: Shell = startShell(hasTitle ? { ...host, announce: () => {} } : host, {
      ...configuration,
      session,
      touch: matchMedia('(pointer: coarse)').matches,
      // The shell is in the middle of a call, and a script may have more moves to make.
      onTitleClose: hasTitle ? (isPressed) => queueMicrotask(() => this.#leaveTitle(shell, isPressed)) : undefined,
      onFrontDoorClose: this.#isAtFrontDoor ? this.#noteFrontDoorClosed : undefined,
    });
    this.#loadExhibit(shell);
    return shell;
  }

  #loadExhibit(shell: Shell): void {
    const { config, storage } = this.#configuration;
    if (config === undefined) shell.useExhibit();
    else {
      shell.useExhibit((reply) => {
        const open = (fetched: FetchedExhibit): void => this.loop.run(() => reply(fetched));
        void fetchExhibit(config, storage !== undefined).then(open);
      });
    }
  }

  readonly #noteFrontDoorClosed = (): void => {
    this.#isAtFrontDoor = false;
  };

  readonly #pressPad = (press: PadInput): void => {
    if (!this.#dom?.isInSight()) return;
    if (!showsTitle(this.#element)) this.#audio?.noteInput();
    this.loop.run((shell) => shell.handlePad(press));
  };

  /** Play opens the game that the table would have begun with. A script's game goes on as the script left it. */
  #leaveTitle(titled: Shell, isPressed: boolean): void {
    if (titled !== this.#shell) return;
    noteTitle(this.#element, false);
    this.loop.run(() => {
      this.#replaceShell(isPressed ? undefined : titled.session);
      if (!isPressed) return;
      this.#followLink(true);
      const shell = this.#shell;
      shell.whenResumed(
        () => JSON.stringify(shell.remote.view()) === JSON.stringify(titled.remote.view()) || this.#emitLoad(),
      );
    });
    this.loop.setActivity();
  }

  #replaceShell(session?: Shell['session']): void {
    this.#shell.stop();
    this.#shell = this.#start(session);
    this.#beforeLink = undefined;
    if (this.#dom) this.#shell.connect();
    this.#guardKiosk();
  }

  #emitLoad(): void {
    this.loop.emit({ name: 'change', detail: { cause: 'load', view: this.#shell.remote.view() } });
  }

  readonly #importFile = (file: File): void => {
    if (showsTitle(this.#element)) this.#leaveTitle(this.#shell, true);
    if (this.#shell.inbox) void readImport(file).then(this.loop.run);
  };

  /** Only the page is told. The player could read a message only once the picture was whole again. */
  #reportLostPicture(): void {
    const code = 'context-lost';
    this.loop.run(({ words }) =>
      this.loop.emit({ name: 'error', detail: { code, message: words.status.recoveries[code] } }),
    );
  }

  #reportFaults(shell: Shell, only?: Attribute): void {
    for (const { name, message } of this.#configuration.faults) {
      if (only && name !== only) continue;
      console.warn(`kosynka-game: ${message(shell.words)}`);
      shell.report(`bad-${name}`, message(shell.words));
    }
  }

  /** `mayBeOld`: the address may be one that the player has come back to, having played on since its link was opened. */
  #followLink(mayBeOld: boolean, from?: string): void {
    takeLink(this.#element, (code) => {
      // Following a link is as good as pressing Play, which opens the link.
      if (showsTitle(this.#element)) {
        if (!mayBeOld || (!from && navigationType() === 'navigate'))
          queueMicrotask(() => this.#leaveTitle(this.#shell, true));
        return;
      }
      const memory = this.#memory;
      if (!this.#shell.inbox || (mayBeOld && code === memory?.link)) return;
      memory?.setLink(code);
      if (from && !from.includes('#kosynka=')) this.#beforeLink = { address: from, goBack: this.#shell.markPlace() };
      this.loop.run((shell) => shell.inbox?.openLink(code));
      // As any other link to a part of the page would.
      if (!OWN_PAGE) requestAnimationFrame(() => this.#element.scrollIntoView({ block: 'nearest' }));
    });
  }

  #followAddress(isReturn: boolean, from: string): void {
    const before = this.#beforeLink;
    if (!isReturn || before?.address !== location.href) {
      this.#followLink(isReturn, from);
      return;
    }
    this.#beforeLink = undefined;
    this.#memory?.setLink(undefined);
    this.loop.run(before.goBack);
  }

  /** Such an address is a friend's link, not a setting: it must neither hide the sender's cards nor outlast its deal. */
  #followDealParameters(): void {
    const [code, shell] = [dealInAddress(), this.#shell];
    const follow = (): void => {
      this.#element.removeAttribute('variant');
      if (code && navigationType() === 'navigate' && shell.session.game.past)
        this.loop.run(() => shell.inbox?.openLink(code));
    };
    if (code && !linkInAddress()) shell.whenResumed(() => queueMicrotask(follow));
  }

  /** Another store, or a kiosk's, means another player. Only a game that merely stops or starts being stored goes on. */
  #restart(before: Configuration): void {
    const after = this.#configuration;
    const togglesStorage = (before.storage === undefined) !== (after.storage === undefined);
    this.#replaceShell(togglesStorage ? this.#shell.session : undefined);
    if (!togglesStorage) this.#emitLoad();
  }

  attributeChanged(name: Attribute): void {
    const before = this.#configuration;
    const after = readAttributes(this.#element);
    this.#configuration = after;
    const changesPlayer =
      before.storage !== after.storage || (before.idleSeconds === undefined) !== (after.idleSeconds === undefined);
    const hasTitle = showsTitle(this.#element);
    if (name === 'width' || name === 'height') this.#applyStyles();
    if (hasTitle && !after.startsAtTitle) this.#leaveTitle(this.#shell, true);
    this.loop.run((shell) => {
      if (this.#isAtFrontDoor && SKIPS_FRONT_DOOR.includes(name)) shell.showTable();
      if (hasTitle) this.#renewTitle(before);
      else if (changesPlayer) this.#restart(before);
      else {
        this.#memory?.setNamed(namedGame(after));
        shell.configure(after);
        if (name === 'config') this.#loadExhibit(shell);
        const isBad = after.faults.some((fault) => fault.name === name);
        if ((name === 'variant' || name === 'deal') && !isBad && this.#element.hasAttribute(name)) {
          shell.openNamedGame(after.preset.variant, after.deal);
        }
      }
      this.#reportFaults(this.#shell, name);
    });
    if (changesPlayer || hasTitle) this.loop.setActivity();
  }

  /** Nothing behind the title picture is the player's, so it simply starts again. */
  #renewTitle(before: Configuration): void {
    if (!showsTitle(this.#element)) return;
    const isSameGame = namedGame(before) === namedGame(this.#configuration);
    this.#replaceShell(isSameGame ? this.#shell.session : undefined);
    if (!isSameGame) this.#emitLoad();
  }

  #applyStyles(): void {
    const { shadowRoot, ownerDocument } = this.#element;
    if (shadowRoot) shadowRoot.adoptedStyleSheets = styleSheetsFor(ownerDocument, this.#configuration.size);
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
    this.#applyStyles();
    if (this.#dom) return;
    const { run, send, requestFrame } = this.loop;
    const dom = new DomView(shadow, {
      shell: () => this.#shell,
      send,
      requestFrame,
      goBack: () => run((shell) => shell.goBack()),
      dropFile: this.#importFile,
      setInSight: (inSight) => this.#setInSight(inSight),
      onContextLost: () => this.#reportLostPicture(),
    });
    const { signal } = dom;
    this.#dom = dom;
    this.#audio = new Audio();
    run((shell) => shell.connect());
    addEventListener('pagehide', () => run((shell) => shell.flush()), { signal });
    addEventListener('pagehide', () => this.#memory?.noteHistory(), { signal });
    registerGame(this.#element, signal);
    onAddressChange((isReturn, from) => this.#followAddress(isReturn, from), signal);
    reducedMotion().addEventListener('change', () => run((shell) => shell.refreshOptions()), { signal });
    const isListening = (): boolean => this.#shell.isKiosk || shadow.activeElement !== null;
    listenToGamepads(shadow, { send: this.#pressPad, isListening }, signal);
    this.#guardKiosk();
    this.#setInSight(!document.hidden);
    this.#followLink(true);
    this.#followDealParameters();
    run(() => dom.draw());
    // What an impatient visitor pressed after their choice was not meant for the cards.
    for (const input of takeEarlyInput(this.#element)) if (this.#isAtFrontDoor) send(input);
  }

  unmount(): void {
    if (!this.#dom) return;
    this.#dom.destroy();
    this.#dom = undefined;
    this.#guardKiosk();
    this.loop.run((shell) => (showsTitle(this.#element) ? this.#replaceShell(shell.session) : shell.stop()));
    this.#setInSight(false);
    this.#audio?.close();
    this.#audio = undefined;
  }
}
