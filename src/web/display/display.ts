import type { Point, Rect, Size } from '../../gfx/geometry';
import type { Palette, PaletteName } from '../../gfx/palettes';
import type { Surface } from '../../gfx/surface';
import type { Options } from '../../shell/index';
import { afterFirstPicture } from '../element/frame-scheduler';
import { createCanvas } from './canvas-renderer';
import { Coordinates } from './coordinates';
import { Monitor } from './monitor';
import { type Fit, fitPicture } from './scaling';

/** A crash of the GPU takes the canvas and WebGL together, which is reported as one loss. */
const SAME_LOSS_MS = 50;

export interface DisplayEvents {
  /** The picture must be presented again. */
  readonly onStale: () => void;
  /** Calls back once the picture is worth starting WebGL for, which may be at once. */
  readonly whenNeeded: (action: () => void) => void;
  readonly onResize: () => void;
  readonly onContextLost: () => void;
}

/** The picture's size in its own pixels, and how it is to be enlarged. */
export interface Format {
  readonly screen: Size;
  readonly scaling: Options['scaling'];
}

/** Puts the framebuffer on the screen, at the right size, and only when it has changed. */
export class Display {
  readonly #box: HTMLElement;
  readonly #frame: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #monitor: Monitor;
  readonly #events: DisplayEvents;
  readonly #coordinates: Coordinates;
  readonly #lifetime = new AbortController();
  readonly #observer = new ResizeObserver(() => this.#refit());
  #format: Format;
  #fit: Fit;
  #tubePalette: PaletteName | undefined;
  #lastLoss = Number.NEGATIVE_INFINITY;

  /** `frame` is sized to the picture, inside `box`. */
  constructor(box: HTMLElement, frame: HTMLElement, format: Format, events: DisplayEvents) {
    this.#box = box;
    this.#frame = frame;
    this.#format = format;
    this.#canvas = createCanvas(format.screen);
    this.#events = events;
    this.#coordinates = new Coordinates(frame, () => this.#format.screen);
    this.#canvas.setAttribute('aria-hidden', 'true');
    frame.prepend(this.#canvas);
    const { signal } = this.#lifetime;
    const onContextLost = (): void => this.#reportLoss();
    this.#monitor = new Monitor(this.#canvas, { onChange: events.onStale, onContextLost }, signal);
    events.whenNeeded(() => afterFirstPicture(() => signal.aborted || this.#monitor.allowWebGl()));
    this.#canvas.addEventListener('contextlost', onContextLost, { signal });
    this.#canvas.addEventListener('contextrestored', () => this.#invalidate(), { signal });
    // The tube follows a pinch zoom.
    window.visualViewport?.addEventListener('resize', events.onStale, { signal });
    this.#fit = this.#measure();
    this.#observer.observe(box);
    this.#watchZoom();
  }

  #reportLoss(): void {
    const before = this.#lastLoss;
    this.#lastLoss = performance.now();
    if (this.#lastLoss - before > SAME_LOSS_MS) this.#events.onContextLost();
  }

  get isContextLost(): boolean {
    return this.#canvas.getContext('2d')?.isContextLost?.() ?? false;
  }

  /** A change of zoom, or a move to another monitor, may leave the box's CSS size as it was. */
  #watchZoom(): void {
    const onChange = (): void => {
      this.#refit();
      this.#watchZoom();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { once: true, signal: this.#lifetime.signal });
  }

  #invalidate(): void {
    this.#monitor.invalidate();
    this.#events.onStale();
  }

  /** Sizes the frame, and returns its fit. */
  #measure(): Fit {
    // The computed size keeps its fraction, and takes no notice of a host's transforms.
    const { width, height } = getComputedStyle(this.#box);
    const ratio = devicePixelRatio;
    const fit = fitPicture(
      this.#format.screen,
      (Number.parseFloat(width) || 0) * ratio,
      (Number.parseFloat(height) || 0) * ratio,
      this.#format.scaling,
    );
    for (const side of ['left', 'top', 'width', 'height'] as const) this.#frame.style[side] = `${fit[side] / ratio}px`;
    return fit;
  }

  #refit(): void {
    const before = this.#fit;
    this.#fit = this.#measure();
    if (JSON.stringify(this.#fit) === JSON.stringify(before)) return;
    this.#coordinates.invalidate();
    this.#events.onResize();
    this.#invalidate();
  }

  setFormat(format: Format): void {
    if (format.screen === this.#format.screen && format.scaling === this.#format.scaling) return;
    this.#format = format;
    this.#refit();
  }

  setMonitor(monitor: Options['monitor'], palette: PaletteName): void {
    this.#tubePalette = monitor === 'crt' ? palette : undefined;
  }

  /** Nothing has changed outside `within`. */
  present(framebuffer: Surface, palette: Palette, within: Rect): void {
    this.#monitor.draw(framebuffer, palette, within, this.#fit, this.#tubePalette);
  }

  toGame(event: PointerEvent): Point {
    return this.#coordinates.toGame(event);
  }

  toClient(area: Rect): DOMRect {
    // A host may ask straight after resizing, before the observer has been told.
    this.#refit();
    return this.#coordinates.toClient(area);
  }

  destroy(): void {
    this.#lifetime.abort();
    this.#observer.disconnect();
    this.#canvas.remove();
  }
}
