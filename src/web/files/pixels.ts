import type { Size } from '../../gfx/geometry';

/** Four bytes (RGBA) for each pixel of a picture at that size, over white. */
export function pixelsOf(picture: CanvasImageSource, { width, height }: Size): Uint8ClampedArray {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

/** Undefined if the browser cannot decode it. */
export async function decodePng(png: Uint8Array<ArrayBuffer>, size: Size): Promise<Uint8ClampedArray | undefined> {
  const bitmap = await createImageBitmap(new Blob([png])).catch(() => undefined);
  const pixels = bitmap && pixelsOf(bitmap, size);
  bitmap?.close();
  return pixels;
}
