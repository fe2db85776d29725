import { isUpright, type Rect, SCREEN, type Size } from '../../gfx/geometry';
import type { Palette, PaletteName } from '../../gfx/palettes';
import type { Surface } from '../../gfx/surface';
import { drawWithCanvas } from './canvas-renderer';
import type { PixiRenderer } from './pixi-renderer';
import type { Fit } from './scaling';
import { type RendererUser, releaseRenderer, sharedRenderer } from './shared-renderer';
import { ShownPicture } from './shown-picture';
import type { Tube } from './tube';
import { TubeScheduler } from './tube-scheduler';
import { type WebGlSupport, webGlSupport } from './webgl-support';

const WIDEST_TUBE = 4096;

/** A tube needs one pixel of the canvas for each of the display, whatever the host's transforms and the pinch zoom. */
function measureTube(
  canvas: HTMLCanvasElement,
  screen: Size,
  fit: Fit,
): { readonly size: Size; readonly isAligned: boolean } {
  const box = canvas.getBoundingClientRect();
  const ratio = devicePixelRatio * (window.visualViewport?.scale ?? 1);
  // The host may have turned the picture on its side. At any other angle, its bounding box is not 4:3.
  const long = Math.round(Math.max(box.width, box.height) * ratio);
  const short = Math.round(Math.min(box.width, box.height) * ratio);
  const isSquareOn = Math.abs((long * SCREEN.height) / SCREEN.width - short) < 1.5;
  const isAligned = isSquareOn && long >= SCREEN.width && long <= WIDEST_TUBE;
  const size = isUpright(screen) ? { width: short, height: long } : { width: long, height: short };
  return { size: isAligned ? size : flatSize(screen, fit), isAligned };
}

const flatSize = ({ width, height }: Size, { zoom }: Fit): Size => ({ width: width * zoom, height: height * zoom });

/**
 * Draws what has changed of the picture on a 2D canvas, flat or as a tube. The canvas is never a WebGL one, so the
 * picture stays up while PixiJS loads, or its context is lost.
 */
export class Monitor {
  readonly #context: CanvasRenderingContext2D;
  readonly #user: RendererUser;
  readonly #picture = new ShownPicture();
  /** Unknown until `allowWebGl`. */
  #support: WebGlSupport | undefined;
  #renderer: PixiRenderer | undefined;
  #tube: Tube | undefined;
  #scheduler: TubeScheduler | undefined;
  #isStale = true;

  constructor(canvas: HTMLCanvasElement, user: RendererUser, signal: AbortSignal) {
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('The browser has no memory left for a canvas.');
    this.#context = context;
    this.#user = {
      ...user,
      onChange: () => {
        this.invalidate();
        user.onChange();
      },
    };
    signal.addEventListener('abort', () => {
      this.invalidate();
      releaseRenderer(this.#user);
    });
  }

  /** Until then it draws with the canvas alone. */
  allowWebGl(): void {
    this.#support = webGlSupport();
    this.#user.onChange();
  }

  /** Makes the next drawing a whole one. */
  invalidate(): void {
    this.#isStale = true;
    this.#scheduler?.cancel();
  }

  /** In software, WebGL draws a flat picture several times slower than the canvas does. */
  #chooseRenderer(wantsTube: boolean): void {
    const usesWebGl = this.#support === 'gpu' || (this.#support === 'software' && wantsTube);
    if (!usesWebGl) releaseRenderer(this.#user);
    this.#renderer = usesWebGl ? sharedRenderer(this.#user) : undefined;
  }

  #prepareCanvas(screen: Size, fit: Fit, tubePalette: PaletteName | undefined): void {
    const { canvas } = this.#context;
    const measured = tubePalette && this.#renderer && measureTube(canvas, screen, fit);
    const tube = measured && { palette: tubePalette, isAligned: measured.isAligned };
    const { width, height } = measured?.size ?? flatSize(screen, fit);
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    if (isResized || tube?.palette !== this.#tube?.palette || tube?.isAligned !== this.#tube?.isAligned) {
      this.invalidate();
    }
    this.#tube = tube;
    if (this.#isStale) canvas.style.imageRendering = (tube?.isAligned ?? fit.isSharp) ? 'pixelated' : 'auto';
  }

  #drawOnTube(area: Rect): void {
    this.#scheduler ??= new TubeScheduler(
      {
        drawTube: (part) => this.#tube && this.#renderer?.drawTube(this.#context, this.#picture, part, this.#tube),
        drawFlat: (part) => drawWithCanvas(this.#context, this.#picture, part),
      },
      this.#support === 'gpu',
    );
    this.#scheduler.draw(area);
  }

  /** `tubePalette` asks for the tube, with that palette's phosphor. Nothing has changed outside `within`. */
  draw(framebuffer: Surface, palette: Palette, within: Rect, fit: Fit, tubePalette: PaletteName | undefined): void {
    this.#chooseRenderer(tubePalette !== undefined);
    this.#prepareCanvas(framebuffer, fit, tubePalette);
    const changed = this.#picture.update(framebuffer, palette, within);
    const areas = this.#isStale ? [this.#picture.screen] : changed;
    this.#isStale = false;
    for (const area of areas) {
      if (this.#tube) this.#drawOnTube(area);
      else if (this.#renderer) this.#renderer.drawFlat(this.#context, this.#picture, area);
      else drawWithCanvas(this.#context, this.#picture, area);
    }
  }
}
