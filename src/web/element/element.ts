import type { Result, Variant, View } from '../../core/public-types';
import type { Shell } from '../../shell/index';
import { encodePng } from '../display/screenshot';
import { OWN_PAGE } from '../page/own-script';
import { ATTRIBUTES, type Attribute } from './attributes';
import { GameInstance } from './game-instance';
import { afterParsing, TAG } from './page-games';
import type { KosynkaGameElement } from './public-element';

/** A second copy of the script leaves the first one's element in place. */
export function defineElement(): void {
  if (customElements.get(TAG)) return;

  class KosynkaGame extends HTMLElement implements KosynkaGameElement {
    static readonly observedAttributes = ATTRIBUTES;

    readonly #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
    #started: GameInstance | undefined;
    #becomeReady: () => void = () => {};

    readonly ready = new Promise<void>((resolve) => {
      this.#becomeReady = resolve;
    });

    constructor() {
      super();
      // Orca notices the focus on an application, and hands it the keys, only if it lies within another one.
      this.attachInternals().role = 'application';
    }

    /** Started on first use, by when the element has all its first attributes. */
    get #instance(): GameInstance {
      this.#started ??= new GameInstance(this);
      return this.#started;
    }

    connectedCallback(): void {
      const instance = this.#instance;
      instance.mount(this.#shadow);
      // A host's script that follows the element gets its turn to listen first.
      const finish = (): void => {
        instance.loop.releaseErrors();
        this.#becomeReady();
      };
      instance.shell.whenResumed(() => (OWN_PAGE ? queueMicrotask : afterParsing)(finish));
    }

    disconnectedCallback(): void {
      // An element that is being moved is back before this runs.
      queueMicrotask(() => this.isConnected || this.#started?.unmount());
    }

    attributeChangedCallback(name: Attribute, before: string | null, after: string | null): void {
      // Naming a game again is a request to go back to it.
      if (before !== after || name === 'deal' || name === 'variant') this.#started?.attributeChanged(name);
    }

    #call(action: (shell: Shell) => Result<View>): Result<View> {
      const { loop, shell } = this.#instance;
      return loop.run(action) ?? { ok: false, code: 'unexpected-error', message: shell.words.status.recovered };
    }

    view(): View {
      return this.#instance.shell.remote.view();
    }

    newGame(variant?: Variant, deal?: string): Result<View> {
      return this.#call((shell) => shell.remote.newGame(variant, deal));
    }

    play(move: string): Result<View> {
      return this.#call((shell) => shell.remote.play(move));
    }

    undo(): Result<View> {
      return this.#call((shell) => shell.remote.undo());
    }

    redo(): Result<View> {
      return this.#call((shell) => shell.remote.redo());
    }

    repeat(): Result<View> {
      return this.#call((shell) => shell.remote.repeat());
    }

    save(): string {
      const { loop, shell } = this.#instance;
      return loop.run(() => shell.remote.save()) ?? shell.remote.save();
    }

    load(file: string | Uint8Array): Result<View> {
      return this.#call((shell) => shell.remote.load(file));
    }

    locate(name: string, index?: number): DOMRect {
      const { shell, dom } = this.#instance;
      // A host may ask straight after resizing, which may have turned the screen.
      dom?.measure();
      const area = shell.remote.locate(name, index ?? undefined);
      return dom?.toClient(area) ?? new DOMRect();
    }

    pause(): void {
      this.#instance.loop.setActivity({ pausedByHost: true });
    }

    resume(): void {
      this.#instance.loop.setActivity({ pausedByHost: false });
    }

    async screenshot(): Promise<Blob> {
      const { loop, shell } = this.#instance;
      const { framebuffer, palette } = loop.run(() => shell.screenshot()) ?? shell.screenshot();
      return encodePng(framebuffer, palette);
    }
  }

  customElements.define(TAG, KosynkaGame);
}
