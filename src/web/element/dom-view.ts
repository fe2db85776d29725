import type { Rect } from '../../gfx/geometry';
import type { Input } from '../../input/input';
import type { Shell } from '../../shell/index';
import { AriaTree } from '../aria/aria-tree';
import { LiveRegion } from '../aria/live-region';
import { Display } from '../display/display';
import { watchBack } from '../input/back';
import { listenToInput } from '../input/dom-input';
import { OWN_PAGE } from '../page/own-script';
import { Stage } from '../touch/stage';
import { watchSight } from './sight';
import { afterTitle, showsTitle } from './title-wait';

/** How long a lost canvas context has to come back before the canvas is replaced. */
const CONTEXT_PATIENCE_MS = 2000;

export interface DomViewOwner {
  readonly shell: () => Shell;
  readonly send: (input: Input) => boolean;
  readonly goBack: () => void;
  readonly dropFile: (file: File) => void;
  readonly requestFrame: () => void;
  readonly setInSight: (inSight: boolean) => void;
  readonly onContextLost: () => void;
}

/** All that a game has only while its element is in a page: the canvas, the ARIA tree, listeners and observers. */
export class DomView {
  /** Whether enough of the game can be seen to play by keys or a pad. */
  readonly isInSight: () => boolean;
  readonly #root = document.createElement('div');
  readonly #frame = document.createElement('div');
  readonly #lifetime = new AbortController();
  readonly #owner: DomViewOwner;
  readonly #stage: Stage;
  readonly #aria: AriaTree;
  readonly #speech: LiveRegion;
  readonly #endPress: () => void;
  readonly #updateBack: () => void;
  #display: Display;
  #contextTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(shadow: ShadowRoot, owner: DomViewOwner) {
    const root = this.#root;
    const { signal } = this.#lifetime;
    this.#owner = owner;
    Object.assign(root, { className: 'root', tabIndex: 0 }).setAttribute('role', 'application');
    this.#frame.className = 'frame';
    shadow.append(root);
    this.#stage = new Stage(root, owner, signal);
    this.#stage.box.append(this.#frame);
    this.#display = this.#createDisplay();
    this.#aria = new AriaTree(root, this.#frame, owner.send, signal);
    this.#speech = new LiveRegion(root, this.#frame, signal);
    const setInSight = (inSight: boolean): void => {
      owner.setInSight(inSight);
      this.#updateBack();
    };
    this.isInSight = watchSight(shadow.host, setInSight, signal);
    const target = {
      showsTitle: () => showsTitle(shadow.host),
      isInSight: this.isInSight,
      send: owner.send,
      dropFile: owner.dropFile,
      toGame: (event: PointerEvent) => this.#display.toGame(event),
      wantsTouch: (point: { x: number; y: number }) => owner.shell().wantsTouch(point),
      takeFocus: () => this.#aria.takeFocus(),
    };
    this.#endPress = listenToInput(root, target, signal);
    const isWanted = (): boolean => owner.shell().canGoBack && this.isInSight();
    this.#updateBack = watchBack(root, { isWanted, onBack: owner.goBack }, signal);
  }

  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  #createDisplay(): Display {
    return new Display(this.#stage.box, this.#frame, this.#stage.format, {
      whenNeeded: (action) => afterTitle((this.#root.getRootNode() as ShadowRoot).host, action),
      onStale: this.#owner.requestFrame,
      onResize: () => this.#endPress(),
      onContextLost: () => {
        this.#owner.onContextLost();
        clearTimeout(this.#contextTimer);
        this.#contextTimer = setTimeout(() => {
          if (this.#display.isContextLost) this.renewDisplay();
          this.#owner.requestFrame();
        }, CONTEXT_PATIENCE_MS);
      },
    });
  }

  renewDisplay(): void {
    this.#display.destroy();
    this.#display = this.#createDisplay();
  }

  draw(): void {
    const shell = this.#owner.shell();
    this.#stage.update();
    this.#display.setFormat(this.#stage.format);
    this.#display.setMonitor(shell.options.monitor, shell.options.palette);
    const { framebuffer, palette, changed } = shell.paint();
    this.#display.present(framebuffer, palette, changed);
  }

  describe(): void {
    const shell = this.#owner.shell();
    if (this.#root.getAttribute('aria-label') !== shell.words.name || this.#root.lang !== shell.options.language) {
      this.#root.lang = shell.options.language;
      this.#root.setAttribute('aria-label', shell.words.name);
      this.#aria.setInstructions(shell.instructions);
      if (OWN_PAGE) document.title = shell.words.name;
    }
    this.#aria.update(shell.describe(), this.#stage.format.screen, !shell.isKiosk);
    this.#updateBack();
  }

  announce(text: string): void {
    this.#speech.announce(text);
  }

  /** Takes in a change of the element's size that the observers have not yet reported. */
  measure(): void {
    this.#stage.measure();
    this.#display.setFormat(this.#stage.format);
  }

  toClient(area: Rect): DOMRect {
    return this.#display.toClient(area);
  }

  destroy(): void {
    this.#endPress();
    this.#lifetime.abort();
    clearTimeout(this.#contextTimer);
    this.#display.destroy();
    this.#root.remove();
  }
}
