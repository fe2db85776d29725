import { Colour } from '../../gfx/colours';
import { isUpright, type Rect } from '../../gfx/geometry';
import { PALETTES } from '../../gfx/palettes';
import type { Input } from '../../input/input';
import type { Options, Shell } from '../../shell/index';
import { arrange } from './arrangement';
import { ButtonPanel } from './button-panel';

/** A picture with fewer CSS pixels than this to each of its own gets the large-print pack. */
const LEAST_NORMAL_SCALE = 600 / 640;
const INKS = ['black', 'white', 'silver', 'slate', 'felt', 'navy', 'sky'] as const;

export interface StageOwner {
  readonly shell: () => Shell;
  readonly send: (input: Input) => boolean;
  readonly requestFrame: () => void;
}

function place({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** Shares the element's box between the picture and, for a finger, the buttons that stand outside it. */
export class Stage {
  /** The picture is fitted into this. */
  readonly box = document.createElement('div');
  readonly #room = document.createElement('div');
  readonly #owner: StageOwner;
  #panels: ButtonPanel[] = [];
  #size = { width: 0, height: 0 };
  /** What the panels were last laid out, filled and coloured for. */
  #shown: { layout?: string; kinds?: string; shell?: Shell; revision?: number; palette?: string } = {};

  constructor(root: HTMLElement, owner: StageOwner, signal: AbortSignal) {
    this.#owner = owner;
    this.#room.className = 'room';
    this.box.className = 'stage';
    this.#room.append(this.box);
    root.append(this.#room);
    const observer = new ResizeObserver(() => {
      this.measure();
      owner.requestFrame();
    });
    observer.observe(this.#room);
    signal.addEventListener('abort', () => observer.disconnect());
    this.measure();
  }

  /** For a finger, the largest cards matter more than whole pixels. */
  get format(): { readonly screen: Rect; readonly scaling: Options['scaling'] } {
    const shell = this.#owner.shell();
    const { scaling } = shell.options;
    return { screen: shell.screenFor(this.#size), scaling: shell.touchLayout && scaling === 'auto' ? 'fill' : scaling };
  }

  measure(): void {
    const { width, height } = getComputedStyle(this.#room);
    this.#size = { width: Number.parseFloat(width) || 0, height: Number.parseFloat(height) || 0 };
    this.update();
  }

  /** Costs next to nothing unless something has changed. */
  update(): void {
    const shell = this.#owner.shell();
    const shown = this.#shown;
    const { width, height } = this.#size;
    const layout = `${width} ${height} ${shell.touchLayout} ${shell.screenFor(this.#size).width}`;
    if (layout !== shown.layout || shell !== shown.shell) this.#layOut(shell);
    else if (shell.revision === shown.revision) return;
    const { palette } = shell.options;
    if (palette !== shown.palette) {
      for (const ink of INKS) this.#room.style.setProperty(`--${ink}`, `rgb(${PALETTES[palette][Colour[ink]]})`);
    }
    Object.assign(shown, { layout, shell, palette, revision: shell.revision });
    const controls = this.#panels.length > 0 ? shell.touchControls() : { buttons: [], counters: [] };
    this.#room.classList.toggle('felt', controls.buttons.length + controls.counters.length > 0);
    for (const panel of this.#panels) panel.update(controls);
  }

  #layOut(shell: Shell): void {
    const { width, height } = this.#size;
    const screen = shell.screenFor(this.#size);
    const { picture, panels: room } = arrange(width, height, screen);
    const panels = shell.touchLayout ? room : [];
    const kinds = panels.map(({ kind }) => kind).join();
    if (kinds !== this.#shown.kinds) {
      const press = (id: string): void => void this.#owner.send({ kind: 'activate', id, touch: true });
      for (const { element } of this.#panels) element.remove();
      this.#panels = panels.map(({ kind }) => new ButtonPanel(kind, panels.length > 1, press));
      this.#room.append(...this.#panels.map(({ element }) => element));
      this.#shown.kinds = kinds;
    }
    this.#panels.forEach(({ element }, index) => {
      place(element, panels[index] as Rect);
    });
    if (panels.length > 0) place(this.box, picture);
    else this.box.style.cssText = '';
    const scale = Math.min(width / screen.width, height / screen.height);
    // A box that is hidden has no size, and says nothing of the screen.
    shell.setScreen({
      screen,
      hasTallBox: isUpright(this.#size),
      hasTouchButtons: panels.length > 0,
      isSmall: scale > 0 && scale < LEAST_NORMAL_SCALE,
    });
  }
}
