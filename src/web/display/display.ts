import { type Point, type Rect, SCREEN } from '../../gfx/geometry';
import type { Palette } from '../../gfx/palettes';
import type { Surface } from '../../gfx/surface';
import type { Options } from '../../shell/index';
import { afterFirstPicture } from '../element/frame-scheduler';
import { Coordinates } from './coordinates';
import type { PixiScreen } from './pixi-screen';
import { type Fit, fitPicture } from './scaling';
import { createCanvas, TrueColour } from './true-colour';

/** Holds the longest run and a frame of its movement. The browser copies a canvas whole each time that it is drawn. */
const PATCH = { width: 128, height: 352 } as const;

export interface DisplayEvents {
  /** The picture must be presented again. */
  readonly onStale: () => void;
  readonly onResize: () => void;
  readonly onContextLost: () => void;
  readonly onError: (error: unknown) => void;
}

/** Puts the framebuffer on the screen, at the right size, and only when it has changed. */
export class Display {
  readonly #box: HTMLElement;
  readonly #frame: HTMLElement;
  readonly #canvas = createCanvas();
  readonly #source = createCanvas();
  readonly #sourceContext = this.#source.getContext('2d', { alpha: false });
  readonly #patch = Object.assign(createCanvas(), PATCH);
  readonly #patchContext = this.#patch.getContext('2d', { alpha: false });
  readonly #picture = new TrueColour();
  readonly #events: DisplayEvents;
  readonly #coordinates: Coordinates;
  readonly #lifetime = new AbortController();
  readonly #observer = new ResizeObserver(() => this.#refit());
  #pixi: PixiScreen | undefined;
  #scaling: Options['scaling'];
  #fit: Fit | undefined;

  /** `frame` is sized to the picture, inside `box`. */
  constructor(box: HTMLElement, frame: HTMLElement, scaling: Options['scaling'], events: DisplayEvents) {
    this.#box = box;
    this.#frame = frame;
    this.#scaling = scaling;
    this.#events = events;
    this.#coordinates = new Coordinates(frame);
    this.#canvas.setAttribute('aria-hidden', 'true');
    frame.prepend(this.#canvas);
    const { signal } = this.#lifetime;
    // The canvases all go in one loss, which is reported once.
    const lost = new Set<HTMLCanvasElement>();
    for (const canvas of [this.#canvas, this.#source, this.#patch]) {
      const onRestored = (): void => {
        lost.delete(canvas);
        this.#invalidate();
      };
      canvas.addEventListener('contextlost', () => lost.add(canvas).size === 1 && events.onContextLost(), { signal });
      canvas.addEventListener('contextrestored', onRestored, { signal });
    }
    this.#measure();
    this.#observer.observe(box);
    this.#watchZoom();
    this.#startPixi();
  }

  /** Starting PixiJS takes longer than all else together, so the first picture does not wait for it. */
  #startPixi(): void {
    const { signal } = this.#lifetime;
    const start = async (): Promise<void> => {
      if (signal.aborted) return;
      const { createPixiScreen } = await import('./pixi-screen');
      const pixi = await createPixiScreen([this.#source, this.#patch], this.#canvas);
      if (signal.aborted) pixi.destroy();
      else {
        this.#pixi = pixi;
        pixi.render(this.#source, SCREEN, this.#fit?.zoom ?? 1);
      }
    };
    afterFirstPicture(() => start().catch(this.#events.onError));
  }

  #showUntilPixiStarts(zoom: number): void {
    const canvas = this.#canvas;
    if (canvas.width !== SCREEN.width * zoom) {
      Object.assign(canvas, { width: SCREEN.width * zoom, height: SCREEN.height * zoom });
    }
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source, 0, 0, canvas.width, canvas.height);
  }

  get isContextLost(): boolean {
    return [this.#canvas, this.#source, this.#patch].some((canvas) => canvas.getContext('2d')?.isContextLost?.());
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
    this.#picture.forget();
    this.#events.onStale();
  }

  /** Whether the fit has changed. */
  #measure(): boolean {
    // The computed size keeps its fraction, and takes no notice of a host's transforms.
    const { width, height } = getComputedStyle(this.#box);
    const ratio = devicePixelRatio;
    const fit = fitPicture(
      (Number.parseFloat(width) || 0) * ratio,
      (Number.parseFloat(height) || 0) * ratio,
      this.#scaling,
    );
    const hasChanged = JSON.stringify(fit) !== JSON.stringify(this.#fit);
    this.#fit = fit;
    for (const side of ['left', 'top', 'width', 'height'] as const) this.#frame.style[side] = `${fit[side] / ratio}px`;
    this.#canvas.style.imageRendering = fit.isSharp ? 'pixelated' : 'auto';
    return hasChanged;
  }

  #refit(): void {
    if (!this.#measure()) return;
    this.#coordinates.invalidate();
    this.#events.onResize();
    this.#invalidate();
  }

  setScaling(scaling: Options['scaling']): void {
    if (scaling === this.#scaling) return;
    this.#scaling = scaling;
    this.#refit();
  }

  /** Nothing has changed outside `within`. */
  present(framebuffer: Surface, palette: Palette, within: Rect): void {
    const changed = this.#picture.update(framebuffer, palette, within);
    if (!changed) return;
    const zoom = this.#fit?.zoom ?? 1;
    const { image } = this.#picture;
    if (this.#pixi && changed.width <= PATCH.width && changed.height <= PATCH.height) {
      const x = Math.min(changed.x, SCREEN.width - PATCH.width);
      const y = Math.min(changed.y, SCREEN.height - PATCH.height);
      this.#patchContext?.putImageData(image, -x, -y, x, y, PATCH.width, PATCH.height);
      this.#pixi.render(this.#patch, { x, y }, zoom);
      return;
    }
    this.#sourceContext?.putImageData(image, 0, 0);
    if (this.#pixi) this.#pixi.render(this.#source, SCREEN, zoom);
    else this.#showUntilPixiStarts(zoom);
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
    this.#pixi?.destroy();
    this.#pixi = undefined;
    this.#canvas.remove();
  }
}
