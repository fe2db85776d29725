import type { Result, Variant, View } from '../core/public-types';
import { viewOf } from '../core/view';
import { createFramebuffer } from '../gfx/surface';
import { saveText } from '../shell/dialogs/files';
import {
  locateCard,
  remoteLoad,
  remoteNewGame,
  remotePlay,
  remoteRedo,
  remoteRepeat,
  remoteUndo,
} from '../shell/remote';
import { type App, paintScreen, paletteOf } from '../shell/shell';
import { ATTRIBUTES, type Attribute } from './attributes';
import { TAG } from './browser-host';
import { OWN_PAGE } from './own-script';
import { Program } from './program';
import type { KosynkaGameElement } from './public-element';
import { styleSheetsFor } from './styles';
import { encodePng } from './true-colour';

function afterParsing(action: () => void): void {
  if (document.readyState === 'loading' && !OWN_PAGE)
    document.addEventListener('DOMContentLoaded', action, { once: true });
  else queueMicrotask(action);
}

/** A second copy of the script leaves the first one's element in place. */
export function defineElement(): void {
  if (customElements.get(TAG)) return;

  class KosynkaGame extends HTMLElement implements KosynkaGameElement {
    static readonly observedAttributes = ATTRIBUTES;

    readonly #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
    #started: Program | undefined;
    #becomeReady: () => void = () => {};

    readonly ready = new Promise<void>((resolve) => {
      this.#becomeReady = resolve;
    });

    /** Started on first use, by when the element has all its first attributes. */
    get #program(): Program {
      this.#started ??= new Program(this);
      return this.#started;
    }

    connectedCallback(): void {
      this.#shadow.adoptedStyleSheets = styleSheetsFor(this.ownerDocument);
      const program = this.#program;
      program.mount(this.#shadow);
      // A host's script that follows the element gets its turn to listen first.
      afterParsing(() => {
        program.runtime.releaseErrors();
        this.#becomeReady();
      });
    }

    disconnectedCallback(): void {
      // An element that is being moved is back before this runs.
      queueMicrotask(() => this.isConnected || this.#started?.unmount());
    }

    attributeChangedCallback(name: Attribute, before: string | null, after: string | null): void {
      // Naming a game again is a request to go back to it.
      if (before !== after || name === 'deal' || name === 'variant') this.#started?.attributeChanged(name);
    }

    #call(action: (app: App) => Result<View>): Result<View> {
      const { runtime, app } = this.#program;
      return runtime.run(action) ?? { ok: false, code: 'unexpected-error', message: app.words.status.recovered };
    }

    view(): View {
      return viewOf(this.#program.app.sitting.game);
    }

    newGame(variant?: Variant, deal?: string): Result<View> {
      return this.#call((app) => remoteNewGame(app, variant, deal));
    }

    play(move: string): Result<View> {
      return this.#call((app) => remotePlay(app, move));
    }

    undo(): Result<View> {
      return this.#call(remoteUndo);
    }

    redo(): Result<View> {
      return this.#call(remoteRedo);
    }

    repeat(): Result<View> {
      return this.#call(remoteRepeat);
    }

    save(): string {
      const { runtime, app } = this.#program;
      return runtime.run(saveText) ?? saveText(app);
    }

    load(file: string | Uint8Array): Result<View> {
      return this.#call((app) => remoteLoad(app, file));
    }

    locate(name: string, index?: number): DOMRect {
      const { app, stage } = this.#program;
      const area = locateCard(app, name, index ?? undefined);
      return stage?.toClient(area) ?? new DOMRect();
    }

    pause(): void {
      this.#program.runtime.setActivity({ pausedByHost: true });
    }

    resume(): void {
      this.#program.runtime.setActivity({ pausedByHost: false });
    }

    async screenshot(): Promise<Blob> {
      const framebuffer = createFramebuffer();
      const { runtime, app } = this.#program;
      runtime.run(() => paintScreen(app, framebuffer));
      return encodePng(framebuffer, paletteOf(app));
    }
  }

  customElements.define(TAG, KosynkaGame);
}
