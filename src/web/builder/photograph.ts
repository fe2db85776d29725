import { encode } from 'fast-png';
import { distance, image as dithering, utils } from 'image-q';
import { Colour } from '../../gfx/colours';
import type { Size } from '../../gfx/geometry';
import { inNearestColours } from '../../gfx/nearest-colours';
import { PALETTES } from '../../gfx/palettes';
import { fittedSize } from '../../scenes/picture';
import type { PhotographFault } from '../../words/en/builder';
import { pixelsOf } from '../files/pixels';
import { create } from '../keepers/page';
import { isCutShort } from './cut-short';

export const PHOTOGRAPH_LIMITS = { megabytes: 30, megapixels: 64 } as const;

const GREYS: readonly number[] = [Colour.black, Colour.slate, Colour.silver, Colour.white];
/** How far the channels of a pixel may differ in a black-and-white photograph that was scanned in colour. */
const GREY_SPREAD = 24;

/** A browser reads the size from the file's header, and decodes the pixels only when they are drawn. */
function sizeOf(file: File): Promise<Size | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise<Size | undefined>((resolve) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** By halves, as a browser that shrinks in one step skips most of the pixels. */
function shrunkTowards(picture: ImageBitmap | HTMLCanvasElement, size: Size): CanvasImageSource {
  if (picture.width <= 2 * size.width || picture.height <= 2 * size.height) return picture;
  const half = create('canvas', { width: picture.width >> 1, height: picture.height >> 1 });
  half.getContext('2d')?.drawImage(picture, 0, 0, half.width, half.height);
  return shrunkTowards(half, size);
}

function isBlackAndWhite(rgba: Uint8ClampedArray): boolean {
  for (let at = 0; at < rgba.length; at += 4) {
    const channels = rgba.subarray(at, at + 3);
    if (Math.max(...channels) - Math.min(...channels) > GREY_SPREAD) return false;
  }
  return true;
}

function ditheredPng(rgba: Uint8ClampedArray, size: Size): Uint8Array {
  const palette = new utils.Palette();
  // The nearest colour to a dark grey is a green, which would stain the shadows of an old photograph.
  const inks = isBlackAndWhite(rgba) ? PALETTES.vga.filter((_, index) => GREYS.includes(index)) : PALETTES.vga;
  for (const [red, green, blue] of inks) palette.add(utils.Point.createByRGBA(red, green, blue, 255));
  const points = utils.PointContainer.fromUint8Array(rgba, size.width, size.height);
  const kernel = dithering.ErrorDiffusionArrayKernel.FloydSteinberg;
  // The last argument carries each error on in full. Without it, a sky comes out in bands.
  const diffusion = new dithering.ErrorDiffusionArray(new distance.Euclidean(), kernel, true, 0, true);
  const dithered = diffusion.quantizeSync(points, palette);
  const { pixels } = inNearestColours(dithered.toUint8Array(), size, PALETTES.vga);
  const colours = PALETTES.vga.map((colour) => [...colour]);
  return encode({ ...size, data: pixels, channels: 1, palette: colours }, { zlib: { level: 9 } });
}

/** The photograph at the size of the show and in its sixteen colours, as the `data:` address of a PNG. */
export async function ditherPhotograph(file: File): Promise<string | PhotographFault> {
  const { megabytes, megapixels } = PHOTOGRAPH_LIMITS;
  if (file.size > megabytes * 2 ** 20) return { code: 'large-file', megabytes };
  const whole = await sizeOf(file);
  if (whole && whole.width * whole.height > megapixels * 1e6) return { code: 'many-pixels', ...whole, megapixels };
  const decode = async () =>
    isCutShort(new Uint8Array(await file.arrayBuffer())) ? undefined : createImageBitmap(file);
  const bitmap = whole && (await decode().catch(() => undefined));
  if (!bitmap) return { code: 'unreadable' };
  const size = fittedSize(bitmap);
  const png = ditheredPng(pixelsOf(shrunkTowards(bitmap, size), size), size);
  bitmap.close();
  return `data:image/png;base64,${btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''))}`;
}
