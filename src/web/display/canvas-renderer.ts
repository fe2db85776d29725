// The flat picture without a GPU: the processor looks up the colours of the pixels that have changed.
import { grow, intersect, type Rect, type Size } from '../../gfx/geometry';
import { scaleArea } from './scaling';
import type { Picture } from './shown-picture';

// Neither holds anything between two drawings, so all the games of a page share them.
let image: ImageData | undefined;
let unscaled: CanvasRenderingContext2D | null | undefined;

export function createCanvas({ width, height }: Size): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** A small function, so that the engine optimises it within the first frame. */
function expandRow(target: Int32Array, words: Int32Array, table: Int32Array, start: number, end: number): void {
  for (let index = start; index < end; index++) {
    const word = words[index] as number;
    // The first pixel is the word's low byte: every machine with a browser is little-endian.
    const pixel = index << 2;
    target[pixel] = table[word & 15] as number;
    target[pixel + 1] = table[(word >> 8) & 15] as number;
    target[pixel + 2] = table[(word >> 16) & 15] as number;
    target[pixel + 3] = table[(word >> 24) & 15] as number;
  }
}

function putArea(context: CanvasRenderingContext2D, picture: Picture, area: Rect): void {
  const { x, y, width, height } = area;
  const { screen } = picture;
  if (image?.width !== screen.width) image = new ImageData(screen.width, screen.height);
  const target = new Int32Array(image.data.buffer);
  const words = new Int32Array(picture.pixels.buffer);
  const table = new Int32Array(picture.colours.buffer);
  for (let row = y; row < y + height; row++) {
    const start = row * screen.width + x;
    expandRow(target, words, table, start >> 2, (start + width + 3) >> 2);
  }
  context.putImageData(image, 0, 0, x, y, width, height);
}

/** Draws that area of the picture, which fills the canvas. */
export function drawWithCanvas(context: CanvasRenderingContext2D, picture: Picture, area: Rect): void {
  const { width, height } = context.canvas;
  const { screen } = picture;
  if (width === screen.width) {
    putArea(context, picture, area);
    return;
  }
  if (unscaled?.canvas.width !== screen.width || unscaled.isContextLost?.())
    unscaled = createCanvas(screen).getContext('2d', { alpha: false });
  if (!unscaled) throw new Error('The browser has no memory left for a canvas.');
  // Smoothing reads the pixels around the area too.
  putArea(unscaled, picture, intersect(grow(area, 2), screen));
  const part = scaleArea(area, screen, context.canvas);
  context.save();
  context.beginPath();
  context.rect(part.x, part.y, part.width, part.height);
  context.clip();
  context.imageSmoothingEnabled = width % screen.width !== 0;
  context.drawImage(unscaled.canvas, 0, 0, width, height);
  context.restore();
}
