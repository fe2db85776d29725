import { clamp, enclose, type Rect, rect, SCREEN } from '../../gfx/geometry';

const WHOLE = SCREEN.width * SCREEN.height;
const LEAST_BUDGET = WHOLE / 32;
/** The picture is at rest when nothing large has changed for this long. */
const REST_MS = 200;
/** WebGL in software blocks the script. A slow GPU does not, but holds back the next frame. */
const SLOW = { scriptMs: 24, frameMs: 55 };
const QUICK = { scriptMs: 10, frameMs: 36 };

export interface TubeDrawing {
  readonly drawTube: (area: Rect) => void;
  readonly drawFlat: (area: Rect) => void;
}

/**
 * Draws on the tube as much as the machine can in a frame, and learns how much that is. A larger change is drawn flat,
 * and goes onto the tube in bands once the picture is at rest.
 */
export class TubeScheduler {
  readonly #drawing: TubeDrawing;
  /** In pixels of the game. */
  #budget: number;
  #flatArea: Rect | undefined;
  #restTimer: ReturnType<typeof setTimeout> | undefined;
  #frame: number | undefined;

  constructor(drawing: TubeDrawing, hasGpu: boolean) {
    this.#drawing = drawing;
    this.#budget = hasGpu ? WHOLE : LEAST_BUDGET;
  }

  draw(area: Rect): void {
    if (area.width * area.height <= this.#budget) {
      this.#drawTimed(area);
      return;
    }
    this.#drawing.drawFlat(area);
    this.#flatArea = enclose([this.#flatArea, area]);
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => {
      this.#restTimer = undefined;
      this.#drawNextBand();
    }, REST_MS);
  }

  #drawNextBand(): void {
    if (!this.#flatArea || this.#restTimer !== undefined) return;
    const { x, y, width, height } = this.#flatArea;
    const rows = Math.min(height, Math.floor(this.#budget / width));
    this.#flatArea = rows < height ? rect(x, y + rows, width, height - rows) : undefined;
    this.#drawTimed(rect(x, y, width, rows));
  }

  #drawTimed(area: Rect): void {
    const start = performance.now();
    this.#drawing.drawTube(area);
    const scriptMs = performance.now() - start;
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#learn(area.width * area.height, scriptMs, performance.now() - start);
      this.#drawNextBand();
    });
  }

  #learn(pixels: number, scriptMs: number, frameMs: number): void {
    // A small drawing says little of what a large one costs.
    if (pixels < this.#budget / 4) return;
    if (scriptMs > SLOW.scriptMs || frameMs > SLOW.frameMs) this.#budget /= 2;
    else if (scriptMs < QUICK.scriptMs && frameMs < QUICK.frameMs) this.#budget = Math.max(this.#budget, 2 * pixels);
    this.#budget = clamp(this.#budget, LEAST_BUDGET, WHOLE);
  }

  /** Drops what is still to be drawn. */
  cancel(): void {
    clearTimeout(this.#restTimer);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#restTimer = undefined;
    this.#frame = undefined;
    this.#flatArea = undefined;
  }
}
